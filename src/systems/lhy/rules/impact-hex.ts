import { type Counter, isVehicle } from "./counters";
import type { Kind } from "./facts";
import { impactOf, isHe, type Marker } from "./markers";
import type { Impact } from "./mortars";

/** What a hex's markers leave a unit free to do, whether or not it has a weapon or needs to recover. */
export type Freedoms = {
  readonly impact: Impact | "none";
  readonly seesOut: boolean;
  readonly mayFire: boolean;
  readonly mayEnter: boolean;
  readonly leave: "freely" | "withdrawOnly" | "never";
  readonly mayRecover: boolean;
  readonly fireModifier: number;
  readonly recoveryModifier: number;
};

/** 11.4.7.1, 11.4.7.2. `riders`: the vehicle carries some. */
export function freedomsIn(markers: readonly Marker[], kind: Kind, riders: boolean): Freedoms {
  const impact = impactOf(markers);
  const primary = impact === "primary";
  const armoured = kind === "afv" || kind === "fp";
  const rooted = kind === "gun" || kind === "fp";
  const suppressed = impact === "secondary" && !armoured;
  const leave = primary && !isVehicle({ kind }) ? "withdrawOnly" : "freely";
  return {
    impact,
    seesOut: !primary || armoured,
    mayFire: !primary || armoured,
    mayEnter: !rooted && (!primary || (kind === "afv" && !riders)),
    leave: rooted ? "never" : leave,
    mayRecover: !primary,
    fireModifier: suppressed ? -Math.ceil(markers.filter(isHe).length / 2) : 0,
    recoveryModifier: Number(suppressed),
  };
}

export type Sequel = "moves" | "withdraws" | "stays" | "removed";

/** 11.4.7: where a unit goes that has been attacked on its way out. `unit` is as the attack left it. */
export function sequelFor(unit: Counter, impact: Impact): Sequel {
  if (unit.lost) return "removed";
  if (unit.shocked) return "stays";
  return !isVehicle(unit) && (impact === "primary" || unit.disrupted) ? "withdraws" : "moves";
}
