import type { Hex } from "../../../table/hexes";

/**
 * A corner of the hex, from 0 to 5: 0 is to the right, and each step is 60° clockwise seen from above. A Gun that
 * is set up between two corners has a fraction, and takes either with its first shot. So whatever is in front of
 * the model is in its arc.
 */
export type Facing = number;

const wrapped = (facing: number): Facing => ((facing % 6) + 6) % 6;

/** A model within 3° of a corner faces it. */
export const facingOf = (rotation: number): Facing =>
  (((Math.round(-(rotation + 90) / 6) % 60) + 60) % 60) / 10;

export const rotationOf = (facing: Facing): number => -60 * facing - 90;

/** C3.2: the arc reaches 30° to each side, and a hex on its edge is inside. */
function covers(facing: Facing, from: Hex, to: Hex): boolean {
  let [q, r] = [to[0] - from[0], to[1] - from[1]];
  // Turn the target back to facing 0, whose arc lies between the hex rows [1, -1] and [1, 0].
  for (let step = 0; step < facing; step += 1) [q, r] = [q + r, -q];
  return r <= 0 && q + r >= 0;
}

/** The fewest steps that bring the target into the arc, and the facing after them. */
export function turnToward(facing: Facing, from: Hex, to: Hex): { steps: number; facing: Facing } {
  const turnFrom = (corner: number): { steps: number; facing: Facing } => {
    const turn = [0, 1, -1, 2, -2].find((steps) => covers(wrapped(corner + steps), from, to)) ?? 3;
    return { steps: Math.abs(turn), facing: wrapped(corner + turn) };
  };
  const [one, other] = [turnFrom(Math.floor(facing)), turnFrom(Math.ceil(facing))];
  return other.steps < one.steps ? other : one;
}
