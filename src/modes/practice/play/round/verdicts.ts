import type { RecordedShot } from "../../../../coach/record";
import type { Shot } from "../../../../coach/shot";
import { SLACK_INCHES } from "../../../../table/footprint";
import type { Lengths } from "../../../../table/lengths";

export const isInReach = ({ guess, distance }: Shot): boolean => distance <= guess + SLACK_INCHES;

export const isRightCall = (shot: RecordedShot): boolean => isInReach(shot) === (shot.call === "in");

/** The reach as the question gave it, and the distance with the fewest decimals that agree with the verdict. */
export function callFigures(shot: Shot, lengths: Lengths): { reach: string; distance: string } {
  const reach = Number(lengths.figure(shot.guess));
  const decimals = [1, 2, 3].find(
    (count) => Number.parseFloat(lengths.distance(shot.distance, count)) <= reach === isInReach(shot),
  );
  if (decimals)
    return { reach: lengths.exact(shot.guess), distance: lengths.distance(shot.distance, decimals) };
  const { one, other } = lengths.compared(shot.guess, shot.distance, isInReach(shot) ? undefined : 0);
  return { reach: one, distance: other };
}

export const RANGED_IN_INCHES = 1;

export const isRangedIn = ({ guess, distance }: RecordedShot): boolean =>
  Math.abs(guess - distance) <= RANGED_IN_INCHES;
