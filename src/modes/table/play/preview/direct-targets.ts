import type { Gunnery } from "../../../../activity/gunnery";
import { inReach, type Order } from "../../../../activity/order";
import type { Battlefield, Combatant } from "../../../../table/battlefield";
import { outerRadius } from "../../../../table/footprint";
import { directionOf, distanceBetween, type Point } from "../../../../table/plane";
import { type Goal, type OnProgress, scoreAt } from "./placement-search";

/** Sight tests against every model on the table. */
const MOST_SIGHT_TESTS = 200;
const LIKELY_BLOCKERS = 4;

/** Finds the models that something within `inches` of a point can touch, and a few more, without reading them all. */
export function neighboursIn(models: readonly Combatant[], inches: number): (at: Point) => Combatant[] {
  const side = inches + models.reduce((most, { footprint }) => Math.max(most, outerRadius(footprint)), 0);
  const keyOf = ({ x, y }: Point): number => Math.floor(x / side) * 1e5 + Math.floor(y / side);
  const cells = new Map<number, Combatant[]>();
  for (const model of models) if (!cells.get(keyOf(model))?.push(model)) cells.set(keyOf(model), [model]);
  const around = new Map<number, Combatant[]>();
  return (at) => {
    const key = keyOf(at);
    const found =
      around.get(key) ??
      [-1e5, 0, 1e5].flatMap((x) => [-1, 0, 1].flatMap((y) => cells.get(key + x + y) ?? []));
    around.set(key, found);
    return found;
  };
}

/** The models of third units that stand closest to the firing line. */
function likelyBlockers({ models }: Battlefield, { firer, target }: Order): Combatant[] {
  const direction = directionOf(firer, target);
  const length = distanceBetween(firer, target);
  const near: [aside: number, model: Combatant][] = [];
  for (const model of models) {
    const aside = Math.abs((model.x - firer.x) * direction.y - (model.y - firer.y) * direction.x);
    if (aside > 1 || model.ref.unit === firer.ref.unit || model.ref.unit === target.ref.unit) continue;
    const ahead = (model.x - firer.x) * direction.x + (model.y - firer.y) * direction.y;
    if (ahead > 0 && ahead < length) near.push([aside, model]);
  }
  return near
    .sort(([a], [b]) => a - b)
    .slice(0, LIKELY_BLOCKERS)
    .map(([, model]) => model);
}

export type Scored = { readonly target: Combatant; readonly score: number };

/**
 * Up to `wanted` targets that direct fire may take, the best scores first. Fewer blockers can only show more, so a
 * target that the terrain alone hides, or a few models, needs no test against the whole table.
 */
export function directTargets(
  gunnery: Gunnery,
  field: Battlefield,
  order: Order,
  goal: Goal,
  targets: readonly Combatant[],
  wanted: number,
  onProgress?: OnProgress,
): { readonly allowed: readonly Scored[]; readonly thorough: boolean } {
  const around = neighboursIn(field.models, goal.diameter / 2);
  const bare = { ...field, models: [] };
  const ranked = targets
    .filter((target) => inReach(order, target) && !gunnery.refusal(bare, { ...order, target }))
    .map((target) => ({ target, score: scoreAt(around(target), goal, target) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score);
  const allowed: Scored[] = [];
  let tests = 0;
  for (const [index, scored] of ranked.entries()) {
    if (allowed.length === wanted) break;
    if (tests === MOST_SIGHT_TESTS) return { allowed, thorough: false };
    if (index % 64 === 0) onProgress?.(index / ranked.length);
    const aimed = { ...order, target: scored.target };
    if (gunnery.refusal({ ...bare, models: likelyBlockers(field, aimed) }, aimed)) continue;
    tests += 1;
    if (!gunnery.refusal(field, aimed)) allowed.push(scored);
  }
  return { allowed, thorough: true };
}
