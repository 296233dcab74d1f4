import type { Pile } from "../../../activity/gunnery";
import type { Card, Deck } from "./deck";
import { cardsIn, sameCard } from "./pile";

/** The cards that may be drawn, each kind once, with the deck's damage table. */
export type Draws = {
  /** `left` of a kind are in the pile, and `inDeck` come back with a reshuffle. */
  readonly kinds: readonly { readonly card: Card; readonly left: number; readonly inDeck: number }[];
  readonly left: number;
  readonly inDeck: number;
  readonly damageTable: Deck["damageTable"];
  /** The longest deviation among them. */
  readonly strayInches: number;
};

export function drawsOf(deck: Deck, pile: Pile): Draws {
  const count = (cards: readonly Card[], card: Card): number =>
    cards.filter((other) => sameCard(card, other)).length;
  const kinds = deck.cards
    .filter((card, index) => deck.cards.findIndex((other) => sameCard(card, other)) === index)
    .map((card) => ({ card, left: count(cardsIn(deck, pile), card), inDeck: count(deck.cards, card) }));
  const strayInches = Math.max(0, ...deck.cards.map(({ inches = 0 }) => inches));
  return { kinds, left: pile.length, inDeck: deck.cards.length, damageTable: deck.damageTable, strayInches };
}

/** For one draw, the kinds of card that would do a thing, as indexes into `kinds`. */
export type Wanted = ReadonlySet<number>;

/** Within one pass through the deck. Kinds that count alike for every draw are taken together. */
function chanceOfNone(counts: readonly number[], draws: readonly Wanted[]): number {
  const alike = new Map<string, { kind: number; count: number }>();
  const distinct = [...new Set(draws)];
  for (const [kind, count] of counts.entries()) {
    const key = distinct.map((wanted) => Number(wanted.has(kind))).join("");
    alike.set(key, { kind, count: count + (alike.get(key)?.count ?? 0) });
  }
  const groups = [...alike.values()];
  const cards = counts.reduce((sum, count) => sum + count, 0);
  const known = new Map<string, number>();
  const from = (drawn: number, left: readonly number[]): number => {
    const wanted = draws[drawn];
    if (!wanted) return 1;
    const chance =
      known.get(left.join()) ??
      groups.reduce((sum, { kind }, group) => {
        const count = left[group] ?? 0;
        if (count === 0 || wanted.has(kind)) return sum;
        return sum + (count / (cards - drawn)) * from(drawn + 1, left.with(group, count - 1));
      }, 0);
    known.set(left.join(), chance);
    return chance;
  };
  return from(
    0,
    groups.map(({ count }) => count),
  );
}

/** The chance that any of these draws, made in turn, is a card that is wanted of it. */
export function chanceOfAny({ kinds, left, inDeck }: Draws, draws: readonly Wanted[]): number {
  // A card that nothing is wanted of may as well be drawn last, within its pass.
  const pass = (from: number, cards: number): Wanted[] =>
    draws.slice(from, from + cards).filter(({ size }) => size > 0);
  let none = chanceOfNone(
    kinds.map((kind) => kind.left),
    pass(0, left),
  );
  for (let from = left; from < draws.length; from += inDeck)
    none *= chanceOfNone(
      kinds.map((kind) => kind.inDeck),
      pass(from, inDeck),
    );
  return 1 - none;
}
