import type { RecordedShot } from "../../../../coach/record";

/**
 * The shots that a total may be made of. Where the sealed ones are all at one distance, they are left out: the total,
 * less the shots that are shown, would give that distance away.
 */
export function fitToTotal(shots: readonly RecordedShot[]): readonly RecordedShot[] {
  const first = shots.find(({ sealed }) => sealed);
  const isOneDistance =
    first && shots.every(({ sealed, distance }) => !sealed || distance === first.distance);
  return isOneDistance ? shots.filter(({ sealed }) => !sealed) : shots;
}
