import { type ARMORS, VEHICLE_STATES } from "./facts";

export const INFANTRY_KINDS = ["crew", "squad", "halfSquad", "smc"] as const;
export type InfantryKind = (typeof INFANTRY_KINDS)[number];
export type InfantryStatus = "goodOrder" | "pinned" | "broken" | "captured" | "eliminated";
export type VehicleState = (typeof VEHICLE_STATES)[number];

type Seen = {
  readonly name: string;
  readonly concealed: boolean;
  /** Off the board in the real game. It is fired on as a concealed unit. */
  readonly hidden: boolean;
};

export type Infantry = Seen & {
  readonly kind: InfantryKind;
  readonly status: InfantryStatus;
  readonly morale: number;
  readonly brokenMorale: number;
  readonly foxhole: boolean;
  /** An SMC's To Hit modifier. */
  readonly leadership: number;
  readonly wounded: boolean;
};

export type Vehicle = Seen & {
  readonly kind: "afv" | "unarmored";
  readonly status: VehicleState;
  readonly armor: (typeof ARMORS)[number];
  readonly openTopped: boolean;
  /** It has moved this turn. */
  readonly moving: boolean;
  /** Its To Hit modifier. */
  readonly size: number;
};

export type AslUnit = Infantry | Vehicle;

export const isVehicle = (unit: AslUnit): unit is Vehicle => unit.kind === "afv" || unit.kind === "unarmored";

/** A pinned unit is still in Good Order. */
export const inGoodOrder = (status: AslUnit["status"]): boolean =>
  status === "goodOrder" || status === "pinned";

export const isGone = ({ status }: AslUnit): boolean => status === "eliminated" || status === "captured";

export const isWreck = ({ status }: AslUnit): boolean => status === "destroyed" || status === "burning";

/** Fire on an SMC is left out. */
export const isTarget = (unit: AslUnit): boolean => !isGone(unit) && !isWreck(unit) && unit.kind !== "smc";

/** D9.3, D9.4: such a vehicle covers the infantry with it, and hinders sight through its hex. */
export const givesCover = (unit: AslUnit): boolean =>
  isVehicle(unit) &&
  !unit.moving &&
  (unit.status === "destroyed" || (unit.kind === "afv" && unit.status !== "burning"));

/** A7.302 */
export function reduced(unit: Infantry): Infantry {
  if (unit.kind === "smc") return { ...unit, wounded: true };
  if (unit.kind === "squad") return { ...unit, kind: "halfSquad", brokenMorale: unit.brokenMorale - 1 };
  return { ...unit, status: "eliminated" };
}

export const worseState = (a: VehicleState, b: VehicleState): VehicleState =>
  VEHICLE_STATES.indexOf(a) >= VEHICLE_STATES.indexOf(b) ? a : b;

export const revealed = <U extends AslUnit>(unit: U): U => ({ ...unit, concealed: false, hidden: false });

export const INFANTRY_EVENTS = ["pinned", "broken", "reduced", "captured", "eliminated", "rallied"] as const;
export type InfantryEvent = (typeof INFANTRY_EVENTS)[number];

/** What the rest of the game does to a unit. An event that cannot happen to it gives back the same unit. */
export function afterEvent(unit: Infantry, event: InfantryEvent): Infantry {
  if (isGone(unit) || unit.status === event) return unit;
  if (event === "reduced") return unit.kind === "smc" && unit.wounded ? unit : reduced(unit);
  if (event === "rallied") return unit.status === "broken" ? { ...unit, status: "goodOrder" } : unit;
  return event === "pinned" && unit.status === "broken" ? unit : { ...unit, status: event };
}
