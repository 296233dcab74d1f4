import { counted } from "../card-wording";
import type { Merged } from "./changes";

export const listed = (parts: readonly string[]): string => new Intl.ListFormat("en-GB").format(parts);

export const renamedWording = (renamed: number): string =>
  renamed === 0
    ? ""
    : ` ${renamed.toLocaleString("en")} had a name that was taken, and gained a number, such as (2).`;

export function mergedWording({ weapons, decks, renamed, refusal }: Merged): string {
  if (refusal) return refusal;
  const parts = [
    ...(weapons.length > 0 ? [counted(weapons.length, "weapon")] : []),
    ...(decks.length > 0 ? [counted(decks.length, "deck")] : []),
  ];
  if (parts.length === 0) return "Your armoury has all of these already.";
  return `Added ${listed(parts)} to your armoury.${renamedWording(renamed)}`;
}
