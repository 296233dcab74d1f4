import * as z from "zod/mini";
import { type Draws, WEAK_SPOTS, type WeakSpot } from "../../../coach/dealer/draws";
import { DRILLS, type Drill, type RecordedRound } from "../../../coach/record";
import { formatOf } from "../../../formats/format";
import { armsFacts } from "../../../library/arms/arms-facts";
import { storedRound } from "../../../library/record/stored-round";
import type { Table } from "../../../table/table";
import { type SetUp, setUpSchema } from "./settings";

export type ScreenDrill = Exclude<Drill, "photo" | "real-table">;
export const SCREEN_DRILLS = DRILLS.filter((drill) => drill !== "photo" && drill !== "real-table");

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
  /** What the address names after the drill: a saved table, or a challenge's seed. */
  readonly subject?: string;
  /** Retry my misses deals a shot like each of these. */
  readonly likes?: readonly Draws[];
  /** The shot on the table, from 1, and how far it has got. */
  readonly number: number;
  readonly step: RoundStep;
  /** An aid has been seen on this table. Putting it away does not make the player forget it. */
  readonly aided: boolean;
  /** The own weapon and deck that this table has been fired on with. */
  readonly arms?: Pick<Table, "weapons" | "deck"> | undefined;
};

const index = z.int().check(z.gte(0));

export const drawsSchema = z.object({
  distance: z.number().check(z.positive()),
  angle: z.number(),
  hidden: z.boolean(),
});

const schema = z.object({
  ...storedRound.shape,
  drill: z.enum(SCREEN_DRILLS),
  serial: index,
  setUp: setUpSchema,
  weakSpot: z.optional(z.enum(WEAK_SPOTS)),
  subject: z.optional(z.string()),
  likes: z.optional(z.array(drawsSchema).check(z.minLength(1))),
  number: z.int().check(z.gte(1), z.lte(100)),
  step: z.enum(ROUND_STEPS),
  aided: z.boolean(),
  arms: z.optional(armsFacts),
});

export const ROUND_FORMAT = formatOf<SavedRound>("round-in-progress", 2, schema);

/** Reading a round back puts its keys in one order. */
const fingerprint = (round: SavedRound): string => JSON.stringify(schema.safeParse(round).data);

export const isSameRound = (one: SavedRound, other: SavedRound): boolean =>
  fingerprint(one) === fingerprint(other);

/** Above zero when `one` has got further than `other`. */
const lead = (one: SavedRound, other: SavedRound): number =>
  Number(one.step === "ended") - Number(other.step === "ended") ||
  one.number - other.number ||
  ROUND_STEPS.indexOf(one.step) - ROUND_STEPS.indexOf(other.step);

/**
 * What two tabs agree on: the later round, and of one round the copy that has got further.
 * It is `held` itself when `arriving` adds nothing, or is a rival that was begun at the same time.
 */
export function agreed(held: SavedRound, arriving: SavedRound): SavedRound {
  if (held.id !== arriving.id) return arriving.serial > held.serial ? arriving : held;
  if (lead(arriving, held) < 0) return held;
  const next = held.aided && held.number === arriving.number ? { ...arriving, aided: true } : arriving;
  return isSameRound(held, next) ? held : next;
}
