import type { Chance } from "../../chance/random";
import type { Point } from "../../table/plane";
import type { TableSize } from "../../table/table";

/** How near to the table's edge the centre of each end may come. */
export type Margins = { readonly firer: number; readonly target: number };

/** Lays a line of the given length in any direction that fits, or gives null if none does. */
export function drawLine(
  chance: Chance,
  { width, depth }: TableSize,
  length: number,
  margins: Margins,
): readonly [firer: Point, target: Point] | null {
  const both = margins.firer + margins.target;
  if (Math.min(width, depth) < 2 * Math.max(margins.firer, margins.target)) return null;
  const flattest = Math.acos(Math.min(1, (width - both) / length));
  const steepest = Math.asin(Math.min(1, (depth - both) / length));
  if (flattest > steepest) return null;
  const slope = chance.uniform(flattest, steepest);
  const dx = length * Math.cos(slope) * chance.pick([-1, 1]);
  const dy = length * Math.sin(slope) * chance.pick([-1, 1]);
  const start = (side: number, step: number): number =>
    chance.uniform(
      Math.max(margins.firer, margins.target - step),
      Math.min(side - margins.firer, side - margins.target - step),
    );
  const firer = { x: start(width, dx), y: start(depth, dy) };
  return [firer, { x: firer.x + dx, y: firer.y + dy }];
}
