import { onGround, viewOfSpread } from "../../../../activity/shot/camera";
import { pointAt } from "../../../../table/firing-line";
import { along, middleOf } from "../../../../table/plane";
import type { TableSize } from "../../../../table/table";
import type { Viewpoint } from "../../../../table/viewpoint";
import type { ContestShot } from "../../formats/contest-record";
import { distanceOf, lineOfShot } from "./shots";

/** From this many templates on, the names stand in a column on each side of them. */
const CROWD = 6;
/** In a crowd, a guess this far from the middle one would take the camera too far from the rest. */
const STRAY_INCHES = 20;
const UNMEASURED_MARGIN_INCHES = 4;

export const outrunsTable = (inches: number, { width, depth }: TableSize): boolean =>
  inches > Math.hypot(width, depth);

const lengthsOf = ({ guesses }: ContestShot): number[] =>
  guesses.flatMap((guess) => guess?.inches ?? []).sort((a, b) => a - b);

/** The guesses that the camera takes in: at least one, once the templates are down. */
function framedLengths(shot: ContestShot): number[] {
  const lengths = lengthsOf(shot);
  const possible = lengths.filter((inches, at) => at === 0 || !outrunsTable(inches, shot.table.size));
  const middle = possible[Math.floor(possible.length / 2)] ?? 0;
  return possible.filter((inches) => lengths.length < CROWD || Math.abs(inches - middle) < STRAY_INCHES);
}

/** The players whose templates the camera leaves out. */
export function straysOf(shot: ContestShot): number[] {
  const framed = framedLengths(shot);
  return shot.guesses.flatMap((guess, player) => {
    const inches = guess?.inches;
    return inches && !framed.includes(inches) ? [player] : [];
  });
}

/** Until Measure it is fitted to the guesses alone: a view fitted to the target would measure it. */
export function viewOfTemplates(shot: ContestShot, blast: number): Viewpoint {
  const line = lineOfShot(shot);
  const measured = shot.step === "measured";
  const lengths = [...framedLengths(shot), ...(measured ? [distanceOf(shot)] : [])];
  const margin = measured ? 0 : UNMEASURED_MARGIN_INCHES;
  const [near, far] = [Math.min(...lengths) - margin, Math.max(...lengths) + margin];
  const ends = [pointAt(line, near), pointAt(line, far)] as const;
  if (lengthsOf(shot).length < CROWD) return viewOfSpread(shot.table, line, ends, shot.viewpoint);

  // The line of fire runs up the screen, so that no name's leader has to cross the other templates.
  const range = Math.max(24, (far - near + blast) * 1.9);
  const lookAt = onGround(shot.table, along(middleOf(ends), line.direction, -range * 0.02));
  return { eye: { ...along(lookAt, line.direction, -range * 0.5), z: lookAt.z + range * 0.87 }, lookAt };
}
