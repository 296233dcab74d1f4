import * as z from "zod/mini";
import { FIRE_TYPES, findWeapon } from "../../../activity/order";
import type { SystemFacts } from "../../../activity/system";
import { problemAt } from "../../../formats/checked";
import { quoted, type Reading } from "../../../formats/reading";
import { TABLE_LIMITS, type Table } from "../../../table/table";
import { DAMAGES, type Deck, DIRECTIONS, EFFECTS, MAX_SEVERITY } from "./deck";
import { MAX_POWER, MAX_SHOTS, type Weapon, weaponsWith } from "./weapons";

declare module "../../../table/table" {
  /** The player's own weapons and deck, where the table uses any. */
  interface SystemTableFacts {
    readonly weapons?: readonly Weapon[];
    readonly deck?: Deck;
  }
}

export const CARD_LIMITS = {
  rangeInches: 1000,
  blastInches: 48,
  penetration: 99,
  cards: 500,
  textLength: 500,
} as const;

const name = z.string().check(z.trim(), z.minLength(1), z.maxLength(TABLE_LIMITS.nameLength));
const length = (most: number): z.ZodMiniNumber<number> => z.number().check(z.positive(), z.lte(most));
const whole = (least: number, most: number): z.ZodMiniNumberFormat =>
  z.int().check(z.gte(least), z.lte(most));

export const weaponFacts: z.ZodMiniType<Weapon> = z
  .object({
    name,
    fire: z.enum(FIRE_TYPES),
    minRange: z._default(z.number().check(z.gte(0), z.lte(CARD_LIMITS.rangeInches)), 0),
    maxRange: z._default(z.nullable(length(CARD_LIMITS.rangeInches)), null),
    directRange: z.optional(length(CARD_LIMITS.rangeInches)),
    blast: z._default(z.nullable(length(CARD_LIMITS.blastInches)), null),
    power: z._default(whole(0, MAX_POWER), 0),
    penetration: z._default(z.nullable(whole(0, CARD_LIMITS.penetration)), null),
    shots: z._default(whole(1, MAX_SHOTS), 1),
  })
  .check(
    z.refine((weapon) => weapon.fire === "D" || weapon.blast !== null, {
      path: ["blast"],
      error: "is needed for indirect fire, which places a template",
    }),
    z.refine((weapon) => weapon.maxRange === null || weapon.minRange <= weapon.maxRange, {
      path: ["minRange"],
      error: "is above the maximum range",
    }),
  );

const card = z
  .object({
    damage: z.optional(z.enum(DAMAGES)),
    direction: z.optional(z.enum(DIRECTIONS)),
    inches: z.optional(length(CARD_LIMITS.blastInches)),
    text: z.optional(z.string().check(z.maxLength(CARD_LIMITS.textLength))),
  })
  .check(
    z.refine(({ direction, inches }) => (direction === undefined) === (inches === undefined), {
      error: "needs both a direction and inches to deviate, or neither for a Hit",
    }),
    z.refine(({ damage, text }) => damage !== undefined || Boolean(text?.trim()), {
      error: "needs a damage or a text",
    }),
  );

const damageRow = z.array(z.enum(EFFECTS)).check(z.length(MAX_SEVERITY));

export const deckFacts: z.ZodMiniType<Deck> = z.object({
  name,
  cards: z.array(card).check(z.minLength(1), z.maxLength(CARD_LIMITS.cards)),
  damageTable: z.object({ infantry: damageRow, soft: damageRow, armoured: damageRow }),
});

function unknownWeapon(table: Table): Reading<never> | null {
  const weapons = weaponsWith(table.weapons);
  for (const weapon of new Set(table.units.map((unit) => unit.weapon))) {
    if (!weapon || findWeapon(weapon, weapons)) continue;
    const index = table.units.findIndex((unit) => unit.weapon === weapon);
    return problemAt(table, ["units", index], `has an unknown weapon, ${quoted(weapon)}`);
  }
  return null;
}

export default {
  table: { weapons: z.optional(z.array(weaponFacts)), deck: z.optional(deckFacts) },
  refusal: unknownWeapon,
} satisfies SystemFacts;
