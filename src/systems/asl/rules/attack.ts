import type { Roller } from "../../../chance/rolls";
import { type Hex, sameHex } from "../../../table/hexes";
import type { Terrain } from "./board";
import { type Cover, type Effect, effectOn, stateAfter, type VehicleResult } from "./effect";
import { type Aftermath, aftermathOf, type Firing } from "./firing";
import type { InfantryResult } from "./ift";
import { type MoraleStep, sufferResults } from "./morale";
import { type Roll, randomSelection, rollTwo, type Selection } from "./rolls";
import { type Aim, type Attempt, attemptsOn, type Hit } from "./to-hit";
import { type AslUnit, givesCover, isTarget, isVehicle, revealed, type Vehicle } from "./units";

/** C6.521 */
export type Acquisition = { readonly hex: Hex; readonly level: number };

export type TargetHex = {
  readonly hex: Hex;
  readonly range: number;
  readonly hindrance: number;
  readonly terrain: Terrain;
  readonly wall: boolean;
  readonly units: readonly AslUnit[];
};

/** With no target it is a wasted shot (A6.11). */
export type Shot = {
  readonly firing: Firing;
  readonly target: TargetHex | null;
  readonly acquisition: Acquisition | null;
};

export type Step =
  | { readonly step: "toHit"; readonly roll: Roll }
  | {
      readonly step: "attempts";
      readonly furtherDie: number | null;
      readonly units: readonly (Attempt & { readonly unit: AslUnit })[];
    }
  | { readonly step: "critical"; readonly selection: Selection; readonly units: readonly AslUnit[] }
  | { readonly step: "ift"; readonly roll: Roll }
  | { readonly step: "effect"; readonly unit: AslUnit; readonly critical: boolean; readonly effect: Effect }
  | MoraleStep
  | { readonly step: "outcome"; readonly outcome: Outcome };

/** The lists follow the target's units. */
export type Outcome = Aftermath & {
  readonly roll: Roll;
  /** Null for a unit that is not a target. */
  readonly hits: readonly (Hit | null)[];
  /** Null for a unit that is not hit. */
  readonly results: readonly (Effect["result"] | null)[];
  readonly units: readonly AslUnit[];
  readonly acquisition: Acquisition | null;
};

export const aimAt = ({ hex, range, hindrance }: TargetHex, acquisition: Acquisition | null): Aim => ({
  range,
  hindrance,
  acquired: acquisition && sameHex(acquisition.hex, hex) ? acquisition.level : 0,
});

export const coverIn = ({ terrain, wall, units }: TargetHex): Cover => ({
  terrain,
  wall,
  vehicleCover: units.some(givesCover),
});

export const vehicleAfter = (vehicle: Vehicle, result: VehicleResult): Vehicle =>
  result === "none" ? vehicle : { ...revealed(vehicle), status: stateAfter(vehicle.status, result) };

type Report = (step: Step) => void;
type Fate = { unit: AslUnit; hit: Hit | null; result: Effect["result"] | null };

/** C3.74: Random Selection says who takes a critical hit, and the others take a normal one. */
function shareCritical(fates: readonly Fate[], roll: Roller, report: Report): void {
  const critical = fates.filter(({ hit }) => hit === "critical");
  if (critical.length < 2) return;
  const units = critical.map(({ unit }) => unit);
  const names = units.map(({ name }) => name);
  const selection = randomSelection(roll, names, 1);
  for (const [at, fate] of critical.entries()) if (!selection.chosen[at]) fate.hit = "hit";
  report({ step: "critical", selection, units });
}

function strike(fates: readonly Fate[], firing: Firing, cover: Cover, roll: Roller, report: Report): void {
  const hit = fates.filter((fate) => fate.hit === "hit" || fate.hit === "critical");
  if (hit.length === 0) return;
  const ift = rollTwo(roll, "Effect");
  report({ step: "ift", roll: ift });
  for (const fate of hit) {
    const critical = fate.hit === "critical";
    const effect = effectOn(fate.unit, firing.mortar, cover, critical, ift, roll);
    report({ step: "effect", unit: fate.unit, critical, effect });
    fate.result = effect.result;
    if (isVehicle(fate.unit)) fate.unit = vehicleAfter(fate.unit, effect.result as VehicleResult);
  }
  const struck = hit.flatMap((fate) =>
    isVehicle(fate.unit) ? [] : [{ fate, unit: fate.unit, result: fate.result as InfantryResult }],
  );
  const survivors = sufferResults(struck, roll, report);
  for (const [at, { fate }] of struck.entries()) fate.unit = survivors[at] ?? fate.unit;
}

/** One shot, from the To Hit roll to the last morale check. Each step is reported as soon as it is known. */
export function fireShot(
  { firing, target, acquisition }: Shot,
  roll: Roller,
  report: Report = () => {},
): Outcome {
  const toHit = rollTwo(roll, "To Hit");
  report({ step: "toHit", roll: toHit });
  const aftermath = { ...aftermathOf(firing, toHit), roll: toHit };
  if (!target) return { ...aftermath, hits: [], results: [], units: [], acquisition: null };

  const aim = aimAt(target, acquisition);
  const fates = target.units.map((unit): Fate => ({ unit, hit: null, result: null }));
  const targets = fates.filter(({ unit }) => isTarget(unit));
  const units = targets.map(({ unit }) => unit);
  const { furtherDie, attempts } = attemptsOn(units, firing, aim, toHit, roll);
  for (const [at, fate] of targets.entries()) fate.hit = attempts[at]?.hit ?? null;
  report({
    step: "attempts",
    furtherDie,
    units: attempts.map((attempt, at) => ({ ...attempt, unit: units[at] as AslUnit })),
  });
  shareCritical(fates, roll, report);
  strike(fates, firing, coverIn(target), roll, report);
  return {
    ...aftermath,
    hits: fates.map(({ hit }) => hit),
    results: fates.map(({ result }) => result),
    units: fates.map(({ unit }) => unit),
    acquisition:
      aftermath.mortarState === "ready" ? { hex: target.hex, level: Math.min(2, aim.acquired + 1) } : null,
  };
}
