import type { Gunnery } from "../../../../activity/gunnery";
import type { Order } from "../../../../activity/order";
import { lineOf, mayTarget } from "../../../../activity/order";
import type { Battlefield, Combatant } from "../../../../table/battlefield";
import { modelsNear } from "../../../../table/battlefield";
import { type FiringLine, pointAt, trueDistance } from "../../../../table/firing-line";
import { outerRadius, SLACK_INCHES } from "../../../../table/footprint";
import { MAX_LENGTH_INCHES } from "../../../../table/length";
import { distanceBetween, type Point } from "../../../../table/plane";
import { directTargets } from "./direct-targets";
import { hopelessInRanks } from "./like-places";
import {
  type Best,
  type Goal,
  type OnProgress,
  type Region,
  scoreAt,
  searchPlaces,
  square,
} from "./placement-search";

/** The best place for a template that may go anywhere. */
export function bestSpot({ size, models }: Battlefield, goal: Goal, onProgress?: OnProgress): Best<Point> {
  // A base as wide as the template is whole at its own centre alone, which no halving would reach.
  let fitted: Best<Point> = { place: null, score: 0, thorough: true };
  for (const { x, y, footprint } of models) {
    if (Math.abs(outerRadius(footprint) - goal.diameter / 2) > 0.001) continue;
    const score = scoreAt(models, goal, { x, y });
    if (score > fitted.score) fitted = { ...fitted, place: { x, y }, score };
  }
  const overhang = goal.diameter + Math.max(0, ...models.map(({ footprint }) => outerRadius(footprint)));
  const half = 2 ** Math.ceil(Math.log2(Math.max(size.width, size.depth) + overhang));
  const found = searchPlaces(models, goal, square({ x: 0, y: 0 }, half), fitted.score, onProgress);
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

/**
 * The neighbouring firing lines from `first` to `last`, and on each the guesses from `low` to `high`, counted in parts
 * of an inch. A search makes these by the hundred thousand, so they share their methods and their list of lines.
 */
class Fan implements Region<AimedShot> {
  readonly centre: Point;
  readonly reach: number;

  constructor(
    private readonly aims: readonly Aim[],
    private readonly first: number,
    private readonly last: number,
    private readonly low: number,
    private readonly high: number,
    private readonly parts: number,
  ) {
    const centre = pointAt(this.middleAim().line, (low + high) / 2 / parts);
    let squared = 0;
    for (let index = first; index <= last; index += 1) {
      const { start, direction } = (aims[index] as Aim).line;
      const x = start.x - centre.x;
      const y = start.y - centre.y;
      const ahead = x * direction.x + y * direction.y;
      const aside = x * direction.y - y * direction.x;
      const furthest = Math.max(Math.abs(ahead + low / parts), Math.abs(ahead + high / parts));
      squared = Math.max(squared, aside * aside + furthest * furthest);
    }
    this.centre = centre;
    this.reach = Math.sqrt(squared);
  }

  private middleAim(): Aim {
    return this.aims[(this.first + this.last + 1) >> 1] as Aim;
  }

  probe(): AimedShot {
    return shotAt(this.middleAim(), ((this.low + this.high) >> 1) / this.parts);
  }

  split(): Fan[] {
    const { aims, first, last, low, high, parts } = this;
    const guess = (low + high) >> 1;
    const aim = (first + last + 1) >> 1;
    return high > low && (first === last || (high - low) / parts > this.reach)
      ? [new Fan(aims, first, last, low, guess, parts), new Fan(aims, first, last, guess + 1, high, parts)]
      : [new Fan(aims, first, aim - 1, low, high, parts), new Fan(aims, aim, last, low, high, parts)];
  }
}

function guessesOf({ weapon }: Order, parts: number): readonly [low: number, high: number] {
  return [
    Math.max(1, Math.ceil((weapon.minRange - SLACK_INCHES) * parts)),
    Math.floor(((weapon.maxRange ?? MAX_LENGTH_INCHES) + SLACK_INCHES) * parts),
  ];
}

const stepsPerInch = ({ guessStep = 0.1 }: Goal): number => 1 / guessStep;
const FINER = 100;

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
  const steps = stepsPerInch(goal);
  const [low, high] = guessesOf(order, steps);
  const near = modelsNear(field.models, place, goal.diameter * 1.5 + 8);
  const nearest = aims
    .filter(({ target }) => distanceBetween(target, place) <= goal.diameter / 2 + 2)
    .sort((a, b) => distanceBetween(a.target, place) - distanceBetween(b.target, place));
  let chosen = { place, run: 0 };
  for (const aim of nearest.slice(0, 8)) {
    const middle = Math.round(trueDistance(aim.line, place) * steps);
    let run = 0;
    for (let guess = Math.max(low, middle - 30); guess <= Math.min(high, middle + 30); guess += 1) {
      run = scoreAt(near, goal, pointAt(aim.line, guess / steps)) === best.score ? run + 1 : 0;
      if (run > chosen.run) chosen = { place: shotAt(aim, (guess - (run >> 1)) / steps), run };
    }
  }
  return { ...best, place: chosen.place };
}

function bestIndirect(
  field: Battlefield,
  order: Order,
  goal: Goal,
  targets: readonly Combatant[],
  onProgress?: OnProgress,
): Best<AimedShot> {
  const all = targets
    .map((target) => ({ target, line: lineOf({ ...order, target }) }))
    .map((aim) => ({ ...aim, bearing: Math.atan2(aim.line.direction.y, aim.line.direction.x) }))
    .sort((a, b) => a.bearing - b.bearing);
  const enemies = all.filter(({ target }) => target.side !== goal.friends);
  const isHopeless = hopelessInRanks(field.models, goal);
  const search = (aims: readonly Aim[], parts: number, toBeat: number, from: number): Best<AimedShot> => {
    const [low, high] = guessesOf(order, parts);
    if (aims.length === 0 || low > high) return { place: null, score: toBeat, thorough: true };
    const whole = new Fan(aims, 0, aims.length - 1, low, high, parts);
    return searchPlaces(
      field.models,
      goal,
      whole,
      toBeat,
      (share) => onProgress?.(from + share / 3),
      isHopeless,
    );
  };
  const finest = search(all, FINER * stepsPerInch(goal), 0, 0);
  let best = mostForgiving(field, order, goal, enemies, finest);
  if (!finest.place || (finest.thorough && best.place !== finest.place)) return best;
  // A friend is declared, or a guess given to three decimals, only where that catches more.
  const plainer = all.length > enemies.length ? [enemies, all] : [enemies];
  for (const [index, aims] of plainer.entries()) {
    const { place, score } = search(aims, stepsPerInch(goal), finest.score - SLACK_INCHES, (index + 1) / 3);
    if (!place) continue;
    best = mostForgiving(field, order, goal, enemies, { ...finest, place, score });
    break;
  }
  return best;
}

/** The best shot that the rules allow this firer, in the order's mode. The order's own target and guess are ignored. */
export function bestShot(
  gunnery: Gunnery,
  field: Battlefield,
  order: Order,
  goal: Goal,
  onProgress?: OnProgress,
): Best<AimedShot> {
  const targets = field.models.filter((target) => mayTarget(order.firer, target));
  if (order.mode === "indirect") return bestIndirect(field, order, goal, targets, onProgress);
  const { allowed, thorough } = directTargets(gunnery, field, order, goal, targets, 1, onProgress);
  const [best] = allowed;
  const place = best ? { x: best.target.x, y: best.target.y, target: best.target, guess: null } : null;
  return { place, score: best?.score ?? 0, thorough };
}
