import type { BestShot, ErrorAt } from "../../../activity/forecaster";
import { lineOf, mayTarget } from "../../../activity/order";
import type { Combatant } from "../../../table/battlefield";
import { trueDistance } from "../../../table/firing-line";
import { clamp } from "../../../table/plane";
import { refusalOf } from "./shot";
import {
  type Aim,
  type Guesses,
  inRows,
  isTarget,
  STRAYS,
  type StrayRows,
  sweepBall,
  sweepTemplate,
} from "./sweep";

/** How closely a line is searched. `step` is in inches, and `bearings` is the degrees between those tried. */
type Care = { readonly step: number; readonly guessEvery: number; readonly strays: StrayRows };

const careOf = (step: number, guessEvery: number, bearings: number): Care => ({
  step,
  guessEvery,
  strays: inRows(
    STRAYS.filter(({ inches, bearing }) => inches > 0 && bearing % bearings === 0).map((stray) => ({
      ...stray,
      chance: stray.chance * bearings,
    })),
  ),
});

const GLANCE = careOf(0.25, 1, 24);
const CLOSE_LOOK = careOf(0.02, 5, 4);
const STAYS = inRows(STRAYS.filter(({ inches }) => inches === 0));

/** Every line is glanced at, up to this many, and the best few get a close look. */
const LINES = { glanced: 240, close: 8 };
/** A normal error is all but never more than this many standard deviations. */
const TAIL = 3.5;
/** How far short of the declared model, or past it, a guess is tried. Another model names the shots beyond. */
const SPANS = { ball: { short: 20, long: 2 }, template: { short: 4, long: 4 } };

/** What each guess is worth, if it were called just so. */
type Worths = Readonly<Record<"hit" | "enemy" | "friends" | "wounds", Float64Array>>;
const PARTS = ["hit", "enemy", "friends", "wounds"] as const;

function worthsOf(aim: Aim, guesses: Guesses, strays?: StrayRows): Worths {
  const zeros = (): Float64Array => new Float64Array(guesses.count);
  const worths = { hit: zeros(), enemy: zeros(), friends: zeros(), wounds: zeros() };
  const add = (to: Float64Array, at: number, amount: number): void => {
    to[at] = (to[at] ?? 0) + amount;
  };
  const sweep = strays ? sweepTemplate : sweepBall;
  sweep(
    aim,
    guesses,
    ({ model, hit, removes, meanWounds }) =>
      (guess, _, chance) => {
        const isFriend = model.side === aim.order.firer.side;
        add(isFriend ? worths.friends : worths.enemy, guess, chance * removes);
        add(worths.wounds, guess, chance * (isFriend ? -meanWounds : meanWounds));
        if (isTarget(aim.order, model)) add(worths.hit, guess, chance * hit);
      },
    strays,
  );
  return worths;
}

/** What a scattered template does changes slowly with the guess, so it is worked out each inch and joined up. */
function templateWorths(aim: Aim, guesses: Guesses, { strays }: Care): Worths {
  const { first, step, count } = guesses;
  const worths = worthsOf(aim, guesses, STAYS);
  const byInch = worthsOf(aim, { first, step: 1, count: Math.ceil(count * step) + 2 }, strays);
  for (const part of PARTS) {
    worths[part].forEach((stays, index) => {
      const [inch, share] = [Math.floor(index * step), (index * step) % 1];
      worths[part][index] =
        stays + (byInch[part][inch] ?? 0) * (1 - share) + (byInch[part][inch + 1] ?? 0) * share;
    });
  }
  return worths;
}

function bellCurve(stepsInDeviation: number): number[] {
  const side = Math.floor(TAIL * stepsInDeviation);
  if (side === 0) return [1];
  const heights = Array.from({ length: 2 * side + 1 }, (_, at) =>
    Math.exp(-(((at - side) / stepsInDeviation) ** 2) / 2),
  );
  const sum = heights.reduce((total, height) => total + height);
  return heights.map((height) => height / sum);
}

type Found = Omit<BestShot, "thorough"> & { readonly score: number };

function bestOnLine(declared: Aim, target: Combatant, errorAt: ErrorAt, care: Care): Found {
  const order = { ...declared.order, target };
  const aim = { ...declared, order, line: lineOf(order) };
  const { minRange, maxRange, blast } = order.weapon;
  const distance = trueDistance(aim.line, target);
  const span = blast === null ? SPANS.ball : SPANS.template;
  const low = clamp(Math.floor(distance - span.short), Math.max(minRange, 1), maxRange);
  const high = clamp(Math.ceil(distance + span.long), low, maxRange);
  const { step, guessEvery } = care;
  const weights = bellCurve(errorAt(distance) / step);
  const steps = Math.round((high - low) / step);
  const guesses = { first: low - (step * (weights.length - 1)) / 2, step, count: steps + weights.length };
  const worths = blast === null ? worthsOf(aim, guesses) : templateWorths(aim, guesses, care);
  const blurred = (values: Float64Array, from: number): number =>
    weights.reduce((sum, weight, at) => sum + weight * (values[from + at] ?? 0), 0);
  // Losses decide. Wounds and the chance to hit settle a near tie, as against a monster that one ball cannot kill.
  const scores = worths.enemy.map(
    (enemy, at) =>
      enemy - (worths.friends[at] ?? 0) + 0.01 * ((worths.wounds[at] ?? 0) + (worths.hit[at] ?? 0)),
  );
  const tried = Array.from({ length: steps / guessEvery + 1 }, (_, at) => blurred(scores, at * guessEvery));
  const score = Math.max(...tried);
  // The middle of the last run of equal guesses, which best forgives a slip.
  const isTop = (value: number): boolean => value > score - 1e-12;
  const runEnd = tried.findLastIndex(isTop);
  const runStart = tried.findLastIndex((value, at) => at < runEnd && !isTop(value)) + 1;
  const at = ((runStart + runEnd) >> 1) * guessEvery;
  return {
    target,
    guess: Math.round((low + at * step) * 100) / 100,
    score,
    hitsTarget: blurred(worths.hit, at),
    enemyLosses: blurred(worths.enemy, at),
    friendlyLosses: blurred(worths.friends, at),
  };
}

/** The model to declare and the guess to mean, for a player whose estimates are unbiased and normal. */
export function bestShot(aim: Aim, errorAt: ErrorAt): BestShot | null {
  const { field, order } = aim;
  const enemies = field.models.filter(
    (model) => model.side !== order.firer.side && mayTarget(order.firer, model),
  );
  const every = Math.max(1, enemies.length / LINES.glanced);
  const ranked = (targets: readonly Combatant[], care: Care): Found[] =>
    targets
      .map((target) => bestOnLine(aim, target, errorAt, care))
      .filter(({ score }) => score > 1e-9)
      .sort((a, b) => b.score - a.score);
  const glanced = enemies.filter((_, at) => Math.floor(at / every) > Math.floor((at - 1) / every));
  const finalists: Combatant[] = [];
  for (const { target, guess } of ranked(glanced, GLANCE)) {
    if (!refusalOf(field, { ...order, target, mode: "indirect", guess })) finalists.push(target);
    if (finalists.length === LINES.close) break;
  }
  const [best] = ranked(finalists, CLOSE_LOOK);
  return best ? { ...best, thorough: every === 1 } : null;
}
