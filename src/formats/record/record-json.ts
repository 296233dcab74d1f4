import * as z from "zod/mini";
import { DRILLS, MAX_RECORD_SHOTS, type RecordedRound } from "../../coach/record";
import { MAX_LENGTH_INCHES } from "../../table/length";
import { checked, checkedHeader, isRecord, problemAt } from "../checked";
import { type Reading, read } from "../reading";
import { LATEST_TIME } from "../stored-round";
import {
  exportedRounds,
  LONGEST_ROUND_ID,
  RECORD_VERSION,
  SHORTEST_INCHES,
  tooManyShots,
  withoutRepeats,
} from "./exported-rounds";

const FORMAT = "fall-of-shot/record";

export type RecordFile = {
  readonly format: string;
  readonly version: number;
  readonly rounds: readonly RecordedRound[];
};

const inches = z.number().check(z.gte(SHORTEST_INCHES), z.lte(MAX_LENGTH_INCHES));
const time = z.number().check(z.gte(0), z.lte(LATEST_TIME));

const shot = z.object({
  number: z.int().check(z.gte(0)),
  at: time,
  guess: inches,
  distance: inches,
  angle: z.optional(z.number().check(z.gte(0), z.lte(90))),
  hidden: z.optional(z.boolean()),
  rated: z.boolean(),
  aided: z.boolean(),
  call: z.optional(z.enum(["in", "out"])),
});

const round = z.object({
  id: z.string().check(z.minLength(1), z.maxLength(LONGEST_ROUND_ID)),
  drill: z.enum(DRILLS),
  at: time,
  shots: z.array(shot),
  sealedTotals: z.optional(
    z.object({
      shots: z.int().check(z.gte(1), z.lte(MAX_RECORD_SHOTS)),
      medianMiss: z.optional(z.number().check(z.gte(0))),
    }),
  ),
});

export const recordFileOf = (rounds: readonly RecordedRound[]): RecordFile => ({
  format: FORMAT,
  version: RECORD_VERSION,
  rounds: exportedRounds(rounds),
});

/** One round a line. */
export function writeRecordJson(rounds: readonly RecordedRound[]): string {
  const lines = exportedRounds(rounds).map((one) => `\n${JSON.stringify(one)}`);
  return `{"format":"${FORMAT}","version":${RECORD_VERSION},"rounds":[${lines.join(",")}\n]}\n`;
}

/** Counted before anything is checked. Each of the two records may be full. */
function isOverLimit(rounds: unknown): boolean {
  const counts = { screen: 0, real: 0 };
  for (const one of Array.isArray(rounds) ? rounds : []) {
    const shots = isRecord(one) && Array.isArray(one.shots) ? one.shots.length : 0;
    counts[isRecord(one) && one.drill === "real-table" ? "real" : "screen"] += Math.max(1, shots);
  }
  return Math.max(counts.screen, counts.real) > MAX_RECORD_SHOTS;
}

export function checkRecordFile(value: unknown): Reading<RecordedRound[]> {
  const header = checkedHeader(value, FORMAT, RECORD_VERSION);
  if (!header.ok) return header;
  if (isOverLimit(header.value.rounds)) return tooManyShots();
  const file = checked(z.object({ rounds: z.array(round) }), header.value);
  if (!file.ok) return file;
  for (const [index, { drill, shots }] of file.value.rounds.entries()) {
    const uncalled = drill === "in-or-out" ? shots.findIndex(({ call }) => !call) : -1;
    if (uncalled >= 0)
      return problemAt(file.value, ["rounds", index, "shots", uncalled, "call"], "is missing");
  }
  return read(withoutRepeats(file.value.rounds));
}
