import { TEMS, type Terrain } from "./board";
import { type FullFacts, isLoaded, stepsOf } from "./counters";

/** What makes up an HE marker's value. It is fixed when the marker lands. */
export type Strength = {
  readonly base: number;
  readonly airburst: number;
  readonly density: number;
  readonly tem: number;
  readonly mission: number;
};

/** 11.2 */
export const LEAST_VALUE = -4;
export const GREATEST_VALUE = 3;

/** Of a mission's own modifier, either way. */
export const MOST_FOR_A_MISSION = 4;

const UNCROWDED_STEPS = 4;

export const stepsIn = (units: readonly FullFacts[]): number =>
  units.reduce((steps, unit) => steps + (isLoaded(unit) ? 0 : stepsOf(unit)), 0);

/** 11.4.6. `units` are those of both sides. */
export const strengthIn = (
  terrain: readonly Terrain[],
  units: readonly FullFacts[],
  base: number,
  mission = 0,
): Strength => ({
  base,
  airburst: Number(terrain.includes("woods") || terrain.includes("treeLine")),
  density: Math.ceil(Math.max(0, stepsIn(units) - UNCROWDED_STEPS) / 2),
  tem: Math.min(0, ...terrain.map((each) => TEMS[each])),
  mission,
});

/** 11.4.7: as it bears on units that are assaulting the hex or leaving it. */
export const strengthAgainst = (strength: Strength, exposed: boolean): Strength =>
  exposed ? { ...strength, tem: 0 } : strength;

export const sumOf = ({ base, airburst, density, tem, mission }: Strength): number =>
  base + airburst + density + tem + mission;

export const markerValue = (strength: Strength): number => Math.min(GREATEST_VALUE, sumOf(strength));

/** Null for a marker that is too weak to be placed. */
export const placedValue = (strength: Strength): number | null =>
  sumOf(strength) < LEAST_VALUE ? null : markerValue(strength);
