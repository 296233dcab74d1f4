import { counted } from "../../../formats/words";
import { fallWords } from "../../../systems/cards/play/card-wording";
import { type Card, DIRECTIONS } from "../../../systems/cards/rules/deck";
import type { Lengths } from "../../../table/lengths";
import { middleOf, type Point, turned } from "../../../table/plane";

/** Inches from where the template was placed: y is long, and x is to the firer's right. */
export type Fall = Point & { readonly cards: number; readonly words: string };

export type DeckFall = {
  readonly falls: readonly Fall[];
  /** The radii of the plot's rings, in inches. The last holds every fall. */
  readonly rings: readonly number[];
  readonly summary: string;
};

const MOST_RINGS = 4;
/** In the player's unit. */
const RING_STEPS = [1, 2, 3, 5, 10, 20, 50];
/** Less would show as zero. */
const LEAST_LEAN_INCHES = 0.05;

const offsetOf = ({ direction, inches = 0 }: Card): Point =>
  direction ? turned({ x: 0, y: inches }, -45 * DIRECTIONS.indexOf(direction)) : { x: 0, y: 0 };

function summaryOf(cards: readonly Card[], { distance }: Lengths): string {
  if (cards.length === 0) return "No cards yet.";
  const hits = cards.filter((card) => !card.direction).length;
  const start = `${counted(cards.length, "card")}, of which ${hits} ${hits === 1 ? "does" : "do"} not deviate.`;
  if (hits === cards.length) return start;
  const moved = cards.reduce((sum, { inches = 0 }) => sum + inches, 0) / cards.length;
  const { x, y } = middleOf(cards.map(offsetOf));
  const leans = [
    Math.abs(y) >= LEAST_LEAN_INCHES && `${distance(Math.abs(y))} ${y > 0 ? "long" : "short"}`,
    Math.abs(x) >= LEAST_LEAN_INCHES && `${distance(Math.abs(x))} ${x > 0 ? "right" : "left"}`,
  ].filter(Boolean);
  const lean = leans.length > 0 ? `The deck leans ${leans.join(" and ")}.` : "The deck is evenly balanced.";
  return `${start} The average card moves the template ${distance(moved)}. ${lean}`;
}

export function deckFall(cards: readonly Card[], lengths: Lengths): DeckFall {
  const falls = new Map<string, Fall>();
  for (const card of cards) {
    const words = fallWords(card, lengths);
    falls.set(words, { ...offsetOf(card), words, cards: (falls.get(words)?.cards ?? 0) + 1 });
  }
  const farthest = cards.reduce((most, { inches = 0 }) => Math.max(most, inches), 2);
  const step =
    RING_STEPS.map((figure) => figure / lengths.perInch).find((inches) => inches * MOST_RINGS >= farthest) ??
    farthest;
  const rings = Array.from({ length: Math.ceil(farthest / step - 1e-9) }, (_, at) => (at + 1) * step);
  return { falls: [...falls.values()], rings, summary: summaryOf(cards, lengths) };
}
