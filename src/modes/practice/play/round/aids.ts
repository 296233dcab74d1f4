import type { Label, Tape } from "../../../../activity/stage";
import type { Lengths } from "../../../../table/lengths";
import { along, clamp, distanceBetween, type Point } from "../../../../table/plane";
import type { TableSize } from "../../../../table/table";

const INSET = 0.9;

/** It lies along the stretch of edge that is nearest to the player. */
export function edgeRule(
  { width, depth }: TableSize,
  eye: Point,
  lengths: Lengths,
): { tapes: Tape[]; labels: Label[] } {
  const half = lengths.square / 2;
  const [x, y] = [clamp(eye.x, half, width - half), clamp(eye.y, half, depth - half)];
  const { middle, direction } = [
    ...[INSET, depth - INSET].map((edge) => ({ middle: { x, y: edge }, direction: { x: 1, y: 0 } })),
    ...[INSET, width - INSET].map((edge) => ({ middle: { x: edge, y }, direction: { x: 0, y: 1 } })),
  ].reduce((best, place) =>
    distanceBetween(place.middle, eye) < distanceBetween(best.middle, eye) ? place : best,
  );
  const [from, to] = [along(middle, direction, -half), along(middle, direction, half)];
  return {
    tapes: [{ id: "rule", from, to, tone: "plain", bare: true, marksEvery: lengths.tapeMark }],
    labels: [{ id: "rule", at: { ...middle, z: 0 }, text: `${lengths.size(lengths.square)} rule` }],
  };
}
