import { threadBetween } from "../../../table/hex-thread";
import { byRangeFrom, type Hex, hexRange } from "../../../table/hexes";
import { isBuilding, type Terrain } from "./board";

/** `vehicle`: the hex holds a wreck or an AFV that would give cover. */
export type Ground = (hex: Hex) => { readonly terrain: Terrain; readonly vehicle: boolean };

export type View = { readonly blocked: boolean; readonly hindrance: number };

export type Sight = View & {
  /** Every hex that the thread meets, nearest first. */
  readonly hexes: readonly Hex[];
  readonly obstacles: readonly Hex[];
  /** Those that count: one at each range at most. */
  readonly hindrances: readonly { readonly hex: Hex; readonly value: number }[];
};

/** B.10 */
export const BLINDING_HINDRANCE = 6;

export const sees = ({ blocked, hindrance }: View): boolean => !blocked && hindrance < BLINDING_HINDRANCE;

export const hinders = (terrain: Terrain): boolean =>
  terrain === "brush" || terrain === "grain" || terrain === "orchard";

/** A6.1, A6.7 */
export function sightBetween(ground: Ground, from: Hex, to: Hex): Sight {
  const { crossed, grazed } = threadBetween(from, to);
  const isObstacle = (hex: Hex): boolean => {
    const { terrain } = ground(hex);
    return terrain === "woods" || isBuilding(terrain);
  };
  const sides = grazed.map(({ left, right }) => [left, right]);
  const hexes = [...crossed, ...sides.flat()].sort(byRangeFrom(from));
  const obstacles = [...crossed.filter(isObstacle), ...sides.filter((pair) => pair.every(isObstacle)).flat()];

  const worstByRange = new Map<number, Sight["hindrances"][number]>();
  for (const hex of hexes) {
    const { terrain, vehicle } = ground(hex);
    const value = Number(hinders(terrain)) + Number(vehicle);
    const range = hexRange(from, hex);
    if (value > (worstByRange.get(range)?.value ?? 0)) worstByRange.set(range, { hex, value });
  }
  const hindrances = [...worstByRange.values()];
  return {
    hexes,
    obstacles: obstacles.sort(byRangeFrom(from)),
    hindrances,
    blocked: obstacles.length > 0,
    hindrance: hindrances.reduce((total, { value }) => total + value, 0),
  };
}
