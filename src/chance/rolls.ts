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

/** `faces` are those that were used. */
export type RollResolution<T> = { readonly faces: readonly number[] } & (
  | { readonly complete: true; readonly result: T }
  | { readonly complete: false; readonly wanted: WantedRoll }
);

class OutOfDice {
  constructor(readonly wanted: WantedRoll) {}
}

/**
 * Runs a rule on the given faces, and then on `more`. When that has none, the answer names the next roll.
 * A face that its roll cannot show belongs to another deck or weapon, and is dropped with all that follow it.
 */
export function resolveRolls<T>(
  given: readonly number[],
  rule: (roll: Roller) => T,
  more?: (wanted: WantedRoll) => readonly number[] | undefined,
): RollResolution<T> {
  const faces: number[] = [];
  const left = [...given];
  const roll: Roller = (wanted) => {
    const next = left.splice(0, wanted.dice.length);
    const fits =
      next.length === wanted.dice.length && next.every((face) => face >= 1 && face <= wanted.sides);
    if (!fits) left.length = 0;
    const fallen = fits ? next : more?.(wanted);
    if (!fallen) throw new OutOfDice(wanted);
    faces.push(...fallen);
    return fallen;
  };
  try {
    return { faces, complete: true, result: rule(roll) };
  } catch (thrown) {
    if (thrown instanceof OutOfDice) return { faces, complete: false, wanted: thrown.wanted };
    throw thrown;
  }
}
