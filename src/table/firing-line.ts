import { baseFootprint } from "./base";
import { edgeToward, spanInside } from "./footprint";
import { along, directionOf, distanceBetween, type Point } from "./plane";
import type { Miniature, TableSize } from "./table";

/** Where on the firer's base the tape starts. */
export type TapeStart = "edge" | "centre";

/** The line that the tape runs along. It says nothing of how far away the target is. */
export type FiringLine = { readonly start: Point; readonly direction: Point };

export function firingLine(firer: Miniature, target: Point, from: TapeStart = "edge"): FiringLine {
  const direction = directionOf(firer, target);
  return {
    start: along(firer, direction, from === "edge" ? edgeToward(baseFootprint(firer), direction) : 0),
    direction,
  };
}

export const pointAt = ({ start, direction }: FiringLine, inches: number): Point =>
  along(start, direction, inches);

/** The tape's reading at the target's centre. The tape is level, so height adds nothing. */
export const trueDistance = (line: FiringLine, target: Point): number => distanceBetween(line.start, target);

/** The tape's reading where the line enters the target's base. */
export const distanceToBase = (line: FiringLine, target: Miniature): number =>
  trueDistance(line, target) - edgeToward(baseFootprint(target), line.direction);

export function distanceToTableEdge(line: FiringLine, { width, depth }: TableSize): number {
  const beyond = width + depth;
  const board = { shape: "rectangle", x: width / 2, y: depth / 2, rotation: 0, width, depth } as const;
  return (spanInside(board, line.start, pointAt(line, beyond))?.[1] ?? 0) * beyond;
}
