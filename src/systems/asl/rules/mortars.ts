import type { MortarId, OwnMortar } from "./facts";

export type Mortar = {
  readonly name: string;
  /** Millimetres. */
  readonly caliber: number;
  readonly shortBarrel: boolean;
  readonly rof: number;
  /** Hexes. */
  readonly minRange: number;
  readonly maxRange: number;
  readonly breakdown: number;
  /** Portage points. Only a light mortar's are used. */
  readonly portage: number;
};

export type MortarState = "ready" | "dismantled" | "towed" | "malfunctioned" | "destroyed";

export const USUAL_BREAKDOWN = 12;
export const USUAL_PORTAGE = 5;

const listed = (
  name: string,
  caliber: number,
  rof: number,
  [minRange, maxRange]: readonly [number, number],
  unusual: Partial<Mortar> = {},
): Mortar => ({
  name,
  caliber,
  shortBarrel: true,
  rof,
  minRange,
  maxRange,
  breakdown: USUAL_BREAKDOWN,
  portage: USUAL_PORTAGE,
  ...unusual,
});

export const MORTARS: Readonly<Record<MortarId, Mortar>> = {
  "german-50": listed("German 50 mm", 50, 3, [2, 13]),
  "russian-50": listed("Russian 50 mm", 50, 3, [3, 20], { portage: 4 }),
  "japanese-50": listed("Japanese 50 mm", 50, 2, [1, 16], { portage: 4 }),
  "british-51": listed("British 51 mm", 51, 2, [2, 11], { portage: 4, shortBarrel: false }),
  "us-60": listed("US 60 mm", 60, 3, [3, 45]),
  "british-76": listed("British 76 mm", 76, 2, [6, 36]),
  "british-76-late": listed("British 76 mm, late", 76, 2, [3, 63]),
  "german-81": listed("German 81 mm", 81, 3, [2, 60]),
  "us-81": listed("US 81 mm", 81, 3, [3, 75]),
  "russian-82": listed("Russian 82 mm", 82, 3, [3, 78]),
  "russian-107": listed("Russian 107 mm", 107, 2, [10, 152]),
  "us-107": listed("US 107 mm", 107, 2, [14, 100], { breakdown: 11, shortBarrel: false }),
  "russian-120": listed("Russian 120 mm", 120, 2, [12, 151]),
};

export function mortarOf(choice: MortarId | OwnMortar): Mortar {
  if (typeof choice === "string") return MORTARS[choice];
  const { shortBarrel = false, breakdown = USUAL_BREAKDOWN, portage = USUAL_PORTAGE } = choice;
  return { ...choice, name: `Own ${choice.caliber} mm`, shortBarrel, breakdown, portage };
}

/** C9.2: a light mortar is a support weapon. Any other is a Gun, and has a covered arc. */
export const isLight = ({ caliber }: Mortar): boolean => caliber <= 60;

export const isMedium = ({ caliber }: Mortar): boolean => caliber >= 76 && caliber <= 82;

/** C9.2, A9.8 */
export const canDismantle = (mortar: Mortar): boolean =>
  isMedium(mortar) || (isLight(mortar) && mortar.portage >= 4);

/** The load in portage points, or null if it cannot be carried as it is. */
export function portageOf(mortar: Mortar, dismantled: boolean): number | null {
  if (dismantled && canDismantle(mortar)) return isLight(mortar) ? Math.ceil(mortar.portage / 2) : 5;
  return isLight(mortar) ? mortar.portage : null;
}

/** C9.1, C10.1 */
export const towsEasily = (mortar: Mortar, dismantled: boolean): boolean =>
  !(dismantled && canDismantle(mortar)) && mortar.caliber >= 76 && mortar.caliber <= 107;
