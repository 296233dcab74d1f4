import type { Gun } from "../../../activity/order";
import type { FigureName } from "../../../table/figures";
import type { SystemTableFacts } from "../../../table/table";
import type { Edition, WeaponName } from "./facts";

/** What one hit does. */
export type Blow = {
  readonly strength: number;
  readonly wounds: "1" | "D3" | "D6";
  /** How much worse the armour save is, or null where there is none. */
  readonly saveWorseBy: number | null;
};

/** With no `blast`, it fires a ball. */
export type Weapon = Gun & {
  readonly name: WeaponName;
  readonly maxRange: number;
  readonly edition: Edition;
  readonly figure: FigureName;
  readonly missile: "ball" | "stone" | "shell";
  readonly needsSight: boolean;
  readonly blow: Blow;
  /** To the model under the template's centre. */
  readonly centreBlow: Blow;
};

const blow = (strength: number, wounds: Blow["wounds"], saveWorseBy: number | null = null): Blow => ({
  strength,
  wounds,
  saveWorseBy,
});

function weaponsIn(edition: Edition): Weapon[] {
  const usual = { edition, fire: "I", minRange: 0, needsSight: true } as const;
  const cannon = (name: WeaponName, maxRange: number, hit: Blow): Weapon => ({
    ...usual,
    name,
    figure: "cannon",
    missile: "ball",
    maxRange,
    blast: null,
    blow: hit,
    centreBlow: hit,
  });
  return [
    cannon("Cannon", 48, blow(10, "D3")),
    cannon("Great cannon", 60, blow(10, "D6")),
    {
      ...usual,
      name: "Stone thrower",
      figure: "trebuchet",
      missile: "stone",
      minRange: edition === 7 ? 12 : 0,
      maxRange: 60,
      blast: 3,
      needsSight: edition === 7,
      blow: blow(4, "D6"),
      centreBlow: blow(8, "D6"),
    },
    {
      ...usual,
      name: "Empire mortar",
      figure: "bombard",
      missile: "shell",
      minRange: 12,
      maxRange: 48,
      blast: 5,
      blow: blow(3, "1", 1),
      centreBlow: blow(6, "D3"),
    },
  ];
}

const WEAPONS: Readonly<Record<Edition, readonly Weapon[]>> = { 6: weaponsIn(6), 7: weaponsIn(7) };

/** A table that names no edition plays the 6th. */
export const weaponsOf = ({ fantasy }: SystemTableFacts): readonly Weapon[] => WEAPONS[fantasy?.edition ?? 6];
