import type { Forecaster } from "../../../../activity/forecaster";
import type { Gunnery, Situation } from "../../../../activity/gunnery";
import { guessRefusal, lineOf, mayTarget, type Order } from "../../../../activity/order";
import type { Combatant } from "../../../../table/battlefield";
import { pointAt } from "../../../../table/firing-line";
import { clamp, type Point } from "../../../../table/plane";
import { type AimedShot, bestShot } from "./best-placement";
import { directTargets } from "./direct-targets";
import type { Goal, OnProgress } from "./placement-search";

/** Exact, over every card left. */
export type LossShot = AimedShot & { readonly enemyLosses: number; readonly friendlyLosses: number };

const COARSE_SHOTS = 1500;
const DIRECT_TARGETS = 100;
/** Each pass looks again round the best few so far: how many, how far either way in tenths, and how closely in inches. */
const PASSES = [
  { best: 16, tenths: 12, apart: 0.25 },
  { best: 6, tenths: 4, apart: 0.05 },
] as const;

const gainOf = ({ enemyLosses, friendlyLosses }: LossShot): number => enemyLosses - friendlyLosses;

/** The first shot in each square of this side. */
function thinned(shots: readonly AimedShot[], inches: number): AimedShot[] {
  const keyOf = ({ x, y }: Point): number => Math.round(x / inches) * 1e6 + Math.round(y / inches);
  return [...new Map(shots.toReversed().map((shot) => [keyOf(shot), shot])).values()];
}

/**
 * The shot whose expected enemy losses most exceed the firer's own, once the card has moved the template. It searches
 * coarse to fine, and never does worse than the shot that covers most bases, but proves nothing.
 */
export function mostLosses(
  gunnery: Gunnery,
  forecaster: Forecaster,
  situation: Situation,
  goal: Goal,
  onProgress?: OnProgress,
): LossShot | null {
  const { field, order } = situation;
  const enemy = order.firer.side === "blue" ? "red" : "blue";
  const targets = field.models.filter((target) => target.side === enemy && mayTarget(order.firer, target));
  let tried: LossShot[] = [];
  const attempt = (shots: readonly AimedShot[], from: number, to: number): void => {
    const weighed = shots.map((shot, index) => {
      if (index % 32 === 0) onProgress?.(from + ((to - from) * index) / shots.length);
      const aimed = { ...order, target: shot.target, guess: shot.guess ?? 0 } as Order;
      const { losses } = forecaster.odds({ ...situation, order: aimed });
      return { ...shot, enemyLosses: losses[enemy].mean, friendlyLosses: losses[order.firer.side].mean };
    });
    tried = [...tried, ...weighed].sort((a, b) => gainOf(b) - gainOf(a));
  };
  const covering = bestShot(gunnery, field, order, goal).place;
  attempt(covering ? [covering] : [], 0, 0);

  if (order.mode === "direct") {
    const { allowed } = directTargets(
      gunnery,
      field,
      order,
      { ...goal, partialWorth: 0.5, friends: null },
      targets,
      DIRECT_TARGETS,
    );
    attempt(
      allowed.map(({ target }) => ({ x: target.x, y: target.y, target, guess: null })),
      0.1,
      1,
    );
  } else {
    const { minRange, maxRange } = order.weapon;
    /** On the line through a target, guesses either side of the one that comes closest to a point. */
    const shotsNear = (target: Combatant, at: Point, tenths: number, step: number): AimedShot[] => {
      const line = lineOf({ ...order, target });
      const ahead = (at.x - line.start.x) * line.direction.x + (at.y - line.start.y) * line.direction.y;
      const middle = Math.round(10 * clamp(ahead, minRange, maxRange ?? Infinity));
      const closest = pointAt(line, ahead);
      if (Math.hypot(closest.x - at.x, closest.y - at.y) > tenths / 10) return [];
      return Array.from(
        { length: (2 * tenths) / step + 1 },
        (_, index) => (middle - tenths + index * step) / 10,
      )
        .filter((guess) => guess > 0 && !guessRefusal(order.weapon, guess))
        .map((guess) => ({ target, guess, ...pointAt(line, guess) }));
    };
    const reach = 5 * Math.ceil(goal.diameter + 4);
    const all = targets.flatMap((target) => shotsNear(target, target, reach, 5));
    let apart = 0.25;
    while (thinned(all, apart).length > COARSE_SHOTS) apart *= 1.5;
    attempt(thinned(all, apart), 0.1, 0.6);
    for (const [index, pass] of PASSES.entries()) {
      const near = tried
        .slice(0, pass.best)
        .flatMap((best) => targets.flatMap((target) => shotsNear(target, best, pass.tenths, 1)));
      attempt(thinned(near, pass.apart), 0.6 + index * 0.2, 0.8 + index * 0.2);
    }
  }
  const [best] = tried;
  return best && gainOf(best) > 0 ? best : null;
}
