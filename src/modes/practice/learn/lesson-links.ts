import type { Method } from "../../../activity/working/method";
import type { WeakSpot } from "../../../coach/dealer/draws";
import { type LessonLink, linkTo } from "./play/titles";

/** A fault of scale needs a known length. A long shot is a diagonal, and a hidden target is reached by what was measured. */
const ANSWERS: Readonly<Record<WeakSpot, Method>> = {
  overall: "halves",
  range: "diagonal",
  depth: "depth",
  hidden: "measured",
};

/** The lesson that answers one of the coach's findings. */
export const lessonFor = (cause: WeakSpot): LessonLink => linkTo(ANSWERS[cause]);
