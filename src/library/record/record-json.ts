import * as z from "zod/mini";
import { DRILL_LIST } from "../../coach/drill-list";
import { MAX_RECORD_SHOTS } from "../../coach/record";
import { checked, checkedHeader, isRecord, problemAt } from "../../formats/checked";
import { type Reading, read } from "../../formats/reading";
import { MAX_LENGTH_INCHES } from "../../table/length";
import {
  LONGEST_ROUND_ID,
  RECORD_VERSION,
  SHORTEST_INCHES,
  tooManyShots,
  type WholeRecord,
  withoutRepeats,
} from "./exported-rounds";
import { storedRound, storedShot } from "./stored-round";

const FORMAT = "fall-of-shot/record";

const inches = z.number().check(z.gte(SHORTEST_INCHES), z.lte(MAX_LENGTH_INCHES));

const shot = z.object({
  ...storedShot.shape,
  number: z.int().check(z.gte(0)),
  guess: z.number().check(z.positive(), z.lte(MAX_LENGTH_INCHES)),
  distance: inches,
  angle: z.optional(z.number().check(z.gte(0), z.lte(90))),
});

const round = z.object({
  ...storedRound.shape,
  id: z.string().check(z.minLength(1), z.maxLength(LONGEST_ROUND_ID)),
  shots: z.array(shot),
});

const file = z.object({
  rounds: z.array(round),
  damaged: z._default(z.array(z.object({ record: z.enum(["screen", "real"]), round: z.unknown() })), []),
});

/** One round a line. */
export function writeRecordJson({ rounds, damaged }: WholeRecord): string {
  const lines = (list: readonly object[]): string =>
    `[${list.map((one) => `\n${JSON.stringify(one)}`).join(",")}\n]`;
  const more = damaged.length > 0 ? `,"damaged":${lines(damaged)}` : "";
  return `{"format":"${FORMAT}","version":${RECORD_VERSION},"rounds":${lines(rounds)}${more}}\n`;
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
function checkedRounds(value: unknown): Reading<WholeRecord> {
  const header = checkedHeader(value, FORMAT, RECORD_VERSION);
  if (!header.ok) return header;
  if (isOverLimit(header.value.rounds)) return tooManyShots();
  const whole = checked(file, header.value);
  if (!whole.ok) return whole;
  for (const [index, { drill, shots }] of whole.value.rounds.entries()) {
    const uncalled = DRILL_LIST[drill].calls ? shots.findIndex(({ call }) => !call) : -1;
    if (uncalled >= 0)
      return problemAt(whole.value, ["rounds", index, "shots", uncalled, "call"], "is missing");
  }
  return whole;
}

/** The record in a backup. Its times are as the browser's clock gave them, however wrong that was. */
export function checkRecordFile(value: unknown): Reading<WholeRecord> {
  const whole = checkedRounds(value);
  return whole.ok ? read({ ...whole.value, rounds: withoutRepeats(whole.value.rounds) }) : whole;
}

/** Ten digits are the years 2001 to 2286 as seconds, and only a few months of 1970 as milliseconds. */
const inMilliseconds = (at: number): number => (at >= 1e9 && at < 1e10 ? Math.round(1000 * at) : at);

const START_OF_1971 = 31_536_000_000;

/** Such as a year, a date with no dashes or a spreadsheet's count of days. */
const isNoTime = ({ at }: { readonly at: number }): boolean => inMilliseconds(at) < START_OF_1971;

/** A record file, which a person or a script may have written. */
export function checkImportedRecord(value: unknown): Reading<WholeRecord> {
  const whole = checkedRounds(value);
  if (!whole.ok) return whole;
  for (const [index, one] of whole.value.rounds.entries()) {
    const undated = one.shots.findIndex(isNoTime);
    if (undated < 0 && !isNoTime(one)) continue;
    return problemAt(
      value,
      ["rounds", index, ...(undated < 0 ? [] : ["shots", undated]), "at"],
      `is ${(one.shots[undated] ?? one).at}, but must be a time after 1970 in milliseconds, such as 1735732800000`,
    );
  }
  const dated = whole.value.rounds.map((one) => ({
    ...one,
    at: inMilliseconds(one.at),
    shots: one.shots.map((each) => ({ ...each, at: inMilliseconds(each.at) })),
  }));
  return read({ ...whole.value, rounds: withoutRepeats(dated) });
}
