import type { LossCurve, Losses, Odds } from "../../../activity/forecaster";
import { distanceToTableEdge } from "../../../table/firing-line";
import { clamp } from "../../../table/plane";
import type { Side } from "../../../table/table";
import { seenAlong } from "./ball";
import { type Aim, BALL_FALLS, FURTHEST_STRAY, isTarget, type Peril, STRAYS, sweep } from "./sweep";

/** For each chance of being removed, how many models each fall puts at that risk. */
type Toll = Map<number, Uint16Array>;

/** Once the shot has fallen, each model's fate is its own. Falls that take a like toll are counted together. */
function lossesOf(toll: Toll, chances: readonly number[]): Losses {
  const kinds = [...toll];
  // Each risk in turn splits the groups of falls that were alike so far.
  const groups = new Uint32Array(chances.length);
  for (const [, counts] of kinds) {
    const split = new Map<number, number>();
    for (let fall = 0; fall < groups.length; fall += 1) {
      const key = (counts[fall] ?? 0) * groups.length + (groups[fall] ?? 0);
      const group = split.get(key) ?? fall;
      if (group === fall) split.set(key, fall);
      groups[fall] = group;
    }
  }
  const shares = new Float64Array(chances.length);
  groups.forEach((group, fall) => {
    shares[group] = (shares[group] ?? 0) + (chances[fall] ?? 0);
  });
  const spread = [1];
  shares.forEach((share, fall) => {
    if (share === 0) return;
    const lost = [share];
    for (const [risk, counts] of kinds) {
      for (let model = 0; model < (counts[fall] ?? 0); model += 1) {
        lost.push(0);
        for (let count = lost.length - 1; count >= 0; count -= 1)
          lost[count] = (lost[count] ?? 0) * (1 - risk) + (count > 0 ? (lost[count - 1] ?? 0) * risk : 0);
      }
    }
    lost.forEach((chance, count) => {
      spread[count] = (spread[count] ?? 0) + chance - (count === 0 ? share : 0);
    });
  });
  return { mean: spread.reduce((sum, chance, count) => sum + chance * count, 0), spread };
}

export type ShotOdds = Omit<Odds, "landings"> & { readonly meanHits: number; readonly meanWounds: number };

/** Exact, over every roll, misfires included. A machine that its own misfire destroys is not among the losses. */
export function oddsOf(aim: Aim, guess: number): ShotOdds {
  const sums = { touchesTarget: 0, removesTarget: 0, meanHits: 0, meanWounds: 0 };
  const chances = (aim.order.weapon.blast === null ? BALL_FALLS : STRAYS).map(({ chance }) => chance);
  const tolls: Record<Side, Toll> = { blue: new Map(), red: new Map() };
  const perils: { peril: Peril; chance: number }[] = [];
  sweep(aim, { first: guess, step: 1, count: 1 }, (peril) => {
    const toll = tolls[peril.model.side];
    const counts = toll.get(peril.removes) ?? new Uint16Array(chances.length);
    toll.set(peril.removes, counts);
    const sum = { peril, chance: 0 };
    perils.push(sum);
    return (_, fall, chance) => {
      sum.chance += chance;
      counts[fall] = (counts[fall] ?? 0) + 1;
    };
  });
  for (const { peril, chance } of perils) {
    sums.meanHits += chance * peril.hit;
    sums.meanWounds += chance * peril.meanWounds;
    if (!isTarget(aim.order, peril.model)) continue;
    sums.touchesTarget += chance * peril.hit;
    sums.removesTarget += chance * peril.removes;
  }
  return { ...sums, losses: { blue: lossesOf(tolls.blue, chances), red: lossesOf(tolls.red, chances) } };
}

/** Checks of a base against a template. Past this the points are spaced more widely, and each is still exact. */
const EFFORT = 1_500_000;

/** In tenths of an inch. */
function strideOf({ field, line, order: { weapon } }: Aim): number {
  if (weapon.blast === null) return 1;
  const inLane = field.models.filter((model) => {
    const { long, right } = seenAlong(line, model);
    return Math.abs(right) < FURTHEST_STRAY && long > -FURTHEST_STRAY;
  });
  const checksEach = (STRAYS.length / (2 * FURTHEST_STRAY)) * (weapon.blast + 1) ** 2 * 10;
  return [1, 2, 5, 10].find((stride) => (inLane.length * checksEach) / stride <= EFFORT) ?? 20;
}

/** From the least guess to the greatest, or to where no shot can fall on the table. */
export function curveOf(aim: Aim): LossCurve {
  const { field, line, order } = aim;
  const { minRange, maxRange, blast } = order.weapon;
  const stride = strideOf(aim);
  const first = minRange || stride / 10;
  const past = blast === null ? 0 : FURTHEST_STRAY + blast / 2;
  const last = clamp(Math.ceil(distanceToTableEdge(line, field.size) + past), first, maxRange);
  const count = Math.floor(Math.round((last - first) * 10) / stride) + 1;
  const points = Array.from({ length: count }, (_, index) => ({
    guess: Math.round(first * 10 + index * stride) / 10,
    ...{ blue: 0, red: 0, hits: { target: 0, mean: 0 } },
  }));
  sweep(aim, { first, step: stride / 10, count }, ({ model, hit, removes }) => (guess, _, chance) => {
    const point = points[guess];
    if (!point) return;
    point[model.side] += chance * removes;
    point.hits.mean += chance * hit;
    if (isTarget(order, model)) point.hits.target += chance * hit;
  });
  return { points, everyTenth: stride === 1 };
}
