import type { RecordedShot } from "../../../../coach/record";

/** The shots that a total may be made of. A total of sealed shots at one distance gives that distance away. */
export const fitToTotal = (shots: readonly RecordedShot[]): readonly RecordedShot[] =>
  shots.every(({ sealed, distance }) => sealed && distance === shots[0]?.distance) ? [] : shots;
