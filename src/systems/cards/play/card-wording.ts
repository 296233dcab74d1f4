import type { TrayCard } from "../../../activity/tray";
import type { Lengths } from "../../../table/lengths";
import type { Card, Effect } from "../rules/deck";
import { DAMAGES, DIRECTIONS } from "../rules/deck";
import type { Weapon } from "../rules/weapons";

export const EFFECT_WORDS: Readonly<Record<Effect, string>> = {
  none: "unharmed",
  pinned: "pinned",
  immobilised: "immobilised",
  casualty: "a casualty",
  destroyed: "destroyed",
};

export const fallWords = ({ direction, inches = 0 }: Card, lengths: Lengths): string =>
  direction ? `${lengths.size(inches)} ${direction.replace("-", " and ")}` : "Hit";

export const cardWords = (card: Card, lengths: Lengths): string =>
  [card.damage || card.direction ? fallWords(card, lengths) : "", card.damage, card.text]
    .filter(Boolean)
    .join(", ");

export function cardFace(card: Card, lengths: Lengths): TrayCard {
  const { damage, direction, text } = card;
  const bearing = direction ? DIRECTIONS.indexOf(direction) * 45 : null;
  return {
    label: cardWords(card, lengths),
    fall: damage || direction ? { words: fallWords(card, lengths), bearing } : null,
    damage: damage ? { name: damage, strength: DAMAGES.indexOf(damage), most: DAMAGES.length - 1 } : null,
    text,
  };
}

export function weaponFigures(
  { minRange, maxRange, directRange, blast, power, penetration, shots }: Weapon,
  { size, exact }: Lengths,
): string {
  const most = maxRange === null ? "unlimited" : exact(maxRange);
  return [
    `Range ${minRange > 0 ? `${exact(minRange)} to ${most}` : most}`,
    directRange !== undefined && `direct ${exact(directRange)}`,
    blast !== null && `blast ${size(blast)}`,
    `power ${power}`,
    penetration !== null && `penetration ${penetration}`,
    shots > 1 && `${shots} shots`,
  ]
    .filter(Boolean)
    .join(", ");
}
