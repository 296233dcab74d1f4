import type { Losses, Odds } from "../../../activity/forecaster";
import type { Pile } from "../../../activity/gunnery";
import type { Order } from "../../../activity/order";
import { inReach, lineOf } from "../../../activity/order";
import { everyRoll } from "../../../chance/dice";
import type { Battlefield, Combatant } from "../../../table/battlefield";
import { modelsNear } from "../../../table/battlefield";
import { pointAt } from "../../../table/firing-line";
import type { Point } from "../../../table/plane";
import { SIDES, type Side } from "../../../table/table";
import type { Harm } from "./damage";
import { removes } from "./damage";
import type { Card, Deck } from "./deck";
import { cardsIn, sameCard } from "./pile";
import { burstOf, dieHits, hitHarm, struckBy } from "./shot";
import type { Weapon } from "./weapons";

/** The cards left to draw, each kind once, with the deck's damage table. */
export type Draws = {
  readonly kinds: readonly { readonly card: Card; readonly chance: number }[];
  readonly damageTable: Deck["damageTable"];
  /** The longest deviation among them. */
  readonly strayInches: number;
};

export function drawsOf(deck: Deck, pile: Pile): Draws {
  const cards = cardsIn(deck, pile);
  const kinds = cards
    .filter((card, index) => cards.findIndex((other) => sameCard(card, other)) === index)
    .map((card) => ({ card, chance: cards.filter((other) => sameCard(card, other)).length / cards.length }));
  const strayInches = Math.max(0, ...cards.map(({ inches = 0 }) => inches));
  return { kinds, damageTable: deck.damageTable, strayInches };
}

const lossesOf = (spread: readonly number[]): Losses => ({
  mean: spread.reduce((sum, chance, lost) => sum + chance * lost, 0),
  spread,
});

const bySide = (spreadOf: (side: Side) => readonly number[]): Odds["losses"] => ({
  blue: lossesOf(spreadOf("blue")),
  red: lossesOf(spreadOf("red")),
});

function addChance(spread: number[], lost: number, chance: number): void {
  while (spread.length <= lost) spread.push(0);
  spread[lost] = (spread[lost] ?? 0) + chance;
}

/** One card against a template set down at `placed`, which happens with the chance `share`. */
export function templateOdds(
  models: readonly Combatant[],
  order: Order<Weapon>,
  placed: Point,
  draws: Draws,
  share = 1,
): Odds {
  const near = modelsNear(models, placed, (order.weapon.blast ?? 0) / 2 + draws.strayInches);
  const { unit, model } = order.target.ref;
  const isTarget = ({ model: { ref } }: Harm): boolean => ref.unit === unit && ref.model === model;
  const spreads = { blue: [1 - share], red: [1 - share] };
  const landings = new Map<string, { at: Point; chance: number }>();
  let touchesTarget = 0;
  let removesTarget = 0;
  for (const kind of draws.kinds) {
    const chance = kind.chance * share;
    const { fell, harms } = burstOf(near, order, placed, kind.card, draws.damageTable);
    const lost = harms.filter(({ effect }) => removes(effect));
    if (harms.some(isTarget)) touchesTarget += chance;
    if (lost.some(isTarget)) removesTarget += chance;
    for (const side of SIDES)
      addChance(spreads[side], lost.filter((harm) => harm.model.side === side).length, chance);
    const fall = `${kind.card.direction} ${kind.card.inches}`;
    landings.set(fall, { at: fell, chance: chance + (landings.get(fall)?.chance ?? 0) });
  }
  return {
    touchesTarget,
    removesTarget,
    losses: bySide((side) => spreads[side]),
    landings: order.mode === "indirect" ? [...landings.values()] : [],
  };
}

/** The spread once one more thing may happen, with this chance and whatever else has. */
const withOneMore = (spread: readonly number[], chance: number): number[] =>
  [...spread, 0].map((had, count) => had * (1 - chance) + (spread[count - 1] ?? 0) * chance);

const chanceThat = (rule: Parameters<typeof everyRoll<boolean>>[0]): number =>
  everyRoll(rule).reduce((sum, { result, chance }) => sum + (result ? chance : 0), 0);

/** All the shots of a weapon that places no template. Each hit takes another model, so their fates are independent. */
function volleyOdds(field: Battlefield, order: Order<Weapon>, hitChance: number, draws: Draws): Odds {
  let hits = [1];
  for (let shot = 0; shot < order.weapon.shots; shot += 1) hits = withOneMore(hits, hitChance);
  const falls = (hitChance > 0 ? struckBy(field, order, order.weapon.shots) : []).map((model) =>
    chanceThat((dice) => removes(hitHarm(order, model, dice, draws.damageTable).effect)),
  );
  const spread = [0];
  for (const [count, chance] of hits.entries()) {
    const lost = falls.slice(0, count).reduce(withOneMore, [1]);
    for (const [models, share] of lost.entries()) addChance(spread, models, share * chance);
  }
  const touchesTarget = 1 - (hits[0] ?? 0);
  return {
    touchesTarget,
    removesTarget: touchesTarget * (falls[0] ?? 0),
    losses: bySide((side) => (side === order.target.side ? spread : [1])),
    landings: [],
  };
}

/** Exact odds of an order that `refusalOf` allows. With several templates they are for one card. */
export function oddsOf(field: Battlefield, order: Order<Weapon>, draws: Draws): Odds {
  if (order.mode === "indirect")
    return templateOdds(field.models, order, pointAt(lineOf(order), order.guess), draws);
  const hitChance = inReach(order, order.target) ? chanceThat((dice) => dieHits(order, dice.roll(6))) : 0;
  return order.ammunition === "blast"
    ? templateOdds(field.models, order, order.target, draws, hitChance)
    : volleyOdds(field, order, hitChance, draws);
}
