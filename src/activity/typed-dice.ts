import { chanceFrom, type RandomState } from "../chance/random";
import { rollerOf, type WantedRoll } from "../chance/rolls";
import { type Reading, read, refused } from "../formats/reading";

/** Reads a player's own dice, one text a die. A ten-sided die's 0 is its 10. */
export function readDice({ sides, dice }: WantedRoll, typed: readonly string[]): Reading<number[]> {
  const faces: number[] = [];
  for (const [at, { label }] of dice.entries()) {
    const text = (typed[at] ?? "").normalize("NFKC").trim();
    const face = sides === 10 && text === "0" ? 10 : /^\d{1,2}$/.test(text) ? Number(text) : 0;
    if (face < 1 || face > sides) return refused(`${label}: type a number from 1 to ${sides}.`);
    faces.push(face);
  }
  return read(faces);
}

export function throwDice(
  wanted: WantedRoll,
  random: RandomState,
): { faces: readonly number[]; random: RandomState } {
  const chance = chanceFrom(random);
  return { faces: rollerOf(chance)(wanted), random: chance.state() };
}
