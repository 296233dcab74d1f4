import type { Draws } from "../../../../coach/dealer/draws";
import type { RecordedShot } from "../../../../coach/record";
import { missOf } from "../../../../coach/shot";

const MOST_RETRIED = 10;
/** A guess nearer than this percentage is no miss. */
const LEAST_MISS = 5;

/** The worst of these guesses, worst first. The like of a sealed or unmeasured one would tell its distance. */
export const missesIn = (shots: readonly RecordedShot[]): RecordedShot[] =>
  shots
    .filter((shot) => !shot.sealed && !shot.withheld && !shot.call && missOf(shot) > LEAST_MISS)
    .sort((one, other) => missOf(other) - missOf(one))
    .slice(0, MOST_RETRIED);

/** What Retry my misses deals from. It is undefined if there are no misses. */
export function likesOf(shots: readonly RecordedShot[]): Draws[] | undefined {
  const likes = missesIn(shots).map(({ distance, angle = 90, hidden = false }) => ({
    distance,
    angle,
    hidden,
  }));
  return likes.length > 0 ? likes : undefined;
}
