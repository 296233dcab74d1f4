import { counted } from "../card-wording";
import type { Merged } from "./changes";
import type { ImportPlan } from "./import-plan";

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

export function importedWording({ adding, replacing }: ImportPlan, leftOut: number): string {
  return [
    adding.length > 0 && `Added ${counted(adding.length, "weapon")}.`,
    replacing.length > 0 && `Replaced ${counted(replacing.length, "weapon")}.`,
    leftOut > 0 && `Left out ${counted(leftOut, "row")} that needed correcting.`,
  ]
    .filter(Boolean)
    .join(" ");
}
