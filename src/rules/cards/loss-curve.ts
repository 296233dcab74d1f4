import { distanceToTableEdge, pointAt } from "../../table/firing-line";
import { outerRadius } from "../../table/footprint";
import { clamp } from "../../table/plane";
import type { Side } from "../../table/table";
import type { Battlefield } from "./battlefield";
import { type Draws, templateOdds } from "./odds";
import { lineOf, type Order } from "./order";

export type CurvePoint = { readonly guess: number } & Readonly<Record<Side, number>>;

const STEP_INCHES = 0.25;
/** Checks of a base against a template. Past this the points are spaced more widely, and each is still exact. */
const EFFORT = 1_500_000;

/** Each side's expected losses against the guess, from the minimum range to the maximum or past the table's edge. */
export function lossCurve(field: Battlefield, order: Order, draws: Draws): CurvePoint[] {
  const line = lineOf(order);
  const { minRange, maxRange, blast } = order.weapon;
  const reach = (blast ?? 0) / 2 + draws.strayInches;
  const corridor = field.models.filter(({ x, y, footprint }) => {
    const aside = (x - line.start.x) * line.direction.y - (y - line.start.y) * line.direction.x;
    return Math.abs(aside) <= reach + outerRadius(footprint);
  });
  const last = clamp(
    Math.ceil(distanceToTableEdge(line, field.size) + reach),
    minRange,
    maxRange ?? Infinity,
  );
  const checks = (draws.kinds.length * corridor.length * Math.min(last - minRange, 2 * reach)) / STEP_INCHES;
  const step = STEP_INCHES * Math.max(1, Math.ceil(checks / EFFORT));
  return Array.from({ length: Math.ceil((last - minRange) / step) + 1 }, (_, index) => {
    const guess = Math.min(last, minRange + index * step);
    const { blue, red } = templateOdds(corridor, order, pointAt(line, guess), draws).losses;
    return { guess, blue: blue.mean, red: red.mean };
  });
}
