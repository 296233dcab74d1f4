import type { Combatant } from "../table/battlefield";
import type { FiringLine, TapeStart } from "../table/firing-line";
import { distanceToBase, firingLine, trueDistance } from "../table/firing-line";
import { contains, SLACK_INCHES } from "../table/footprint";

export const FIRE_TYPES = ["D", "I", "DI"] as const;
/** Whether a weapon fires directly, indirectly at a guessed range, or either way. */
export type FireType = (typeof FIRE_TYPES)[number];

export const FIRE_TYPE_WORDS: Readonly<Record<FireType, string>> = {
  D: "direct fire only",
  I: "indirect fire only",
  DI: "direct or indirect fire",
};

/** What every system says of a weapon. Lengths are in inches. */
export type Gun = {
  readonly name: string;
  readonly fire: FireType;
  /** 0 for none. It binds indirect fire only. */
  readonly minRange: number;
  /** null for unlimited. */
  readonly maxRange: number | null;
  /** The reach of a DI weapon's direct fire, when that is not `maxRange`. */
  readonly directRange?: number;
  /** The template's diameter. */
  readonly blast: number | null;
};

/** Letter case and spacing do not tell two weapons apart. */
export const weaponKey = (name: string): string => name.trim().replace(/\s+/g, " ").toLowerCase();

export function findWeapon<W extends Gun>(name: string, weapons: readonly W[]): W | undefined {
  const key = weaponKey(name);
  return weapons.find((weapon) => weaponKey(weapon.name) === key);
}

export type Mode = "direct" | "indirect";

/** The points on which players read the rules differently. A system's own are absent until they are chosen. */
export type Conventions = { readonly tapeFrom: TapeStart; readonly [point: string]: unknown };

/** All that the player declares. */
export type Order<W extends Gun = Gun> = {
  readonly firer: Combatant;
  readonly target: Combatant;
  readonly weapon: W;
  readonly ammunition: string;
  readonly conventions: Conventions;
  /** A ranging shot, which harms nobody. */
  readonly isSmoke?: boolean | undefined;
} & ({ readonly mode: "direct" } | { readonly mode: "indirect"; readonly guess: number });

export const lineOf = (order: Pick<Order, "firer" | "target" | "conventions">): FiringLine =>
  firingLine(order.firer, order.target, order.conventions.tapeFrom);

/** What the player had to judge: to the target's centre for a guess, and to its base for direct fire. */
export const distanceOf = (order: Order): number =>
  (order.mode === "direct" ? distanceToBase : trueDistance)(lineOf(order), order.target);

export const mayTarget = (firer: Combatant, target: Combatant): boolean =>
  firer.ref.unit !== target.ref.unit && !contains(firer.footprint, target);

export function modeRefusal({ fire }: Gun, mode: Mode): "direct-only" | "indirect-only" | null {
  if (fire === "D" && mode === "indirect") return "direct-only";
  return fire === "I" && mode === "direct" ? "indirect-only" : null;
}

/** Both limits are themselves allowed. */
export function guessRefusal({ minRange, maxRange }: Gun, guess: number): "too-short" | "too-long" | null {
  if (guess < minRange - SLACK_INCHES) return "too-short";
  return maxRange !== null && guess > maxRange + SLACK_INCHES ? "too-long" : null;
}

/** null for unlimited. */
export const directReach = (weapon: Gun): number | null => weapon.directRange ?? weapon.maxRange;

/** The tape must reach the point where the firing line enters the base. */
export const inReach = (order: Order, target: Combatant): boolean =>
  distanceToBase(lineOf({ ...order, target }), target) <=
  (directReach(order.weapon) ?? Infinity) + SLACK_INCHES;
