import { chanceFrom, type RandomState } from "../../chance/random";
import { rollerOf, type WantedRoll } from "../../chance/rolls";

export type TypedDice =
  { readonly ok: true; readonly faces: readonly number[] } | { readonly ok: false; readonly message: string };

/** Reads a player's own dice, one text a die. A ten-sided die's 0 is its 10. */
export function readDice({ sides, dice }: WantedRoll, typed: readonly string[]): TypedDice {
  const faces: number[] = [];
  for (const [at, { label }] of dice.entries()) {
    const text = (typed[at] ?? "").normalize("NFKC").trim();
    const face = sides === 10 && text === "0" ? 10 : /^\d{1,2}$/.test(text) ? Number(text) : 0;
    if (face < 1 || face > sides)
      return { ok: false, message: `${label}: type a number from 1 to ${sides}.` };
    faces.push(face);
  }
  return { ok: true, faces };
}

export function throwDice(
  wanted: WantedRoll,
  random: RandomState,
): { faces: readonly number[]; random: RandomState } {
  const chance = chanceFrom(random);
  return { faces: rollerOf(chance)(wanted), random: chance.state() };
}
