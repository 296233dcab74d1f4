import { type ReactElement, useEffect, useState } from "react";
import { replaceAddress } from "../../../platform/address";
import { readLessonLink } from "../formats/own-lesson";
import { LessonPlayer } from "../lesson-player";
import { playable } from "../play/own-lesson";
import { keepArrival, OWN_SLUG } from "./lesson-store";
import { NotOpened, type Opened } from "./with-lesson";

export function OwnLessonPlayer({ id, lesson, system }: Opened): ReactElement {
  const [played] = useState(() => playable(lesson, OWN_SLUG + id, system));
  return played.ok ? (
    <LessonPlayer lesson={played.value} system={system} />
  ) : (
    <NotOpened problem={played.problem} />
  );
}

/** Saves the lesson that a link carries, and goes to it. */
export function SharedLesson({ payload }: { readonly payload: string }): ReactElement | null {
  const [problem, setProblem] = useState<string | null>(null);
  useEffect(() => {
    keepArrival(readLessonLink(payload)).then((kept) =>
      kept.ok ? replaceAddress(kept.value) : setProblem(kept.problem),
    );
  }, [payload]);
  return problem ? <NotOpened problem={problem} /> : null;
}
