import {
  MAX_RECORD_SHOTS,
  type RecordedRound,
  type RecordedShot,
  recordOf,
  releasedPart,
  shotCountOf,
} from "../../coach/record";
import { missOf } from "../../coach/shot";
import { median } from "../../coach/statistics";
import { type Reading, refused } from "../../formats/reading";
import { fitToTotal } from "./sealed";

/** Of both the JSON and the CSV. */
export const RECORD_VERSION = 1;
export const SHORTEST_INCHES = 0.01;
export const LONGEST_ROUND_ID = 200;

export const tooManyShots = (): Reading<never> =>
  refused(`It has more than the limit of ${MAX_RECORD_SHOTS.toLocaleString("en")} shots.`);

/** Built key by key, so that nothing leaves in a file by being forgotten. */
const exportedShot = ({
  number,
  at,
  guess,
  distance,
  angle,
  hidden,
  rated,
  aided,
  call,
}: RecordedShot): RecordedShot => ({
  number,
  at: Math.round(at),
  guess,
  distance,
  ...(angle !== undefined && { angle: Math.min(90, Math.max(0, angle)) }),
  ...(hidden !== undefined && { hidden }),
  rated,
  aided,
  ...(call && { call }),
});

function exportedRound(whole: RecordedRound): RecordedRound {
  const { id, drill, at, shots: all, sealedTotals: imported } = releasedPart(whole);
  const shots = all.filter((shot) => !shot.sealed).map(exportedShot);
  const sealed = all.filter((shot) => shot.sealed);
  const misses = fitToTotal(sealed.filter((shot) => !shot.call)).map(missOf);
  const totals = {
    shots: sealed.length,
    ...(misses.length > 0 && { medianMiss: Math.round(10 * median(misses)) / 10 }),
  };
  const sealedTotals = sealed.length > 0 ? totals : imported;
  if (sealedTotals) return { id, drill, at: Math.round(at), shots, sealedTotals };
  return { id, drill, at: shots.reduce((latest, shot) => Math.max(latest, shot.at), 0), shots };
}

/** What may leave the browser: no withheld shot, and only the totals of sealed ones. */
export const exportedRounds = (rounds: readonly RecordedRound[]): RecordedRound[] =>
  rounds.map(exportedRound).filter((round) => shotCountOf(round) > 0);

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
