import type { Label, Line, Tone } from "../../../../activity/stage";
import type { Lengths } from "../../../../table/lengths";
import { middleOf, type Point } from "../../../../table/plane";
import type { TableSize } from "../../../../table/table";
import type { Drawing } from "./lesson";

export const lineFrom = (
  from: Point,
  to: Point,
  style: Line["style"] = "dashed",
  tone: Tone = "plain",
): Line => ({
  id: `line ${from.x} ${from.y} ${to.x} ${to.y}`,
  from,
  to,
  style,
  tone,
});

export const labelAt = ({ x, y }: Point, text: string, tone: Tone = "plain"): Label => ({
  id: `label ${x} ${y}`,
  at: { x, y, z: 0 },
  text,
  tone,
});

/** An arrow with its words. */
export const span = (from: Point, to: Point, text: string, tone: Tone): Drawing => ({
  lines: [lineFrom(from, to, "arrow", tone)],
  labels: [labelAt(middleOf([from, to]), text, tone)],
});

/** Lines from the near edge to the far one, each labelled with how far it is from the left. */
export const rulesAcross = ({ depth }: TableSize, places: readonly number[], lengths: Lengths): Drawing => ({
  lines: places.map((x) => lineFrom({ x, y: 0 }, { x, y: depth })),
  labels: places.map((x) => labelAt({ x, y: 0 }, lengths.size(x))),
});

/** Lines from side to side, each labelled with how far it is from the near edge. */
export const rulesDeep = ({ width }: TableSize, places: readonly number[], lengths: Lengths): Drawing => ({
  lines: places.map((y) => lineFrom({ x: 0, y }, { x: width, y })),
  labels: places.map((y) => labelAt({ x: 0, y }, lengths.size(y))),
});

export const together = (...drawings: readonly Drawing[]): Required<Drawing> => ({
  lines: drawings.flatMap(({ lines = [] }) => lines),
  labels: drawings.flatMap(({ labels = [] }) => labels),
  tapes: drawings.flatMap(({ tapes = [] }) => tapes),
  rings: drawings.flatMap(({ rings = [] }) => rings),
  templates: drawings.flatMap(({ templates = [] }) => templates),
  smoke: drawings.flatMap(({ smoke = [] }) => smoke),
  ghosts: drawings.flatMap(({ ghosts = [] }) => ghosts),
});

/** A count to the nearest quarter, as it is said: "2¾ squares". */
export function countOf(count: number, thing: string): string {
  const quarters = Math.max(1, Math.round(count * 4));
  return `${Math.floor(quarters / 4) || ""}${["", "¼", "½", "¾"][quarters % 4]} ${thing}${quarters > 4 ? "s" : ""}`;
}

/** What that count comes to. */
export const countedInches = (inches: number, each: number): number =>
  (Math.max(1, Math.round((inches / each) * 4)) / 4) * each;
