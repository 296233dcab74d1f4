import type { BandName } from "./dealer/draws";
import { DRILL_LIST, type Drill } from "./drill-list";
import type { Shot } from "./shot";

export const MAX_RECORD_SHOTS = 200_000;

export type { Drill };
export const DRILLS = Object.keys(DRILL_LIST) as readonly Drill[];

/** The two records are never pooled. */
export type RecordName = "screen" | "real";
export const recordOf = (drill: Drill): RecordName => (drill === "real-table" ? "real" : "screen");

/** Rounds on a photograph share the screen record's store, and nothing else. */
export const isOnPhoto = ({ drill }: { readonly drill: Drill }): boolean => drill === "photo";

/** The first guess at a dealt shot. */
export type RecordedShot = Shot & {
  /** Its place in the round, from 1. With the round's id it names the shot on every device. */
  readonly number: number;
  /** When it was fired, in milliseconds since 1970. */
  readonly at: number;
  /** Dealt from the full band of ranges, with no aid and the camera at standing height. */
  readonly rated: boolean;
  readonly aided: boolean;
  /** The band that it was drawn from, as in an ordinary round. A drill or a weapon that bends the draw leaves none. */
  readonly band?: BandName;
  /** What Practice needs to lay its table again. To everything else it is only text. */
  readonly deal?: string;
  /** In a drill of calls: what the player declared. `guess` then holds the reach. */
  readonly call?: "in" | "out";
  /** Fired with the reveal set to "never": it counts in totals and findings, and is never shown. */
  readonly sealed?: boolean;
  /** Not yet measured, in a round that has not ended: it counts nowhere. */
  readonly withheld?: boolean;
};

/** All that a version 1 file holds of a round's sealed shots. */
export type SealedTotals = { readonly shots: number; readonly medianMiss?: number };

export type RecordedRound = {
  readonly id: string;
  readonly drill: Drill;
  /** When its latest shot was fired. */
  readonly at: number;
  readonly shots: readonly RecordedShot[];
  /** Only in a round that came from such a file. */
  readonly sealedTotals?: SealedTotals;
};

export const shotCountOf = (round: RecordedRound): number =>
  round.shots.length + (round.sealedTotals?.shots ?? 0);

export const shotsIn = (rounds: readonly RecordedRound[]): number =>
  rounds.reduce((sum, round) => sum + shotCountOf(round), 0);

export const feedsFindings = (drill: Drill): boolean => DRILL_LIST[drill].feeds !== "nothing";

/** Version 1 did not record the band, but it rated only the full one. */
export const bandOf = ({ band, rated }: RecordedShot): BandName | undefined =>
  band ?? (rated ? "full" : undefined);

/** The round as summaries and Progress may know it. */
export const releasedPart = (round: RecordedRound): RecordedRound =>
  round.shots.some((shot) => shot.withheld)
    ? { ...round, shots: round.shots.filter((shot) => !shot.withheld) }
    : round;

/** Lets one shot of a round count, or all of them. */
export function release(round: RecordedRound, number?: number): RecordedRound {
  const isDue = (shot: RecordedShot): boolean =>
    shot.withheld === true && (number ?? shot.number) === shot.number;
  if (!round.shots.some(isDue)) return round;
  const released = ({ withheld: _, ...shot }: RecordedShot): RecordedShot => shot;
  return { ...round, shots: round.shots.map((shot) => (isDue(shot) ? released(shot) : shot)) };
}

/**
 * Adds the shots that `kept` lacks, and lets those count that have been measured elsewhere. It changes no guess.
 * With nothing to add, it returns `kept` itself.
 */
export function mergeRound(held: RecordedRound, arriving: RecordedRound): RecordedRound {
  const measured = arriving.shots.filter((shot) => !shot.withheld);
  const whole = held.shots.some((shot) => shot.withheld)
    ? measured.reduce((round, { number }) => release(round, number), held)
    : held;
  const { sealedTotals: totals, ...kept } = whole;
  const numbers = new Set(kept.shots.map((shot) => shot.number));
  const fresh = arriving.shots.filter((shot) => !numbers.has(shot.number));
  // Totals do not say which shots they stand for, so they give way only to as many shots.
  if (totals && fresh.length < totals.shots) return whole;
  const holdsOthers = kept.shots.length + fresh.length > arriving.shots.length;
  const sealedTotals = holdsOthers ? undefined : arriving.sealedTotals;
  if (fresh.length === 0 && !sealedTotals) return whole;
  return {
    ...kept,
    ...(sealedTotals && { sealedTotals }),
    at: Math.max(kept.at, arriving.at),
    shots: [...kept.shots, ...fresh].sort((one, other) => one.number - other.number),
  };
}
