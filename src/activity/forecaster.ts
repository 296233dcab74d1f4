import type { Combatant } from "../table/battlefield";
import type { Point } from "../table/plane";
import type { Side } from "../table/table";
import type { Path, Situation } from "./gunnery";
import type { Gun } from "./order";

export type Losses = {
  readonly mean: number;
  /** The chance of losing no model, one, two and so on. Empty where only the mean is known. */
  readonly spread: readonly number[];
};

/** With a `radius`, it is anywhere on that circle about `at`. */
export type Landing = { readonly at: Point; readonly chance: number; readonly radius?: number };

export type OddsFigure = { readonly name: string } & (
  | { readonly chance: number }
  | { readonly mean: number }
);

export type Odds = {
  /** That the template touches the target, duds included. For any other shot, and where a touch is not enough, that it is hit. */
  readonly touchesTarget: number;
  readonly removesTarget: number;
  readonly losses: Readonly<Record<Side, Losses>>;
  /** Where indirect fire may fall. */
  readonly landings: readonly Landing[];
  /** All the ground that a ball may bounce over. */
  readonly path?: Path;
  /** What the game's players ask first, shown in place of `touchesTarget` and `removesTarget`. */
  readonly figures?: readonly OddsFigure[];
};

export type CurvePoint = Readonly<Record<Side, number>> & {
  readonly guess: number;
  /** In a game that counts hits: the chance to hit the target, and the expected hits on anyone. */
  readonly hits?: { readonly target: number; readonly mean: number };
};

export type LossCurve = { readonly points: readonly CurvePoint[]; readonly everyTenth: boolean };

/** The standard deviation of a player's estimates of a distance, in inches. */
export type ErrorAt = (distance: number) => number;

/** Its figures allow for the player's error. */
export type BestShot = {
  readonly target: Combatant;
  readonly guess: number;
  readonly hitsTarget: number;
  readonly enemyLosses: number;
  readonly friendlyLosses: number;
  /** False if there were too many targets to try them all. */
  readonly thorough: boolean;
};

/** The part of a `Gunnery` that gives exact odds, by running its own rules over every card or die. */
export type Forecaster<W extends Gun = Gun> = {
  /** Of an order as it stands, whether or not the rules would refuse its guess. With `spot`, as if the template had been set down there. */
  odds(situation: Situation<W>, spot?: Point): Odds;
  /** Expected losses against the guess, for an indirect order. */
  curve(situation: Situation<W>): LossCurve;
  /** What the odds were counted over. */
  note(situation: Situation<W>): string;
  /** Whether it has odds only for a weapon's own template, and not for one of any size. */
  readonly fixedTemplates?: boolean;
  /** The legal shot that is worth most, in a game where covering the most bases is no guide. It ignores the order's aim. */
  bestShot?(situation: Situation<W>, errorAt: ErrorAt): BestShot | null;
};

/** Less than this shows as 0.00, which is no peak. */
const LEAST_PEAK = 0.005;

/** Where a figure is highest: the middle of the first run of equal ones, which best forgives a slip. */
export function peakOf({ points }: LossCurve, figure: (point: CurvePoint) => number): CurvePoint | undefined {
  const most = Math.max(...points.map(figure));
  const isTop = (point: CurvePoint): boolean => figure(point) > most - 1e-9;
  const fromTop = points.slice(points.findIndex(isTop));
  const past = fromTop.findIndex((point) => !isTop(point));
  return most >= LEAST_PEAK ? fromTop[Math.floor(((past < 0 ? fromTop.length : past) - 1) / 2)] : undefined;
}
