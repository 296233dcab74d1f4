import type { Roller } from "../../../chance/rolls";

export const D10 = 10;

/** One die for each label. */
export const rollD10s = (roll: Roller, name: string, labels: readonly string[]): readonly number[] =>
  labels.length === 0 ? [] : roll({ name, sides: D10, dice: labels.map((label) => ({ label })) });

export function rollD10(roll: Roller, name: string): number {
  const [face] = rollD10s(roll, name, ["Die"]);
  if (face === undefined) throw new RangeError(`No die was rolled for ${name}`);
  return face;
}
