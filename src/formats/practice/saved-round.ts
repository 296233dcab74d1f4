import * as z from "zod/mini";
import { WEAK_SPOTS, type WeakSpot } from "../../coach/dealer/draws";
import type { Drill, RecordedRound } from "../../coach/record";
import type { ModelRef } from "../../table/table";
import { checked, checkedHeader } from "../checked";
import { type Reading, read, refused } from "../reading";
import { checkStoredRound } from "../stored-round";
import { type SetUp, setUpSchema } from "./settings";

const FORMAT = "fall-of-shot/round-in-progress";
const VERSION = 1;

export type ScreenDrill = Exclude<Drill, "real-table">;

/** In the order that they happen. */
export const ROUND_STEPS = ["aiming", "placed", "resolved", "measured", "ended"] as const;
export type RoundStep = (typeof ROUND_STEPS)[number];

/** A round as far as it has been played. Its `id` seeds the dealer, so this is enough to lay the table again. */
export type SavedRound = RecordedRound & {
  readonly drill: ScreenDrill;
  /** Counts this drill's rounds, so that two tabs can tell which is the later without trusting a clock. */
  readonly serial: number;
  readonly setUp: SetUp;
  readonly weakSpot?: WeakSpot;
  /** The shot on the table, from 1, and how far it has got. */
  readonly number: number;
  readonly step: RoundStep;
  /** An aid has been seen on this table. Putting it away does not make the player forget it. */
  readonly aided: boolean;
  /** The model that each shot was declared at. */
  readonly targets: readonly ModelRef[];
};

const index = z.int().check(z.gte(0));

const progressSchema = z.object({
  serial: index,
  setUp: setUpSchema,
  weakSpot: z.optional(z.enum(WEAK_SPOTS)),
  number: z.int().check(z.gte(1), z.lte(100)),
  step: z.enum(ROUND_STEPS),
  aided: z.boolean(),
  targets: z.array(z.object({ unit: index, model: index })),
});

export const savedRoundDocument = (round: SavedRound): unknown => ({
  format: FORMAT,
  version: VERSION,
  ...round,
});

export function checkSavedRound(value: unknown): Reading<SavedRound> {
  const header = checkedHeader(value, FORMAT, VERSION);
  if (!header.ok) return header;
  const progress = checked(progressSchema, value);
  if (!progress.ok) return progress;
  const round = checkStoredRound(value);
  if (!round || round.drill === "real-table") return refused("Its shots are damaged.");
  return read({ ...round, drill: round.drill, ...progress.value });
}

export const isNewerRound = (value: unknown): boolean =>
  z.object({ version: z.number().check(z.gt(VERSION)) }).safeParse(value).success;

/** Above zero when `one` has got further than `other`. */
const lead = (one: SavedRound, other: SavedRound): number =>
  one.serial - other.serial ||
  Number(one.step === "ended") - Number(other.step === "ended") ||
  one.number - other.number ||
  ROUND_STEPS.indexOf(one.step) - ROUND_STEPS.indexOf(other.step);

/** What two tabs agree on. A round that is already stored is never displaced by a rival to it. */
export function agreed(stored: SavedRound, arriving: SavedRound): SavedRound {
  if (stored.id !== arriving.id) return arriving.serial > stored.serial ? arriving : stored;
  const ahead = lead({ ...arriving, serial: stored.serial }, stored);
  if (ahead < 0) return stored;
  return stored.aided && stored.number === arriving.number ? { ...arriving, aided: true } : arriving;
}
