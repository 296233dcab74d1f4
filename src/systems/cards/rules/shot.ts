import type { Order } from "../../../activity/order";
import { directReach, inReach, lineOf, mayTarget } from "../../../activity/order";
import type { Dice } from "../../../chance/dice";
import { type Battlefield, type Combatant, shareSeen, survivorsOf } from "../../../table/battlefield";
import { distanceToTableEdge, type FiringLine, pointAt } from "../../../table/firing-line";
import { SLACK_INCHES } from "../../../table/footprint";
import { along, distanceBetween, type Point, turned } from "../../../table/plane";
import { SHARE_NEEDED } from "../../../table/sight";
import { blastHarms, type Harm, pierceHarm, plainHarm } from "./damage";
import { type Card, type DamageTable, DIRECTIONS } from "./deck";
import type { Weapon } from "./weapons";

export type HitRoll = { readonly die: number; readonly hits: boolean };

/** A shot up to the moment when cards are drawn or damage is worked out. */
export type Volley = {
  readonly outcome: "landed" | "out-of-reach" | "miss" | "hit";
  readonly tapeInches: number;
  readonly rolls: readonly HitRoll[];
  /** Direct fire: the models hit, in order. */
  readonly struck: readonly Combatant[];
  /** Where the template is set down, once for each card to be drawn. */
  readonly templates: readonly Point[];
};

/** One card's template, from where it was set down to where it fell. */
export type Burst = {
  readonly card: Card;
  readonly placed: Point;
  readonly fell: Point;
  readonly harms: readonly Harm[];
};

export type Damaged = { readonly bursts: readonly Burst[]; readonly harms: readonly Harm[] };

/** Where a card moves a template. Its directions are as the firer sees them. */
export function deviated(line: FiringLine, placed: Point, { direction, inches = 0 }: Card): Point {
  return direction
    ? along(placed, turned(line.direction, -45 * DIRECTIONS.indexOf(direction)), inches)
    : placed;
}

/** The rules say only to compare the die with the Shooting Skill. */
export const dieHits = ({ firer: { skill }, conventions }: Order, die: number): boolean =>
  conventions.hitsOn === "skillOrLess" ? die <= skill : die >= skill;

/** The first hit takes the target, and each further hit the nearest of its unit that is in reach and half seen. */
export function struckBy(field: Battlefield, order: Order<Weapon>, hits: number): Combatant[] {
  if (hits === 0) return [];
  const { firer, target } = order;
  const struck = [target];
  // Rounded, so that a tie in a tidy formation goes by listed order and not by the last bit.
  const gap = (model: Combatant): number => Math.round(distanceBetween(model, target) / SLACK_INCHES / 100);
  const comrades = survivorsOf(field, target.ref.unit).filter(({ ref }) => ref.model !== target.ref.model);
  for (const model of comrades.sort((a, b) => gap(a) - gap(b))) {
    if (struck.length === hits) break;
    if (mayTarget(firer, model) && inReach(order, model) && shareSeen(field, firer, model) >= SHARE_NEEDED) {
      struck.push(model);
    }
  }
  return struck;
}

/** Runs the tape out and, for direct fire, rolls all the hit dice. The order must have passed `refusalOf`. */
export function fire(field: Battlefield, order: Order<Weapon>, dice: Dice): Volley {
  const line = lineOf(order);
  const eachShot = <T>(make: () => T): T[] => Array.from({ length: order.weapon.shots }, make);
  if (order.mode === "indirect") {
    const templates = eachShot(() => pointAt(line, order.guess));
    return { outcome: "landed", tapeInches: order.guess, rolls: [], struck: [], templates };
  }
  const tapeInches = directReach(order.weapon) ?? distanceToTableEdge(line, field.size);
  if (!inReach(order, order.target))
    return { outcome: "out-of-reach", tapeInches, rolls: [], struck: [], templates: [] };
  const rolls = eachShot(() => dice.roll(6, "to hit")).map((die) => ({ die, hits: dieHits(order, die) }));
  const struck = struckBy(field, order, rolls.filter(({ hits }) => hits).length);
  const templates = order.ammunition === "blast" ? struck.map(({ x, y }) => ({ x, y })) : [];
  return { outcome: struck.length > 0 ? "hit" : "miss", tapeInches, rolls, struck, templates };
}

/** One card against one template. Direct fire ignores the card's hit or deviation. */
export function burstOf(
  models: readonly Combatant[],
  order: Order<Weapon>,
  placed: Point,
  card: Card,
  table: DamageTable,
): Burst {
  const { blast, power } = order.weapon;
  const fell = order.mode === "indirect" ? deviated(lineOf(order), placed, card) : placed;
  const template = { x: fell.x, y: fell.y, diameter: blast ?? 0 };
  return { card, placed, fell, harms: blastHarms(models, template, card.damage, power, table) };
}

/** A hit that places no template. */
export const hitHarm = (
  { ammunition, weapon }: Order<Weapon>,
  model: Combatant,
  dice: Dice,
  table: DamageTable,
): Harm =>
  ammunition === "ap"
    ? pierceHarm(model, weapon.penetration ?? 0, dice)
    : plainHarm(model, weapon.power, table);

/** Each template draws its card, and each other hit works out its damage. */
export function damage(
  field: Battlefield,
  order: Order<Weapon>,
  fired: Volley,
  table: DamageTable,
  dice: Dice,
  drawCard: () => Card,
): Damaged {
  if (order.ammunition !== "blast") {
    return { bursts: [], harms: fired.struck.map((model) => hitHarm(order, model, dice, table)) };
  }
  const bursts = fired.templates.map((placed) => burstOf(field.models, order, placed, drawCard(), table));
  return { bursts, harms: bursts.flatMap((burst) => burst.harms) };
}
