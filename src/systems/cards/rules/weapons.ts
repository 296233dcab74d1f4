import type { FireType, Gun } from "../../../activity/order";
import { weaponKey } from "../../../activity/order";

export type Weapon = Gun & {
  readonly power: number;
  readonly penetration: number | null;
  readonly shots: number;
};

export const MAX_SHOTS = 20;
export const MAX_POWER = 2;

type Row = readonly [
  name: string,
  fire: FireType,
  minRange: number,
  maxRange: number,
  blast: number | null,
  power: number,
  penetration: number | null,
  shots: number,
];

const ROWS: readonly Row[] = [
  ["Pistol", "D", 0, 8, null, 0, null, 1],
  ["Submachine gun", "D", 0, 12, null, 0, null, 2],
  ["Rifle", "D", 0, 24, null, 0, null, 1],
  ["Machine gun", "D", 0, 36, null, 0, null, 4],
  ["Longbow", "D", 0, 30, null, 0, null, 1],
  ["Crossbow", "D", 0, 24, null, 1, null, 1],
  ["Bolt thrower", "D", 0, 48, null, 2, null, 1],
  ["Black-powder cannon", "D", 0, 48, 2, 2, null, 1],
  ["RPG", "D", 0, 12, null, 0, 4, 1],
  ["Tank gun", "D", 0, 60, 3, 1, 4, 1],
  ["Tank hunter", "D", 0, 72, null, 0, 5, 1],
  ["Light mortar", "I", 6, 24, 3, 0, null, 1],
  ["Mortar", "I", 4, 84, 3, 1, null, 1],
  ["Siege mortar", "I", 12, 48, 5, 2, null, 1],
  ["Trebuchet", "I", 12, 60, 3, 2, null, 1],
  ["Nebelwerfer", "I", 18, 72, 5, 1, null, 3],
  ["Field gun", "DI", 12, 96, 5, 1, 3, 1],
  ["Self-propelled artillery", "DI", 12, 96, 5, 2, 3, 1],
  ["88 mm gun", "DI", 12, 120, 3, 2, 6, 1],
  ["Modern missile", "DI", 12, 120, 3, 2, 6, 1],
];

/** D, I or DI is the published rules'. Every figure is our stand-in. */
export const OUR_WEAPONS: readonly Weapon[] = ROWS.map(
  ([name, fire, minRange, maxRange, blast, power, penetration, shots]) => ({
    name,
    fire,
    minRange,
    maxRange,
    blast,
    power,
    penetration,
    shots,
  }),
);

/** A player's own weapon takes the place of ours of the same name. */
export function weaponsWith(own: readonly Weapon[] = []): readonly Weapon[] {
  const taken = new Set(own.map((weapon) => weaponKey(weapon.name)));
  return [...OUR_WEAPONS.filter((weapon) => !taken.has(weaponKey(weapon.name))), ...own];
}
