import * as z from "zod/mini";
import type { SystemFacts } from "../../../activity/system";

export const MORTAR_IDS = [
  "german-50",
  "russian-50",
  "japanese-50",
  "british-51",
  "us-60",
  "british-76",
  "british-76-late",
  "german-81",
  "us-81",
  "russian-82",
  "russian-107",
  "us-107",
  "russian-120",
] as const;

export const UNIT_KINDS = ["squad", "halfSquad", "crew", "smc", "afv", "unarmored"] as const;
export const VEHICLE_STATES = ["ok", "immobilized", "shocked", "destroyed", "burning"] as const;
export const ARMORS = ["thin", "normal", "thick"] as const;

/** The least and the most that each figure may be. */
export const ASL_LIMITS = {
  caliber: [30, 240],
  rof: [0, 3],
  minRange: [1, 999],
  maxRange: [1, 999],
  breakdown: [4, 12],
  portage: [1, 9],
  morale: [1, 10],
  leadership: [-3, 1],
  size: [-2, 2],
} as const;

export const MOST_SET_DICE = 60;

const whole = ([least, most]: readonly [number, number]): z.ZodMiniNumberFormat =>
  z.int().check(z.gte(least), z.lte(most));
const flag = z.optional(z.boolean());

export const ownMortarFacts = z
  .object({
    caliber: whole(ASL_LIMITS.caliber),
    shortBarrel: flag,
    rof: whole(ASL_LIMITS.rof),
    minRange: whole(ASL_LIMITS.minRange),
    maxRange: whole(ASL_LIMITS.maxRange),
    breakdown: z.optional(whole(ASL_LIMITS.breakdown)),
    portage: z.optional(whole(ASL_LIMITS.portage)),
  })
  .check(
    z.refine(({ minRange, maxRange }) => minRange <= maxRange, {
      path: ["minRange"],
      error: "is above the maximum range",
    }),
  );

/** What ASL adds to a unit. Whatever is left out comes from the unit's figure (counters.ts). */
export const aslFacts = z.object({
  kind: z.optional(z.enum(UNIT_KINDS)),
  mortar: z.optional(z.union([z.enum([...MORTAR_IDS, "none"]), ownMortarFacts])),
  mortarState: z.optional(z.enum(["ready", "dismantled", "towed"])),
  /** Faces for the first shot of its mortar, so that a table can replay an example. */
  dice: z.optional(z.array(whole([1, 6])).check(z.maxLength(MOST_SET_DICE))),
  status: z.optional(z.enum(["goodOrder", "pinned", "broken"])),
  morale: z.optional(whole(ASL_LIMITS.morale)),
  brokenMorale: z.optional(whole(ASL_LIMITS.morale)),
  leadership: z.optional(whole(ASL_LIMITS.leadership)),
  concealed: flag,
  hidden: flag,
  foxhole: flag,
  vehicleState: z.optional(z.enum(VEHICLE_STATES)),
  armor: z.optional(z.enum(ARMORS)),
  openTopped: flag,
  moving: flag,
  size: z.optional(whole(ASL_LIMITS.size)),
});

export type AslFacts = z.infer<typeof aslFacts>;
export type OwnMortar = z.infer<typeof ownMortarFacts>;
export type MortarId = (typeof MORTAR_IDS)[number];

declare module "../../../table/table" {
  interface SystemUnitFacts {
    readonly asl?: unknown;
  }
}

export default { unit: { asl: z.optional(aslFacts) } } satisfies SystemFacts;
