import type { Pile } from "../../../activity/gunnery";
import type { Card, Deck } from "./deck";

export const fullPile = (deck: Deck): Pile => deck.cards.map((_, index) => index);

export function cardAt(deck: Deck, index: number): Card {
  const card = deck.cards[index];
  if (!card) throw new RangeError(`The deck has no card ${index}`);
  return card;
}

export const cardsIn = (deck: Deck, pile: Pile): Card[] => pile.map((index) => cardAt(deck, index));

export const sameCard = (a: Card, b: Card): boolean =>
  a.damage === b.damage && a.direction === b.direction && a.inches === b.inches && a.text === b.text;

/**
 * The pile once this card is drawn, all reshuffled the moment none is left. A card that is no longer in it
 * was drawn at a real table, whose deck must have been reshuffled.
 */
export function pileWithout(deck: Deck, pile: Pile, card: Card): Pile {
  const matches = (index: number): boolean => sameCard(cardAt(deck, index), card);
  const from = pile.some(matches) ? pile : fullPile(deck);
  const drawn = from.find(matches);
  const left = from.filter((index) => index !== drawn);
  return left.length > 0 ? left : fullPile(deck);
}
