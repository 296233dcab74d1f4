import {
  MAX_RECORD_SHOTS,
  type RecordedRound,
  type RecordedShot,
  type RecordName,
  recordOf,
  shotCountOf,
} from "../../coach/record";
import { type Reading, refused } from "../../formats/reading";

/** Of both the JSON and the CSV. */
export const RECORD_VERSION = 2;
export const SHORTEST_INCHES = 0.01;
export const LONGEST_ROUND_ID = 200;

export const tooManyShots = (): Reading<never> =>
  refused(`It has more than the limit of ${MAX_RECORD_SHOTS.toLocaleString("en")} shots.`);

/** A stored round that cannot be read. It is carried as it is. */
export type DamagedRound = { readonly record: RecordName; readonly round: unknown };

/** What an export holds, of one record or of both. */
export type WholeRecord = {
  readonly rounds: readonly RecordedRound[];
  readonly damaged: readonly DamagedRound[];
};

/** One entry a round and one a shot, however often a file repeats them. The first stands. */
export function withoutRepeats(parts: readonly RecordedRound[]): RecordedRound[] {
  const rounds = new Map<string, { round: RecordedRound; shots: Map<number, RecordedShot> }>();
  for (const part of parts) {
    const key = `${recordOf(part.drill)}/${part.id}`;
    const entry = rounds.get(key) ?? { round: part, shots: new Map() };
    entry.round = { ...part, ...entry.round, at: Math.max(entry.round.at, part.at) };
    for (const shot of part.shots) if (!entry.shots.has(shot.number)) entry.shots.set(shot.number, shot);
    rounds.set(key, entry);
  }
  return [...rounds.values()]
    .map(({ round, shots }) => ({
      ...round,
      shots: [...shots.values()].sort((one, other) => one.number - other.number),
    }))
    .filter((round) => shotCountOf(round) > 0);
}
