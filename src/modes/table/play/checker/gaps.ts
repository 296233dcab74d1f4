import type { Lengths } from "../../../../table/lengths";
import { type Block, worstOf } from "./worst-case";

const MOST_STEPS = 50;
/** In inches or centimetres. */
const ROUND_STEPS = [0.05, 0.1, 0.25, 0.5, 1, 2, 5];

/** Round gaps, from base contact to one at which the template can touch only one base. */
export function gapsFor(diameter: number, { perInch }: Lengths): number[] {
  const widest = diameter * perInch;
  const step = ROUND_STEPS.find((size) => widest / size <= MOST_STEPS) ?? 10;
  return Array.from({ length: Math.ceil(widest / step - 1e-9) + 1 }, (_, index) => (index * step) / perInch);
}

export type GapPoint = { readonly gap: number; readonly hits: number };

export const hitsAt = (block: Block, gap: number): GapPoint => ({
  gap,
  hits: worstOf({ ...block, gap }, "hits").most,
});

/** The least gap on the chart from which no wider one takes more than this many hits. */
export function gapThatHolds(points: readonly GapPoint[], hits: number): GapPoint | undefined {
  return points[points.findLastIndex((point) => point.hits > hits) + 1];
}
