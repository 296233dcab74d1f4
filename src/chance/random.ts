import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus, xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import type { Dice } from "./dice";

/** Plain data, kept in an activity's state so that a seed and a list of actions replay it. */
export type RandomState = readonly number[];

/** A generator for use inside one step. Put its `state()` into the state that the step returns. */
export type Chance = Dice & {
  /** From `low` up to, but not including, `high`. */
  uniform(low?: number, high?: number): number;
  /** Both ends included. */
  integer(low: number, high: number): number;
  pick<T>(items: readonly T[]): T;
  shuffled<T>(items: readonly T[]): T[];
  state(): RandomState;
};

/** FNV-1a, for seeds made from a date or a name. */
export function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index += 1)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash >>> 0;
}

export function seeded(seed: number | string): RandomState {
  const generator = xoroshiro128plus(hashOf(String(seed)) | 0);
  // A fresh xoroshiro's first outputs follow its seed closely.
  for (let turn = 0; turn < 16; turn += 1) generator.next();
  return generator.getState();
}

export function chanceFrom(state: RandomState): Chance {
  const generator = xoroshiro128plusFromState(state);
  const integer = (low: number, high: number): number => uniformInt(generator, low, high);
  return {
    integer,
    roll: (sides) => integer(1, sides),
    uniform: (low = 0, high = 1) => low + (high - low) * uniformFloat64(generator),
    pick: <T>(items: readonly T[]): T => {
      if (items.length === 0) throw new RangeError("There is nothing to pick from");
      return items[integer(0, items.length - 1)] as T;
    },
    shuffled: <T>(items: readonly T[]): T[] => {
      const pile = [...items];
      for (let last = pile.length - 1; last > 0; last -= 1) {
        const other = integer(0, last);
        [pile[last], pile[other]] = [pile[other] as T, pile[last] as T];
      }
      return pile;
    },
    state: () => generator.getState(),
  };
}
