import type { Label, Line, Tape } from "../../../../activity/stage";
import { isInFrame } from "../../../../coach/dealer/camera";
import { along, distanceBetween, middleOf, type Point, turned } from "../../../../table/plane";
import type { TableSize } from "../../../../table/table";
import type { Viewpoint } from "../../../../table/viewpoint";

const FOOT = 12;
const INSET = 0.9;

export function gridLines({ width, depth }: TableSize): Line[] {
  const feetIn = (side: number): number[] =>
    Array.from({ length: Math.ceil(side / FOOT) - 1 }, (_, index) => (index + 1) * FOOT);
  return [
    ...feetIn(width).map((x) => ({ id: `grid x ${x}`, from: { x, y: 0 }, to: { x, y: depth } })),
    ...feetIn(depth).map((y) => ({ id: `grid y ${y}`, from: { x: 0, y }, to: { x: width, y } })),
  ].map((line) => ({ ...line, style: "thread", tone: "plain" }));
}

type Place = { readonly from: Point; readonly to: Point; readonly direction: Point };

/** Every few inches round the table, anticlockwise, so that the table is always to the rule's left. */
function placesAlongEdges({ width, depth }: TableSize): Place[] {
  const edges = [
    [{ x: 0, y: INSET }, { x: 1, y: 0 }, width],
    [{ x: width - INSET, y: 0 }, { x: 0, y: 1 }, depth],
    [{ x: width, y: depth - INSET }, { x: -1, y: 0 }, width],
    [{ x: INSET, y: depth }, { x: 0, y: -1 }, depth],
  ] as const;
  return edges.flatMap(([corner, direction, length]) =>
    Array.from({ length: Math.floor((length - FOOT) / 3) + 1 }, (_, index) => ({
      from: along(corner, direction, index * 3),
      to: along(corner, direction, index * 3 + FOOT),
      direction,
    })),
  );
}

export type FootRule = { readonly tapes: Tape[]; readonly lines: Line[]; readonly labels: Label[] };

/** It lies at the stretch of edge, among those in view, that is nearest to where the player is looking. */
export function footRule(size: TableSize, viewpoint: Viewpoint): FootRule {
  const cost = ({ from, to }: Place): number =>
    distanceBetween(middleOf([from, to]), viewpoint.lookAt) +
    [from, to].filter((end) => !isInFrame(viewpoint, { ...end, z: 0 })).length * (size.width + size.depth);
  const { from, to, direction } = placesAlongEdges(size).reduce((best, place) =>
    cost(place) < cost(best) ? place : best,
  );
  const inward = turned(direction, 90);
  const lines = Array.from({ length: FOOT + 1 }, (_, inch): Line => {
    const mark = along(from, direction, inch);
    return {
      id: `rule ${inch}`,
      from: mark,
      to: along(mark, inward, inch % 6 ? 0.7 : 1.4),
      style: "thread",
      tone: "plain",
    };
  });
  const labels = [{ id: "rule", at: { ...middleOf([from, to]), z: 0 }, text: "12″ rule" }];
  return { tapes: [{ id: "rule", from, to, tone: "plain", bare: true }], lines, labels };
}
