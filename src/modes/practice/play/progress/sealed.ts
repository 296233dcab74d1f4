import type { RecordedShot } from "../../../../coach/record";

/** The shots that a total may be made of. A total of one sealed shot is its miss, and so gives its distance away. */
export const fitToTotal = (shots: readonly RecordedShot[]): readonly RecordedShot[] =>
  shots.length === 1 && shots[0]?.sealed ? [] : shots;
