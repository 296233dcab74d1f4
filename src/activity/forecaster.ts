import type { Point } from "../table/plane";
import type { Side } from "../table/table";
import type { Situation } from "./gunnery";
import type { Gun } from "./order";

export type Losses = {
  readonly mean: number;
  /** The chance of losing no model, one, two and so on. Empty where only the mean is known. */
  readonly spread: readonly number[];
};

export type Odds = {
  /** That the template touches the target, duds included. For direct fire, that the target is hit. */
  readonly touchesTarget: number;
  readonly removesTarget: number;
  readonly losses: Readonly<Record<Side, Losses>>;
  /** Where indirect fire may fall. */
  readonly landings: readonly { readonly at: Point; readonly chance: number }[];
};

export type CurvePoint = { readonly guess: number } & Readonly<Record<Side, number>>;

export type LossCurve = { readonly points: readonly CurvePoint[]; readonly everyTenth: boolean };

/** The part of a `Gunnery` that gives exact odds, by running its own rules over every card or die. */
export type Forecaster<W extends Gun = Gun> = {
  /** Of an order that the rules allow. With `spot`, as if the template had been set down there. */
  odds(situation: Situation<W>, spot?: Point): Odds;
  /** Expected losses against the guess, for an indirect order. */
  curve(situation: Situation<W>): LossCurve;
  /** What the odds were counted over. */
  note(situation: Situation<W>): string;
};

/** Where a side loses most: the middle of the first run of equal losses, which best forgives a slip. */
export function peakOf({ points }: LossCurve, side: Side): CurvePoint | undefined {
  const most = Math.max(...points.map((point) => point[side]));
  const isTop = (point: CurvePoint): boolean => point[side] > most - 1e-9;
  const fromTop = points.slice(points.findIndex(isTop));
  const past = fromTop.findIndex((point) => !isTop(point));
  return most > 0 ? fromTop[Math.floor(((past < 0 ? fromTop.length : past) - 1) / 2)] : undefined;
}
