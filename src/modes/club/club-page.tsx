import { lazy, type ReactElement, use } from "react";
import type { PageProps } from "../../platform/address";
import { loadLessons, loadSystem, systemOf } from "../../systems/list";
import { LessonPlayer } from "./lesson-player";
import { ClubMenu } from "./ui/club-menu";

/** Each lesson with its player, which brings in the rule system when it is first shown. */
const loading = loadLessons().then((lessons) =>
  lessons.map((lesson) => ({
    lesson,
    Player: lazy(async () => {
      const system = await loadSystem(systemOf(lesson.table).id);
      return { default: () => <LessonPlayer lesson={lesson} system={system} /> };
    }),
  })),
);

export default function ClubPage({ rest }: PageProps): ReactElement {
  const [slug] = rest.split("/");
  const listed = use(loading);
  const found = listed.find(({ lesson }) => lesson.slug === slug);
  if (found) return <found.Player />;
  const problem = slug ? "That link names no lesson. Choose one below." : null;
  return <ClubMenu lessons={listed.map(({ lesson }) => lesson)} problem={problem} />;
}
