import * as z from "zod/mini";
import type { SystemFacts } from "../../../activity/system";

export const KINDS = [
  "squad",
  "section",
  "mg",
  "gun",
  "fp",
  "leader",
  "latw",
  "afv",
  "fv",
  "carrier",
] as const;
export const NATIONS = ["american", "german", "russian", "japanese"] as const;

/** How much of its chain of command a unit shares with its side's mortars. */
export const ATTACHMENTS = ["sameCompany", "sameBattalion", "otherBattalion"] as const;

export const COHESION_LIMITS = [1, 10] as const;

const flag = z.optional(z.boolean());

/** What The Last Hundred Yards adds to a unit. Whatever is left out comes from its figure (counters.ts). */
export const lhyFacts = z.object({
  kind: z.optional(z.enum(KINDS)),
  nation: z.optional(z.enum(NATIONS)),
  cohesion: z.optional(z.int().check(z.gte(COHESION_LIMITS[0]), z.lte(COHESION_LIMITS[1]))),
  /** Of a squad. Every other kind has a fixed number. */
  steps: z.optional(z.literal([1, 2])),
  formation: z.optional(z.enum(ATTACHMENTS)),
  /** What the vehicle that carries it is doing. */
  loaded: z.optional(z.enum(["no", "stationary", "moving"])),
  disrupted: flag,
  regrouping: flag,
  heroic: flag,
  outOfCommand: flag,
  assaulting: flag,
  hasActed: flag,
  shocked: flag,
});

export type LhyFacts = z.infer<typeof lhyFacts>;
export type Kind = (typeof KINDS)[number];
export type Nation = (typeof NATIONS)[number];
export type Attachment = (typeof ATTACHMENTS)[number];

declare module "../../../table/table" {
  interface SystemUnitFacts {
    readonly lhy?: unknown;
  }
}

export default { unit: { lhy: z.optional(lhyFacts) } } satisfies SystemFacts;
