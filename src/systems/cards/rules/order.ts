import { type FiringLine, firingLine, type TapeStart } from "../../../table/firing-line";
import { contains, SLACK_INCHES } from "../../../table/footprint";
import { type Battlefield, type Combatant, shareSeen } from "./battlefield";
import type { Weapon } from "./weapons";

export type Mode = "direct" | "indirect";

/** `plain` is for a weapon with neither a blast nor a penetration. */
export type Ammunition = "blast" | "ap" | "plain";

/** The points on which players read the rules differently. */
export type Conventions = {
  readonly tapeFrom: TapeStart;
  /** The rules say only to compare the die with the Shooting Skill. */
  readonly hitsOn: "skillOrMore" | "skillOrLess";
  readonly reshuffle: "whenEmpty" | "everyShot";
};

export const USUAL_CONVENTIONS: Conventions = {
  tapeFrom: "edge",
  hitsOn: "skillOrMore",
  reshuffle: "whenEmpty",
};

/** All that the player declares. */
export type Order = {
  readonly firer: Combatant;
  readonly target: Combatant;
  readonly weapon: Weapon;
  readonly ammunition: Ammunition;
  readonly skill: number;
  readonly conventions: Conventions;
} & ({ readonly mode: "direct" } | { readonly mode: "indirect"; readonly guess: number });

export type Refusal =
  "no-target" | "direct-only" | "indirect-only" | "ap-indirect" | "too-short" | "too-long" | "unseen";

export const SHARE_NEEDED = 0.5;

export const lineOf = ({
  firer,
  target,
  conventions,
}: Pick<Order, "firer" | "target" | "conventions">): FiringLine =>
  firingLine(firer, target, conventions.tapeFrom);

/** What a weapon can be loaded with, the usual choice first. */
export function ammunitionOf({ blast, penetration }: Weapon): readonly [Ammunition, ...Ammunition[]] {
  if (blast !== null) return penetration === null ? ["blast"] : ["blast", "ap"];
  return penetration === null ? ["plain"] : ["ap"];
}

export const mayTarget = (firer: Combatant, target: Combatant): boolean =>
  firer.ref.unit !== target.ref.unit && !contains(firer.footprint, target);

export function modeRefusal({ fire }: Weapon, mode: Mode): "direct-only" | "indirect-only" | null {
  if (fire === "D" && mode === "indirect") return "direct-only";
  return fire === "I" && mode === "direct" ? "indirect-only" : null;
}

/** The first rule that forbids the shot. None of them reads the distance, which would give it away. */
export function refusalOf(field: Battlefield, order: Order): Refusal | null {
  const { firer, target, weapon } = order;
  if (!mayTarget(firer, target)) return "no-target";
  const wrongMode = modeRefusal(weapon, order.mode);
  if (wrongMode) return wrongMode;
  if (order.mode === "direct") return shareSeen(field, firer, target) < SHARE_NEEDED ? "unseen" : null;
  if (order.ammunition === "ap") return "ap-indirect";
  if (order.guess < weapon.minRange - SLACK_INCHES) return "too-short";
  return weapon.maxRange !== null && order.guess > weapon.maxRange + SLACK_INCHES ? "too-long" : null;
}
