import type { Dice } from "./dice";

/** Dice that a player would throw together. */
export type WantedRoll = {
  readonly name: string;
  readonly sides: number;
  /** What each face is called, where that is not its number: a deck's cards, or an artillery die's. */
  readonly faces?: readonly string[];
  /** For a card: the faces that the app may draw. A player at a real table may have drawn any. */
  readonly left?: readonly number[];
  readonly dice: readonly { readonly label: string; readonly coloured?: boolean }[];
};

/** Gives a face for each die of the roll, in order. */
export type Roller = (wanted: WantedRoll) => readonly number[];

export const rollerOf =
  (dice: Dice): Roller =>
  ({ name, sides, dice: wanted }) =>
    wanted.map(() => dice.roll(sides, name));

export type RollResolution<T> =
  | { readonly complete: true; readonly result: T; readonly diceUsed: number }
  | { readonly complete: false; readonly wanted: WantedRoll };

class OutOfDice {
  constructor(readonly wanted: WantedRoll) {}
}

/** Runs a rule on the given faces, in order. If it needs more, the answer names the next roll. */
export function resolveRolls<T>(faces: readonly number[], rule: (roll: Roller) => T): RollResolution<T> {
  let diceUsed = 0;
  const roll: Roller = (wanted) => {
    diceUsed += wanted.dice.length;
    if (diceUsed > faces.length) throw new OutOfDice(wanted);
    return faces.slice(diceUsed - wanted.dice.length, diceUsed);
  };
  try {
    return { complete: true, result: rule(roll), diceUsed };
  } catch (thrown) {
    if (thrown instanceof OutOfDice) return { complete: false, wanted: thrown.wanted };
    throw thrown;
  }
}
