import type { Chance } from "../../chance/random";
import { along, directionOf, type Point, turned } from "../../table/plane";
import { isOnTable, type TableSize } from "../../table/table";
import { project, STANDING_EYE_INCHES, type Viewpoint, WIDEST_VIEW_DEGREES } from "../../table/viewpoint";

/** More than a fitted view takes in round the table, so that fitting never has to move the eye. */
const MARGIN_INCHES = 2.5;
/** The view's width over its height, on a phone that is held sideways or a very wide monitor. */
const WIDEST_SHAPE = 2.3;

function takesInTable(viewpoint: Viewpoint, { width, depth }: TableSize): boolean {
  const widest = { ...viewpoint, fieldOfView: WIDEST_VIEW_DEGREES };
  const seen = [-MARGIN_INCHES, width + MARGIN_INCHES].flatMap((x) =>
    [-MARGIN_INCHES, depth + MARGIN_INCHES].map((y) => project(widest, { x, y, z: 0 })),
  );
  const spread = (values: number[]): number => Math.max(...values) - Math.min(...values);
  return (
    seen.every((corner) => corner.depth > 0) &&
    Math.max(spread(seen.map(({ x }) => x)), spread(seen.map(({ y }) => y)) * WIDEST_SHAPE) <= 2
  );
}

/** Facing the table's middle along `heading`, `backOff` times as far off as it takes to see all of it. */
export function viewOfTable(size: TableSize, heading: Point, height: number, backOff = 1): Viewpoint {
  const lookAt = { x: size.width / 2, y: size.depth / 2, z: 0 };
  const from = (inches: number): Viewpoint => ({
    eye: { ...along(lookAt, heading, -inches), z: height },
    lookAt,
  });
  // Any nearer, and on a small table the player would be looking down on it, which is an aid.
  let inches = Math.max(height, Math.min(size.width, size.depth) / 2);
  while (isOnTable(size, from(inches).eye) || !takesInTable(from(inches), size)) inches *= 1.03;
  return from(inches * backOff);
}

/**
 * A player standing somewhere round the table, with the firing line `angle` degrees to one side of their view.
 * The view knows only the line's direction, so it cannot be framed to the shot.
 */
export const drawViewpoint = (
  chance: Chance,
  size: TableSize,
  [firer, target]: readonly [Point, Point],
  angle: number,
): Viewpoint =>
  viewOfTable(
    size,
    turned(directionOf(firer, target), chance.pick([-angle, angle])),
    chance.uniform(STANDING_EYE_INCHES.low, STANDING_EYE_INCHES.high),
    chance.uniform(1, 1.2),
  );
