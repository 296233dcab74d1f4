import type { ReactElement } from "react";
import { ClubMenu } from "../../ui/club/club-menu";
import type { PageProps } from "../shell/route";
import { LESSONS } from "./lesson-list";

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
