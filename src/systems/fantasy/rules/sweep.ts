import type { Order } from "../../../activity/order";
import { everyRoll, type Weighted } from "../../../chance/dice";
import { rollerOf } from "../../../chance/rolls";
import type { Battlefield, Combatant } from "../../../table/battlefield";
import type { FiringLine } from "../../../table/firing-line";
import { type Footprint, outerRadius, SLACK_INCHES } from "../../../table/footprint";
import { type Point, turned } from "../../../table/plane";
import { type BallDice, laneOf, pathOf, rollBall, seenAlong } from "./ball";
import type { Profiles } from "./profile";
import { blowAt, PARTIAL_HIT, type Place, placeUnder, rollTemplate, scattered } from "./template";
import type { Weapon } from "./weapons";
import { hitOdds } from "./wounds";

/** The guesses `first`, `first + step` and so on. */
export type Guesses = { readonly first: number; readonly step: number; readonly count: number };

/** What becomes of a model once the shot has fallen on it. */
export type Peril = {
  readonly model: Combatant;
  readonly hit: number;
  readonly removes: number;
  readonly meanWounds: number;
};

/** Told of each fall of each guess that puts its model in one peril. `guess` and `fall` are indexes. */
type Tally = (guess: number, fall: number, chance: number) => void;

export type Visit = (peril: Peril) => Tally;

export type Aim = {
  readonly field: Battlefield;
  readonly order: Order<Weapon>;
  readonly profiles: Profiles;
  readonly line: FiringLine;
};

function perilOf({ order, profiles }: Aim, model: Combatant, place: Place): Peril {
  const hit = place === "partial" ? (7 - PARTIAL_HIT) / 6 : 1;
  const { removes, meanWounds } = hitOdds(blowAt(order.weapon, place), profiles(model));
  return { model, hit, removes: hit * removes, meanWounds: hit * meanWounds };
}

/** Every way that a cannon's dice can fall, but for a misfire. */
export const BALL_FALLS: readonly Weighted<BallDice>[] = everyRoll((dice) =>
  rollBall(rollerOf(dice)),
).flatMap(({ result, chance }) => (result ? [{ result, chance }] : []));

export function sweepBall(aim: Aim, { first, step, count }: Guesses, visit: Visit): void {
  const lane = laneOf(aim.field, aim.line, aim.order.weapon.edition);
  const tallies = new Map(lane.crossings.map(({ model }) => [model, visit(perilOf(aim, model, "whole"))]));
  for (let guess = 0; guess < count; guess += 1) {
    BALL_FALLS.forEach(({ result, chance }, fall) => {
      for (const model of pathOf(lane, first + guess * step, result).hit)
        tallies.get(model)?.(guess, fall, chance);
    });
  }
}

/** Where the template ends, from where it was set down: x is to the firer's right, and y is long. */
export type Stray = Point & { readonly inches: number; readonly bearing: number; readonly chance: number };

function everyStray(): Stray[] {
  const strays = new Map<string, Stray>();
  for (const { result, chance } of everyRoll((dice) => rollTemplate(rollerOf(dice)))) {
    if (result.artillery === "misfire") continue;
    const { x, y } = scattered({ x: 0, y: 0 }, { direction: { x: 0, y: 1 } }, result);
    const [inches, bearing] = result.bearing === null ? [0, 0] : [result.artillery, result.bearing];
    const key = `${inches} ${bearing}`;
    strays.set(key, { x, y, inches, bearing, chance: chance + (strays.get(key)?.chance ?? 0) });
  }
  return [...strays.values()];
}

/** Every way that a template can fall, but for a misfire. */
export const STRAYS: readonly Stray[] = everyStray();

export const FURTHEST_STRAY = Math.max(...STRAYS.map(({ inches }) => inches));

const ROW_INCHES = 1;
const rowOf = (y: number): number => Math.floor((y + FURTHEST_STRAY + ROW_INCHES) / ROW_INCHES);

type Numbered = Point & { readonly chance: number; readonly fall: number };

/** Strays in rows from short to long, each from left to right, so that those near a model are soon found. */
export type StrayRows = { readonly count: number; readonly rows: readonly (readonly Numbered[])[] };

export function inRows(strays: readonly Stray[]): StrayRows {
  const numbered = strays.map(({ x, y, chance }, fall) => ({ x, y, chance, fall })).sort((a, b) => a.x - b.x);
  const rows = Array.from({ length: rowOf(FURTHEST_STRAY) + 1 }, (_, row) =>
    numbered.filter(({ y }) => rowOf(y) === row),
  );
  return { count: strays.length, rows };
}

const EVERY_STRAY = inRows(STRAYS);

function firstRightOf(row: readonly Numbered[], x: number): number {
  let low = 0;
  let high = row.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((row[middle] as Numbered).x < x) low = middle + 1;
    else high = middle;
  }
  return low;
}

/**
 * The squared distances from a base's centre between which a template cuts the largest circle inside the base,
 * and is centred off it. Most near falls are of that kind, and need no closer look.
 */
function surelyPartial(radius: number, base: Footprint): [from: number, to: number] {
  const inner = Math.min(base.width, base.depth) / 2 - 1e-6;
  return [Math.max(outerRadius(base) + 1e-6, radius - inner) ** 2, (radius + inner) ** 2];
}

/**
 * It takes one model at a time, and only the falls that come near it. Each is put to the rule in the base's own
 * frame, which saves turning the base for every one of them.
 */
export function sweepTemplate(aim: Aim, guesses: Guesses, visit: Visit, strays = EVERY_STRAY): void {
  const { first, step, count } = guesses;
  const { field, line, order } = aim;
  const template = { x: 0, y: 0, diameter: order.weapon.blast ?? 0 };
  const span = (count - 1) * step;
  const centres = new Uint8Array(count * strays.count);
  for (const model of field.models) {
    const { long, right } = seenAlong(line, model);
    const reach = template.diameter / 2 + outerRadius(model.footprint) + SLACK_INCHES;
    const beyond = Math.max(0, first - long, long - first - span);
    if (beyond ** 2 + right ** 2 > (reach + FURTHEST_STRAY) ** 2) continue;
    const { shape, width, depth, rotation } = model.footprint;
    const base = { x: 0, y: 0, rotation: 0, shape, width, depth };
    const ahead = turned(line.direction, -rotation);
    const [surelyFrom, surelyTo] = surelyPartial(template.diameter / 2, base);
    let centre: Tally | undefined;
    let whole: Tally | undefined;
    let partial: Tally | undefined;
    const lastRow = Math.min(strays.rows.length - 1, rowOf(long - first + reach));
    for (let index = Math.max(0, rowOf(long - first - span - reach)); index <= lastRow; index += 1) {
      const row = strays.rows[index] ?? [];
      for (let at = firstRightOf(row, right - reach); at < row.length; at += 1) {
        const { x, y, fall, chance } = row[at] as Numbered;
        const aside = x - right;
        if (aside > reach) break;
        const level = long - y - first;
        const half = Math.sqrt(Math.max(0, reach * reach - aside * aside));
        let guess = level > half ? Math.ceil((level - half) / step) : 0;
        for (; guess < count && guess * step <= level + half; guess += 1) {
          const past = guess * step - level;
          template.x = past * ahead.x + aside * ahead.y;
          template.y = past * ahead.y - aside * ahead.x;
          const slot = fall * count + guess;
          const apart = past * past + aside * aside;
          const isSure = apart > surelyFrom && apart < surelyTo;
          const place = isSure ? "partial" : placeUnder(template, base, centres[slot] === 1);
          if (place === "partial") {
            partial ??= visit(perilOf(aim, model, place));
            partial(guess, fall, chance);
          } else if (place === "whole") {
            whole ??= visit(perilOf(aim, model, place));
            whole(guess, fall, chance);
          } else if (place === "centre") {
            centres[slot] = 1;
            centre ??= visit(perilOf(aim, model, place));
            centre(guess, fall, chance);
          }
        }
      }
    }
  }
}

export const sweep = (aim: Aim, guesses: Guesses, visit: Visit): void =>
  (aim.order.weapon.blast === null ? sweepBall : sweepTemplate)(aim, guesses, visit);

export const isTarget = ({ target }: Order, { ref }: Combatant): boolean =>
  ref.unit === target.ref.unit && ref.model === target.ref.model;
