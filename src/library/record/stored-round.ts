import * as z from "zod/mini";
import { BAND_NAMES } from "../../coach/dealer/draws";
import { DRILLS, MAX_RECORD_SHOTS, type RecordedRound } from "../../coach/record";

/** The end of the year 9999. */
export const LATEST_TIME = 253_402_300_799_999;

const inches = z.number().check(z.positive());
const time = z.number().check(z.gte(0), z.lte(LATEST_TIME));
const count = z.int().check(z.gte(1), z.lte(MAX_RECORD_SHOTS));

export const storedShot = z.object({
  number: z.int(),
  at: time,
  guess: inches,
  distance: inches,
  angle: z.optional(z.number()),
  hidden: z.optional(z.boolean()),
  rated: z.boolean(),
  aided: z.boolean(),
  band: z.optional(z.enum(BAND_NAMES)),
  deal: z.optional(z.string()),
  call: z.optional(z.enum(["in", "out"])),
  sealed: z.optional(z.boolean()),
  withheld: z.optional(z.boolean()),
});

export const storedRound = z.object({
  id: z.string(),
  drill: z.enum(DRILLS),
  at: time,
  shots: z.array(storedShot),
  sealedTotals: z.optional(z.object({ shots: count, medianMiss: z.optional(z.number().check(z.gte(0))) })),
});

/** A round as the database holds it, or `undefined` if it is damaged. Its version is the database's. */
export const checkStoredRound = (value: unknown): RecordedRound | undefined =>
  storedRound.safeParse(value).data;
