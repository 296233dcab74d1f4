import * as z from "zod/mini";
import { weaponKey } from "../../../activity/order";
import type { SystemFacts } from "../../../activity/system";

export const EDITIONS = [6, 7] as const;
export type Edition = (typeof EDITIONS)[number];

export const WEAPON_NAMES = ["Cannon", "Great cannon", "Stone thrower", "Empire mortar"] as const;
export type WeaponName = (typeof WEAPON_NAMES)[number];

/** A profile's figures run from 1 to this. */
export const HIGHEST_FIGURE = 10;

/** What a unit leaves out, each of its models takes from its figure. */
export type FantasyUnit = {
  /** null for a war machine that has been disarmed. */
  readonly weapon?: WeaponName | null | undefined;
  readonly toughness?: number | undefined;
  readonly wounds?: number | undefined;
  /** The least D6 that saves. */
  readonly save?: number | undefined;
  readonly ward?: number | undefined;
};

declare module "../../../table/table" {
  interface SystemUnitFacts {
    readonly fantasy?: FantasyUnit;
  }
  interface SystemTableFacts {
    readonly fantasy?: { readonly edition: Edition };
  }
}

export const weaponNamed = (name: string): WeaponName | undefined =>
  WEAPON_NAMES.find((known) => weaponKey(known) === weaponKey(name));

const weapon = z.pipe(
  z.transform((value) => (typeof value === "string" && weaponNamed(value)) || value),
  z.enum(WEAPON_NAMES),
);
const upTo = (most: number): z.ZodMiniOptional => z.optional(z.int().check(z.gte(1), z.lte(most)));

export default {
  unit: {
    fantasy: z.optional(
      z.object({
        weapon: z.optional(z.nullable(weapon)),
        toughness: upTo(HIGHEST_FIGURE),
        wounds: upTo(HIGHEST_FIGURE),
        save: upTo(6),
        ward: upTo(6),
      }),
    ),
  },
  table: { fantasy: z.optional(z.object({ edition: z.literal(EDITIONS) })) },
} satisfies SystemFacts;
