import type { Terrain } from "./board";
import { type Modifier, modifiersFrom, totalOf } from "./modifiers";
import { isLight, isMedium, type Mortar } from "./mortars";
import type { Roll } from "./rolls";
import type { InfantryKind } from "./units";

export type FirePhase = "prep" | "defensive" | "advancing";

/** The mortar's end of one shot. */
export type Firing = {
  readonly mortar: Mortar;
  readonly firer: InfantryKind;
  readonly pinned: boolean;
  readonly spotted: boolean;
  readonly spotterPinned: boolean;
  /** The modifier of a leader in the mortar's hex. */
  readonly leader: number;
  /** The 60° steps that would bring the target into a Gun's covered arc. */
  readonly turn: number;
  readonly firerTerrain: Terrain;
  readonly phase: FirePhase;
  readonly opportunityFire: boolean;
};

/** A21.13 */
export const isNonQualified = ({ mortar, firer }: Firing): boolean =>
  !isLight(mortar) && (firer === "squad" || firer === "halfSquad");

/** C9.2 */
export const leaderApplies = ({ mortar, firer }: Pick<Firing, "mortar" | "firer">): boolean =>
  isLight(mortar) && firer !== "smc";

/** C9.3: a pinned spotter pins the crew, for the shots that it spots. */
export const isPinnedShot = ({ pinned, spotted, spotterPinned }: Firing): boolean =>
  pinned || (spotted && spotterPinned);

/** C9.2: a light mortar has no covered arc. */
export const stepsTurned = ({ mortar, turn }: Pick<Firing, "mortar" | "turn">): number =>
  isLight(mortar) ? 0 : turn;

/** A7.25 */
export const isHurried = ({ phase, opportunityFire }: Firing): boolean =>
  phase === "advancing" && !opportunityFire;

export type Adjusted = { readonly value: number; readonly modifiers: readonly Modifier[] };

export function rateOfFire(firing: Firing): Adjusted {
  const { mortar } = firing;
  const [lost] = modifiersFrom(
    [firing.firer === "smc", "Lone SMC", -mortar.rof, "C9.2"],
    [isPinnedShot(firing), "Pinned", -mortar.rof, firing.pinned ? "A7.81" : "C9.3"],
    [isHurried(firing), "Advancing Fire", -mortar.rof, "C5.2"],
  );
  const modifiers = lost
    ? [lost]
    : modifiersFrom(
        [firing.spotted, "Spotted fire", -1, "C9.31"],
        [isNonQualified(firing), "Non-qualified firer", -1, "A21.13"],
        [stepsTurned(firing) > 0 && !isMedium(mortar), "Gun turns", -1, "C2.5"],
      );
  return { value: Math.max(0, mortar.rof + totalOf(modifiers)), modifiers };
}

export function breakdownNumber(firing: Firing): Adjusted {
  const modifiers = modifiersFrom([isNonQualified(firing), "Non-qualified firer", -2, "A21.13"]);
  return { value: firing.mortar.breakdown + totalOf(modifiers), modifiers };
}

export type Aftermath = {
  readonly mortarState: "ready" | "malfunctioned" | "destroyed";
  readonly mayFireAgain: boolean;
};

/** What the To Hit roll does to the mortar: A9.7, A.11, C2.24. */
export function aftermathOf(firing: Firing, { coloured, original }: Roll): Aftermath {
  if (original < breakdownNumber(firing).value)
    return { mortarState: "ready", mayFireAgain: coloured <= rateOfFire(firing).value };
  const destroyed = isNonQualified(firing) && original >= firing.mortar.breakdown;
  return { mortarState: destroyed ? "destroyed" : "malfunctioned", mayFireAgain: false };
}
