import type { Chance } from "../../chance/random";
import { along, directionOf, distanceBetween, type Point, type Point3, turned } from "../../table/plane";
import { isOnTable, type TableSize } from "../../table/table";
import { project, STANDING_EYE_INCHES, type Viewpoint } from "../../table/viewpoint";

/** In half-widths of the view. The height leaves room for the pointers in a window twice as wide as it is tall. */
const SAFE_FRAME = { x: 0.84, y: 0.36 } as const;

export function isInFrame(viewpoint: Viewpoint, point: Point3): boolean {
  const { x, y, depth } = project(viewpoint, point);
  return depth > 0 && Math.abs(x) <= SAFE_FRAME.x && Math.abs(y) <= SAFE_FRAME.y;
}

const seesAll = (viewpoint: Viewpoint, spots: readonly Point[]): boolean =>
  spots.every(({ x, y }) => isInFrame(viewpoint, { x, y, z: 0 }));

/** The player stands nearer to a short shot, to see the miniatures. The spread keeps that from telling the range. */
const drawStandOff = (chance: Chance, length: number): number => 22 + length / 2 + chance.uniform(0, 28);

const partWay = (from: Point, to: Point, share: number): Point =>
  along(from, directionOf(from, to), distanceBetween(from, to) * share);

/**
 * A player standing somewhere round the table, with the firing line `angle` degrees to one side of their view.
 * It is null when they would be standing on the table, or would not see both ends of the line.
 */
export function drawViewpoint(
  chance: Chance,
  size: TableSize,
  [firer, target]: readonly [Point, Point],
  angle: number,
): Viewpoint | null {
  const heading = turned(directionOf(firer, target), chance.pick([-angle, angle]));
  const centre = { x: size.width / 2, y: size.depth / 2 };
  const onLine = partWay(firer, target, chance.uniform(0.3, 0.55));
  // Looking a little inward fills the picture with table rather than floor.
  const lookAt = partWay(onLine, centre, chance.uniform(0, 0.6));
  const eye = along(lookAt, heading, -drawStandOff(chance, distanceBetween(firer, target)));
  const viewpoint = {
    eye: { ...eye, z: chance.uniform(STANDING_EYE_INCHES.low, STANDING_EYE_INCHES.high) },
    lookAt: { ...lookAt, z: 0 },
  };
  return seesAll(viewpoint, [firer, target]) && !isOnTable(size, eye) ? viewpoint : null;
}

/** Whether the picture is mostly table, and not floor. */
export const facesTable = (viewpoint: Viewpoint, { width, depth }: TableSize): boolean =>
  Math.abs(project(viewpoint, { x: width / 2, y: depth / 2, z: 0 }).x) <= 0.22;

/** At the middle of the near edge, stepping back until all of `spots` are in view. */
export function viewFromOwnEdge({ width, depth }: TableSize, spots: readonly Point[]): Viewpoint {
  const lookAt = { x: width / 2, y: depth * 0.42, z: 0 };
  for (let back = 12; ; back += 2) {
    const viewpoint = { eye: { x: width / 2, y: -back, z: STANDING_EYE_INCHES.high }, lookAt };
    if (seesAll(viewpoint, spots)) return viewpoint;
  }
}
