import type { TableSize } from "../table/table";
import type { Line } from "./stage";

/** The table ruled in squares of `side` inches, from its near left corner. */
export function squaresOn({ width, depth }: TableSize, side: number): Line[] {
  const rulesIn = (length: number): number[] =>
    Array.from({ length: Math.ceil(length / side - 1e-6) - 1 }, (_, index) => (index + 1) * side);
  return [
    ...rulesIn(width).map((x) => ({ id: `grid x ${x}`, from: { x, y: 0 }, to: { x, y: depth } })),
    ...rulesIn(depth).map((y) => ({ id: `grid y ${y}`, from: { x: 0, y }, to: { x: width, y } })),
  ].map((line) => ({ ...line, style: "thread", tone: "plain" }));
}
