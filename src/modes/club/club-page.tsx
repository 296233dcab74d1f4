import type { ReactElement } from "react";
import type { PageProps } from "../../platform/address";
import { LESSONS } from "./lesson-list";
import { ClubMenu } from "./ui/club-menu";

export default function ClubPage({ rest }: PageProps): ReactElement {
  const [slug] = rest.split("/");
  const found = LESSONS.find(({ lesson }) => lesson.slug === slug);
  if (found) return <found.Player key={slug} />;
  return (
    <ClubMenu
      lessons={LESSONS.map(({ lesson }) => lesson)}
      problem={slug ? "That link names no lesson. Choose one below." : null}
    />
  );
}
