import type { Roller } from "../../../chance/rolls";

export type Roll = { readonly coloured: number; readonly white: number; readonly original: number };

export function rollTwo(roll: Roller, name: string): Roll {
  const dice = [{ label: "Coloured die", coloured: true }, { label: "White die" }];
  const [coloured = 0, white = 0] = roll({ name, sides: 6, dice });
  return { coloured, white, original: coloured + white };
}

export const rollOne = (roll: Roller, name: string): number =>
  roll({ name, sides: 6, dice: [{ label: "Die" }] })[0] ?? 0;

/** `dice` is empty when there was a place for every candidate. */
export type Selection = { readonly dice: readonly number[]; readonly chosen: readonly boolean[] };

/** A.9, A7.301: the highest dice take the places, along with all that tie with the last of them. */
export function randomSelection(roll: Roller, candidates: readonly string[], places: number): Selection {
  if (candidates.length <= places) return { dice: [], chosen: candidates.map(() => true) };
  const dice = roll({ name: "Random Selection", sides: 6, dice: candidates.map((label) => ({ label })) });
  const lowestChosen = dice.toSorted((a, b) => b - a)[places - 1] ?? 0;
  return { dice, chosen: dice.map((die) => die >= lowestChosen) };
}
