import type { Roller } from "../../../chance/rolls";
import type { Terrain } from "./board";
import {
  type Column,
  casualtyRow,
  columnFor,
  fullFirepower,
  type InfantryResult,
  resultAt,
  TOP_FIREPOWER,
} from "./ift";
import { type Modifier, modifiersFrom, totalOf } from "./modifiers";
import type { Mortar } from "./mortars";
import { type Roll, rollOne } from "./rolls";
import { type AslUnit, isVehicle, type VehicleState, worseState } from "./units";

export type VehicleResult = Exclude<VehicleState, "ok"> | "none";

export type Cover = { readonly terrain: Terrain; readonly wall: boolean; readonly vehicleCover: boolean };

export type Effect = {
  /** The mortar's full firepower, before it is halved or doubled. */
  readonly firepower: number;
  readonly column: Column;
  readonly modifiers: readonly Modifier[];
  readonly final: number;
  readonly attackedAs: "infantry" | "afv" | "unarmored";
  readonly unlikelyKillDie: number | null;
  readonly result: InfantryResult | VehicleResult;
};

/** D5.311: in woods the bursts come down into an open top. */
function attackedAs(unit: AslUnit, terrain: Terrain): Effect["attackedAs"] {
  if (!isVehicle(unit)) return "infantry";
  return unit.openTopped && terrain === "woods" ? "unarmored" : unit.kind;
}

function bestCover(unit: AslUnit, { terrain, wall, vehicleCover }: Cover): Modifier | undefined {
  const onFoot = !isVehicle(unit);
  // Best first.
  return modifiersFrom(
    [terrain === "stoneBuilding", "Stone building", 3, "B23.3"],
    [terrain === "woodenBuilding", "Wooden building", 2, "B23.3"],
    [onFoot && unit.foxhole, "Foxhole", 2, "B27.3"],
    [wall, "Wall", 1, "B9.34"],
    [onFoot && terrain === "shellholes", "Shellholes", 1, "B2.3"],
    [onFoot && vehicleCover, "Vehicle cover", 1, "D9.3"],
  )[0];
}

function coverModifiers(unit: AslUnit, cover: Cover, critical: boolean): Modifier[] {
  const best = bestCover(unit, cover);
  if (!best) return [];
  if (!critical) return [best];
  return attackedAs(unit, cover.terrain) === "afv"
    ? [{ label: `${best.label}, ignored`, value: 0, rule: "C3.72" }]
    : [{ label: `${best.label}, reversed`, value: -best.value, rule: "C3.71" }];
}

/** C1.55: the coloured die says whether the turret or the hull is struck. */
function againstArmor(column: Column, final: number, { coloured, white }: Roll): VehicleResult {
  const row = casualtyRow(column);
  if (final <= row / 2) return "burning";
  if (final < row) return "destroyed";
  if (final > row + 1) return "none";
  return coloured < white ? "shocked" : "immobilized";
}

/** A7.308 */
function againstUnarmored({ killNumber }: Column, final: number): VehicleResult {
  if (final <= killNumber / 2) return "burning";
  if (final < killNumber) return "destroyed";
  return final === killNumber ? "immobilized" : "none";
}

const UNLIKELY_KILLS: readonly VehicleResult[] = ["burning", "destroyed", "immobilized"];

export const stateAfter = (state: VehicleState, result: VehicleResult): VehicleState =>
  result === "none" ? state : worseState(state, result);

/** C9.1, C9.5: every hit is resolved on the IFT, at half firepower, or at double if it is critical. */
export function effectOn(
  unit: AslUnit,
  mortar: Mortar,
  cover: Cover,
  critical: boolean,
  ift: Roll,
  roll: Roller,
): Effect {
  const firepower = fullFirepower(mortar.caliber);
  const attack = critical ? firepower * 2 : firepower / 2;
  const column = columnFor(attack);
  const target = attackedAs(unit, cover.terrain);
  const armored = isVehicle(unit) && target === "afv";
  const modifiers = [
    ...coverModifiers(unit, cover, critical),
    ...modifiersFrom(
      [cover.terrain === "woods" && unit.kind !== "afv", "Air burst", -1, "B13.3"],
      [armored && unit.armor === "thin", "Thin armour", -1, "C1.55"],
      [armored && unit.armor === "thick", "Thick armour", 1, "C1.55"],
      [armored && unit.openTopped, "Open-topped", -1, "C1.55"],
      [attack > TOP_FIREPOWER, "Heavy payload", -Math.floor((attack - TOP_FIREPOWER) / 8), "C.7"],
    ),
  ];
  const final = ift.original + totalOf(modifiers);
  const effect = { firepower, column, modifiers, final, attackedAs: target, unlikelyKillDie: null };
  if (target === "infantry") return { ...effect, result: resultAt(column, final) };
  if (target === "afv") return { ...effect, result: againstArmor(column, final, ift) };

  const result = againstUnarmored(column, final);
  if (ift.original > 2 || result === "burning") return { ...effect, result };
  // A7.309
  const unlikelyKillDie = rollOne(roll, "Unlikely kill");
  const worst = stateAfter(stateAfter("ok", result), UNLIKELY_KILLS[unlikelyKillDie - 1] ?? "none");
  return { ...effect, unlikelyKillDie, result: worst === "ok" ? "none" : worst };
}
