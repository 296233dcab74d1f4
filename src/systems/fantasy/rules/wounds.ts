import { everyRoll } from "../../../chance/dice";
import type { Profile } from "./profile";
import type { Blow } from "./weapons";

export type Test = "wound" | "save" | "ward";

/** The least D6 that passes each test, or null where none can. */
export type Needs = Readonly<Record<Test, number | null>>;

export type Wounding = {
  readonly needs: Needs;
  /** In the order rolled. */
  readonly dice: readonly { readonly test: Test | "wounds"; readonly face: number }[];
  readonly woundsLost: number;
};

function toWound(strength: number, toughness: number): number | null {
  const lead = toughness - strength;
  return lead >= 4 ? null : Math.min(6, Math.max(2, 4 + lead));
}

/** A 1 always fails. */
const toSave = (least: number | undefined): number | null =>
  least === undefined || least > 6 ? null : Math.max(2, least);

export const needsOf = ({ strength, saveWorseBy }: Blow, { toughness, save, ward }: Profile): Needs => ({
  wound: toWound(strength, toughness),
  save: save === undefined || saveWorseBy === null ? null : toSave(save + saveWorseBy),
  ward: toSave(ward),
});

const rollsWounds = (blow: Blow, profile: Profile): boolean => blow.wounds !== "1" && profile.wounds > 1;

/** Whether the roll to wound decides everything. */
export function takesOneDie(blow: Blow, profile: Profile): boolean {
  const { wound, save, ward } = needsOf(blow, profile);
  return wound !== null && save === null && ward === null && !rollsWounds(blow, profile);
}

/** One hit. A roll that cannot succeed or is not needed takes no die, and spare wounds are lost. */
export function wound(blow: Blow, profile: Profile, d6: (test: Test | "wounds") => number): Wounding {
  const needs = needsOf(blow, profile);
  const dice: Wounding["dice"][number][] = [];
  const rolled = (test: Test | "wounds"): number => {
    const face = d6(test);
    dice.push({ test, face });
    return face;
  };
  const passes = (test: Test): boolean => {
    const least = needs[test];
    return least !== null && rolled(test) >= least;
  };
  if (!passes("wound") || passes("save") || passes("ward")) return { needs, dice, woundsLost: 0 };
  const wounds = rollsWounds(blow, profile)
    ? Math.ceil(rolled("wounds") / (blow.wounds === "D3" ? 2 : 1))
    : 1;
  return { needs, dice, woundsLost: Math.min(wounds, profile.wounds) };
}

export type HitOdds = { readonly removes: number; readonly meanWounds: number };

const known = new WeakMap<Blow, Map<number, HitOdds>>();

export function hitOdds(blow: Blow, profile: Profile): HitOdds {
  const { toughness, wounds, save = 0, ward = 0 } = profile;
  const key = ((toughness * 16 + wounds) * 16 + save) * 16 + ward;
  const found = known.get(blow)?.get(key);
  if (found) return found;
  const odds = { removes: 0, meanWounds: 0 };
  for (const { result, chance } of everyRoll((dice) => wound(blow, profile, () => dice.roll(6)).woundsLost)) {
    odds.removes += result === wounds ? chance : 0;
    odds.meanWounds += result * chance;
  }
  known.set(blow, (known.get(blow) ?? new Map<number, HitOdds>()).set(key, odds));
  return odds;
}
