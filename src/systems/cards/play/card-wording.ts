import { formatSize } from "../../../table/length";
import type { Card, Effect } from "../rules/deck";
import type { FireType, Weapon } from "../rules/weapons";

export const FIRE_TYPE_WORDS: Readonly<Record<FireType, string>> = {
  D: "direct fire only",
  I: "indirect fire only",
  DI: "direct or indirect fire",
};

export const EFFECT_WORDS: Readonly<Record<Effect, string>> = {
  none: "unharmed",
  pinned: "pinned",
  immobilised: "immobilised",
  casualty: "a casualty",
  destroyed: "destroyed",
};

export const fallWords = ({ direction, inches = 0 }: Card): string =>
  direction ? `${formatSize(inches)} ${direction.replace("-", " and ")}` : "Hit";

export const cardWords = (card: Card): string =>
  [card.damage || card.direction ? fallWords(card) : "", card.damage, card.text].filter(Boolean).join(", ");

export function weaponFigures({
  minRange,
  maxRange,
  directRange,
  blast,
  power,
  penetration,
  shots,
}: Weapon): string {
  const most = maxRange === null ? "unlimited" : formatSize(maxRange);
  return [
    `Range ${minRange > 0 ? `${formatSize(minRange)} to ${most}` : most}`,
    directRange !== undefined && `direct ${formatSize(directRange)}`,
    blast !== null && `blast ${formatSize(blast)}`,
    `power ${power}`,
    penetration !== null && `penetration ${penetration}`,
    shots > 1 && `${shots} shots`,
  ]
    .filter(Boolean)
    .join(", ");
}

/** Inches first, as players think. */
export function missWords(guess: number, distance: number): string {
  const gap = Math.abs(guess - distance).toFixed(1);
  return gap === "0.0" ? "spot on" : `${gap}″ ${guess < distance ? "short" : "long"}`;
}
