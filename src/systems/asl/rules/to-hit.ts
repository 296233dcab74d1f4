import type { Roller } from "../../../chance/rolls";
import { type Firing, isHurried, isNonQualified, isPinnedShot, leaderApplies, stepsTurned } from "./firing";
import { type Modifier, modifiersFrom, totalOf } from "./modifiers";
import type { Mortar } from "./mortars";
import { type Roll, rollOne } from "./rolls";
import { type AslUnit, isVehicle } from "./units";

export type Hit = "miss" | "hit" | "critical";

export type Aim = { readonly range: number; readonly hindrance: number; readonly acquired: number };

export type ToHitNumber = {
  readonly basic: number;
  readonly modifiers: readonly Modifier[];
  readonly modified: number;
};

/** The Area Target Type, in bands of 12 hexes. */
const BASIC_BY_BAND = [7, 8, 7, 6, 5] as const;

/** C3.33, C4.1, C4.2 */
export function toHitNumber({ caliber, shortBarrel }: Mortar, range: number): ToHitNumber {
  const band = Math.min(BASIC_BY_BAND.length - 1, Math.floor(Math.max(0, range - 1) / 12));
  const basic = BASIC_BY_BAND[band] ?? 0;
  const modifiers = modifiersFrom(
    [shortBarrel && band > 0, "Short barrel", -1, "C4.1"],
    [caliber <= 57, "57 mm or less", -band, "C4.2"],
    [caliber <= 40 && band > 0, "40 mm or less", -1, "C4.2"],
  );
  return { basic, modifiers, modified: basic + totalOf(modifiers) };
}

/** The modifiers that every unit in the hex shares. */
export function shotModifiers(firing: Firing, { hindrance, acquired }: Aim): Modifier[] {
  const steps = stepsTurned(firing);
  const inWoods = firing.firerTerrain === "woods";
  const where = inWoods ? " in woods" : "";
  return modifiersFrom(
    [firing.spotted, "Spotted fire", 2, "C9.31"],
    [true, "Hindrance", hindrance, "C9.3"],
    [isPinnedShot(firing), firing.pinned ? "Pinned firer" : "Pinned spotter", 2, "C5.4"],
    [isNonQualified(firing), "Non-qualified firer", 2, "C5.8"],
    [leaderApplies(firing), "Leader", firing.leader, "C9.2"],
    [steps > 0, `Gun turns ${steps * 60}°${where}`, (steps + 2) * (inWoods ? 2 : 1), "C5.1"],
    [isHurried(firing), `Advancing Fire${where}`, inWoods ? 3 : 2, "C5.2"],
    [true, "Acquisition", -acquired, "C6.521"],
  );
}

export const unitModifiers = (unit: AslUnit): Modifier[] =>
  modifiersFrom(
    [unit.concealed || unit.hidden, "Concealed", 2, "C6.2"],
    [isVehicle(unit) && unit.moving, "Moving vehicle", 2, "C6.1"],
    [true, "Target size", isVehicle(unit) ? unit.size : 0, "C6.7"],
  );

export type Attempt = { readonly drm: number; readonly final: number; readonly hit: Hit };

export type Attempts = { readonly furtherDie: number | null; readonly attempts: readonly Attempt[] };

/** What one To Hit roll does to each unit, before Random Selection: C9.5, C3.6, C3.7. */
export function attemptsOn(
  units: readonly AslUnit[],
  firing: Firing,
  aim: Aim,
  { original }: Roll,
  roll: Roller,
): Attempts {
  const { modified } = toHitNumber(firing.mortar, aim.range);
  const shared = totalOf(shotModifiers(firing, aim));
  const drms = units.map((unit) => shared + totalOf(unitModifiers(unit)));
  const inDoubt = original === 2 && drms.some((drm) => original + drm >= modified);
  const furtherDie = inDoubt ? rollOne(roll, "Further die") : null;
  const hitAt = (final: number): Hit => {
    if (original > 2) return final <= modified ? "hit" : "miss";
    if (final < modified || furtherDie === 1) return "critical";
    return final === modified || (furtherDie ?? 0) <= 3 ? "hit" : "miss";
  };
  return {
    furtherDie,
    attempts: drms.map((drm) => ({ drm, final: original + drm, hit: hitAt(original + drm) })),
  };
}
