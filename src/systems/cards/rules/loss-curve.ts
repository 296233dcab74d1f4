import type { LossCurve } from "../../../activity/forecaster";
import { lineOf, type Order } from "../../../activity/order";
import type { Battlefield } from "../../../table/battlefield";
import { distanceToTableEdge, pointAt } from "../../../table/firing-line";
import { outerRadius } from "../../../table/footprint";
import { clamp } from "../../../table/plane";
import type { Draws } from "./draws";
import { templateOdds } from "./odds";
import type { Weapon } from "./weapons";

/** Guesses go in tenths of an inch, so no guess that Preview can show beats the curve's peak. */
const STEPS_AN_INCH = 10;
/** Checks of a base against a template. Past this the points are spaced more widely, and each is still exact. */
const EFFORT = 1_500_000;

/** Each side's expected losses against the guess, from the minimum range to the maximum or past the table's edge. */
export function lossCurve(field: Battlefield, order: Order<Weapon>, draws: Draws): LossCurve {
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
  const checks = draws.kinds.length * corridor.length * Math.min(last - minRange, 2 * reach) * STEPS_AN_INCH;
  const stride = Math.max(1, Math.ceil(checks / EFFORT));
  const first = Math.floor(minRange * STEPS_AN_INCH);
  const points = Array.from(
    { length: Math.ceil((last * STEPS_AN_INCH - first) / stride) + 1 },
    (_, index) => {
      const guess = clamp((first + index * stride) / STEPS_AN_INCH, minRange, last);
      const { blue, red } = templateOdds(corridor, order, pointAt(line, guess), draws).losses;
      return { guess, blue: blue.mean, red: red.mean };
    },
  );
  return { points, everyTenth: stride === 1 };
}
