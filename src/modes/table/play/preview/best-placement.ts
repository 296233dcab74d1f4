import type { Gunnery } from "../../../../activity/gunnery";
import type { Order } from "../../../../activity/order";
import { inReach, lineOf, mayTarget } from "../../../../activity/order";
import type { Battlefield, Combatant } from "../../../../table/battlefield";
import { modelsNear } from "../../../../table/battlefield";
import { type FiringLine, pointAt, trueDistance } from "../../../../table/firing-line";
import { outerRadius, SLACK_INCHES } from "../../../../table/footprint";
import { MAX_LENGTH_INCHES } from "../../../../table/length";
import { distanceBetween, type Point } from "../../../../table/plane";
import { type Best, type Goal, type Region, scoreAt, searchPlaces } from "./placement-search";

function square(centre: Point, half: number): Region<Point> {
  const quarter = half / 2;
  return {
    centre,
    reach: half * Math.SQRT2,
    probe: () => centre,
    split: () =>
      [-quarter, quarter].flatMap((dx) =>
        [-quarter, quarter].map((dy) => square({ x: centre.x + dx, y: centre.y + dy }, quarter)),
      ),
  };
}

/** The best place for a template that may go anywhere. */
export function bestSpot({ size, models }: Battlefield, goal: Goal): Best<Point> {
  // A base as wide as the template is whole at its own centre alone, which no halving would reach.
  let fitted: Best<Point> = { place: null, score: 0, thorough: true };
  for (const { x, y, footprint } of models) {
    if (Math.abs(outerRadius(footprint) - goal.diameter / 2) > 0.001) continue;
    const score = scoreAt(models, goal, { x, y });
    if (score > fitted.score) fitted = { ...fitted, place: { x, y }, score };
  }
  const overhang = goal.diameter + Math.max(0, ...models.map(({ footprint }) => outerRadius(footprint)));
  const half = 2 ** Math.ceil(Math.log2(Math.max(size.width, size.depth) + overhang));
  const found = searchPlaces(models, goal, square({ x: 0, y: 0 }, half), fitted.score);
  return { ...found, place: found.place ?? fitted.place };
}

/** Whom to declare and, for indirect fire, what to guess. The point is where the template is set down. */
export type AimedShot = Point & { readonly target: Combatant; readonly guess: number | null };

type Aim = { readonly target: Combatant; readonly line: FiringLine };

const shotAt = ({ target, line }: Aim, guess: number): AimedShot => ({
  target,
  guess,
  ...pointAt(line, guess),
});

/** Neighbouring firing lines, and on each the guesses from `low` to `high`, counted in parts of an inch. */
function fan(aims: readonly Aim[], low: number, high: number, parts: number): Region<AimedShot> {
  const middleAim = aims[aims.length >> 1] as Aim;
  const centre = pointAt(middleAim.line, (low + high) / 2 / parts);
  const squared = (line: FiringLine, guess: number): number => {
    const { x, y } = pointAt(line, guess / parts);
    return (x - centre.x) ** 2 + (y - centre.y) ** 2;
  };
  const reach = Math.sqrt(
    aims.reduce((most, { line }) => Math.max(most, squared(line, low), squared(line, high)), 0),
  );
  const middleGuess = Math.floor((low + high) / 2);
  const isLong = high > low && (aims.length === 1 || (high - low) / parts > reach);
  return {
    centre,
    reach,
    probe: () => shotAt(middleAim, middleGuess / parts),
    split: () =>
      isLong
        ? [fan(aims, low, middleGuess, parts), fan(aims, middleGuess + 1, high, parts)]
        : [aims.slice(0, aims.length >> 1), aims.slice(aims.length >> 1)].map((half) =>
            fan(half, low, high, parts),
          ),
  };
}

function guessesOf({ weapon }: Order, parts: number): readonly [low: number, high: number] {
  return [
    Math.max(1, Math.ceil((weapon.minRange - SLACK_INCHES) * parts)),
    Math.floor(((weapon.maxRange ?? MAX_LENGTH_INCHES) + SLACK_INCHES) * parts),
  ];
}

const TENTHS = 10;
const THOUSANDTHS = 1000;

/** Of the shots that score as well at nearby models, the one that best forgives a guess a little out. */
function mostForgiving(
  field: Battlefield,
  order: Order,
  goal: Goal,
  aims: readonly Aim[],
  best: Best<AimedShot>,
): Best<AimedShot> {
  const { place } = best;
  if (!place) return best;
  const [low, high] = guessesOf(order, TENTHS);
  const near = modelsNear(field.models, place, goal.diameter * 1.5 + 8);
  const nearest = aims
    .filter(({ target }) => distanceBetween(target, place) <= goal.diameter / 2 + 2)
    .sort((a, b) => distanceBetween(a.target, place) - distanceBetween(b.target, place));
  let chosen = { place, run: 0 };
  for (const aim of nearest.slice(0, 8)) {
    const middle = Math.round(trueDistance(aim.line, place) * TENTHS);
    let run = 0;
    for (let guess = Math.max(low, middle - 30); guess <= Math.min(high, middle + 30); guess += 1) {
      run = scoreAt(near, goal, pointAt(aim.line, guess / TENTHS)) === best.score ? run + 1 : 0;
      if (run > chosen.run) chosen = { place: shotAt(aim, (guess - (run >> 1)) / TENTHS), run };
    }
  }
  return { ...best, place: chosen.place };
}

function bestIndirect(
  field: Battlefield,
  order: Order,
  goal: Goal,
  targets: readonly Combatant[],
): Best<AimedShot> {
  const bearing = ({ line }: Aim): number => Math.atan2(line.direction.y, line.direction.x);
  const all = targets
    .map((target) => ({ target, line: lineOf({ ...order, target }) }))
    .sort((a, b) => bearing(a) - bearing(b));
  const enemies = all.filter(({ target }) => target.side !== goal.friends);
  const search = (aims: readonly Aim[], parts: number, sofar: Best<AimedShot>): Best<AimedShot> => {
    const [low, high] = guessesOf(order, parts);
    if (aims.length === 0 || low > high) return sofar;
    const found = searchPlaces(field.models, goal, fan(aims, low, high, parts), sofar.score);
    return { ...found, place: found.place ?? sofar.place };
  };
  // A friend is declared, or a guess given to three decimals, only where that catches more.
  const plain = search(enemies, TENTHS, { place: null, score: 0, thorough: true });
  const atAnyone = all.length > enemies.length ? search(all, TENTHS, plain) : plain;
  return mostForgiving(field, order, goal, enemies, search(all, THOUSANDTHS, atAnyone));
}

function bestDirect(
  gunnery: Gunnery,
  field: Battlefield,
  order: Order,
  goal: Goal,
  targets: readonly Combatant[],
): Best<AimedShot> {
  const best = targets
    .filter((target) => inReach(order, target))
    .map((target) => ({ target, score: scoreAt(field.models, goal, target) }))
    .sort((a, b) => b.score - a.score)
    .find(({ target, score }) => score > 0 && gunnery.refusal(field, { ...order, target }) === null);
  const place = best ? { x: best.target.x, y: best.target.y, target: best.target, guess: null } : null;
  return { place, score: best?.score ?? 0, thorough: true };
}

/** The best shot that the rules allow this firer, in the order's mode. The order's own target and guess are ignored. */
export function bestShot(gunnery: Gunnery, field: Battlefield, order: Order, goal: Goal): Best<AimedShot> {
  const targets = field.models.filter((target) => mayTarget(order.firer, target));
  return order.mode === "indirect"
    ? bestIndirect(field, order, goal, targets)
    : bestDirect(gunnery, field, order, goal, targets);
}
