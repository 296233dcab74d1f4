import { counted, listed } from "../../formats/words";
import type { Merged } from "./changes";

/** Leaves out the things of which there are none. */
export const tally = (counts: Readonly<Record<string, number>>): string[] =>
  Object.entries(counts).flatMap(([thing, count]) => (count > 0 ? [counted(count, thing)] : []));

export const sentences = (...parts: readonly (string | false)[]): string => parts.filter(Boolean).join(" ");

export const renamedWording = (renamed: number): string | false =>
  renamed > 0 &&
  `${renamed.toLocaleString("en")} had a name that was taken, and gained a number, such as (2).`;

export function mergedWording({ weapons, decks, renamed, refusal }: Merged): string {
  if (refusal) return refusal;
  const parts = tally({ weapon: weapons.length, deck: decks.length });
  if (parts.length === 0) return "Your armoury has all of these already.";
  return sentences(`Added ${listed(parts)} to your armoury.`, renamedWording(renamed));
}
