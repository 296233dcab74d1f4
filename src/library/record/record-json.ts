import * as z from "zod/mini";
import { DRILLS, MAX_RECORD_SHOTS, type RecordedRound } from "../../coach/record";
import { checked, checkedHeader, isRecord, problemAt } from "../../formats/checked";
import { type Reading, read } from "../../formats/reading";
import { MAX_LENGTH_INCHES } from "../../table/length";
import {
  exportedRounds,
  LONGEST_ROUND_ID,
  RECORD_VERSION,
  SHORTEST_INCHES,
  tooManyShots,
  withoutRepeats,
} from "./exported-rounds";
import { LATEST_TIME } from "./stored-round";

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

/** In the file's own order, so that a later fault can still be given its place. */
function checkedRounds(value: unknown): Reading<RecordedRound[]> {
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
  return read(file.value.rounds);
}

/** The record in a backup. Its times are as the browser's clock gave them, however wrong that was. */
export function checkRecordFile(value: unknown): Reading<RecordedRound[]> {
  const rounds = checkedRounds(value);
  return rounds.ok ? read(withoutRepeats(rounds.value)) : rounds;
}

/** Ten digits are the years 2001 to 2286 as seconds, and only a few months of 1970 as milliseconds. */
const inMilliseconds = (at: number): number => (at >= 1e9 && at < 1e10 ? Math.round(1000 * at) : at);

const START_OF_1971 = 31_536_000_000;

/** Such as a year, a date with no dashes or a spreadsheet's count of days. */
const isNoTime = ({ at }: { readonly at: number }): boolean => inMilliseconds(at) < START_OF_1971;

/** A record file, which a person or a script may have written. */
export function checkImportedRecord(value: unknown): Reading<RecordedRound[]> {
  const rounds = checkedRounds(value);
  if (!rounds.ok) return rounds;
  for (const [index, one] of rounds.value.entries()) {
    const undated = one.shots.findIndex(isNoTime);
    if (undated < 0 && !isNoTime(one)) continue;
    return problemAt(
      value,
      ["rounds", index, ...(undated < 0 ? [] : ["shots", undated]), "at"],
      `is ${(one.shots[undated] ?? one).at}, but must be a time after 1970 in milliseconds, such as 1735732800000`,
    );
  }
  const dated = rounds.value.map((one) => ({
    ...one,
    at: inMilliseconds(one.at),
    shots: one.shots.map((each) => ({ ...each, at: inMilliseconds(each.at) })),
  }));
  return read(withoutRepeats(dated));
}
