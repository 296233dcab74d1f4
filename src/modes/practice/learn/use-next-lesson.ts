import { documentOf, useDocument } from "../../../platform/document";
import { COURSE } from "./course-document";
import { nextLesson } from "./play/marks";
import { type LessonLink, linkTo } from "./play/titles";

/** null once every lesson is passed, and until the store has answered. */
export function useNextLesson(): LessonLink | null {
  const { value, ready } = useDocument(documentOf(COURSE));
  const next = nextLesson(value);
  return ready && next ? linkTo(next) : null;
}
