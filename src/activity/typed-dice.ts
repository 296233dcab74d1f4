import { chanceFrom, type RandomState } from "../chance/random";
import { rollerOf, type WantedRoll } from "../chance/rolls";
import { type Reading, read, refused } from "../formats/reading";

/** A ten-sided die shows its 10 as 0, and a bearing of 0° is one of 360°. */
const SIDES_WITH_A_ZERO = [10, 360];

/** Reads a player's own dice, one text a die. A named face is given by its number, counted from 1. */
export function readDice(
  { sides, dice, faces: names }: WantedRoll,
  typed: readonly string[],
): Reading<number[]> {
  const faces: number[] = [];
  for (const [at, { label }] of dice.entries()) {
    const digits = /^(\d+)\s*°?$/.exec((typed[at] ?? "").normalize("NFKC").trim())?.[1];
    const face = Number(digits) === 0 && SIDES_WITH_A_ZERO.includes(sides) ? sides : Number(digits ?? 0);
    if (face < 1 || face > sides)
      return refused(`${label}: ${names ? "choose one" : `type a number from 1 to ${sides}`}.`);
    faces.push(face);
  }
  return read(faces);
}

/** What a chooser offers. Faces of one name, such as like cards, are listed once. */
export const namedFaces = (names: readonly string[]): { face: number; name: string }[] =>
  [...new Set(names)].map((name) => ({ face: names.indexOf(name) + 1, name }));

export function throwDice(
  wanted: WantedRoll,
  random: RandomState,
): { faces: readonly number[]; random: RandomState } {
  const chance = chanceFrom(random);
  return { faces: rollerOf(chance)(wanted), random: chance.state() };
}
