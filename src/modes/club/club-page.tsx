import { lazy, type ReactElement, use } from "react";
import type { PageProps } from "../../platform/address";
import { loadLessons, loadSystem, systemOf } from "../../systems/list";
import { LessonPlayer } from "./lesson-player";
import { OWN_SLUG } from "./own-lessons/lesson-store";
import { OwnLessonPlayer, SharedLesson } from "./own-lessons/own-lesson-player";
import { WithLesson } from "./own-lessons/with-lesson";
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
  const [slug = "", payload = ""] = rest.split("/");
  const listed = use(loading);
  if (slug === "shared") return <SharedLesson key={payload} payload={payload} />;
  if (slug.startsWith(OWN_SLUG))
    return <WithLesson id={slug.slice(OWN_SLUG.length)} Page={OwnLessonPlayer} />;
  const found = listed.find(({ lesson }) => lesson.slug === slug);
  if (found) return <found.Player />;
  const problem = slug ? "That link names no lesson. Choose one below." : null;
  return <ClubMenu lessons={listed.map(({ lesson }) => lesson)} problem={problem} />;
}
