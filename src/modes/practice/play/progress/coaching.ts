import type { BandName } from "../../../../coach/dealer/draws";
import { type Cause, findingsIn } from "../../../../coach/findings";
import { feedsFindings, type RecordedRound, type RecordedShot } from "../../../../coach/record";
import { totalsOf } from "../../../../coach/totals";
import {
  FEWEST_SHOTS,
  type Trend,
  TYPICAL_WINDOW,
  type TypicalMiss,
  trendOf,
  typicalMiss,
} from "../../../../coach/typical-miss";
import { counted } from "../../../../formats/words";
import type { Lengths } from "../../../../table/lengths";
import { shotsByBand } from "./bands";
import { type FindingWording, findingWording } from "./finding-wording";
import { percent } from "./miss-wording";
import type { Plot } from "./plot";
import { FINDING_PLOTS } from "./plots";

export type ToldFinding = FindingWording & {
  readonly cause: Cause;
  /** Absent when too few of its shots may be shown. */
  readonly plot?: Plot;
};

export type Typical = {
  readonly headline: string;
  readonly detail: string;
  readonly trend?: string;
  /** Present until there are enough shots. */
  readonly gathered?: { readonly have: number; readonly need: number };
};

/** What the coach says, at the end of a round and in Progress. */
export type Coaching = {
  readonly typical: Typical;
  /** Each narrower band of ranges that has been played has its own. */
  readonly bands: readonly (Typical & { readonly band: BandName })[];
  readonly findings: readonly ToldFinding[];
  /** What the findings rest on, or why there are none. */
  readonly notes: readonly string[];
};

/**
 * The guesses that count, oldest first. A call is no guess. A sealed Ranging in is left out, since its guesses are
 * all at one distance, which any total of them would give away.
 */
export const guessesIn = (rounds: readonly RecordedRound[]): RecordedShot[] =>
  rounds.flatMap(({ drill, shots }) =>
    drill === "ranging-in" && shots.some(({ sealed }) => sealed)
      ? []
      : shots.filter((shot) => !shot.withheld && !shot.call),
  );

export const typicalWording = ({ miss, low, high }: TypicalMiss): string =>
  `${percent(miss)} off (${Math.round(low)}–${percent(high)})`;

function trendWording({ direction, since, before }: Trend): string {
  const then = `${typicalWording(before)} ${since === "start" ? "when you started" : "before that"}`;
  if (direction === "improved") return `Improved: you were ${then}.`;
  return direction === "worse" ? `Wider than it was: you were ${then}.` : `No clear change from ${then}.`;
}

function presentTypical(rated: readonly RecordedShot[], kind: string, lengths: Lengths, where = ""): Typical {
  const typical = typicalMiss(rated);
  if (!typical)
    return {
      headline: `Your typical miss${where} is ${counted(FEWEST_SHOTS - rated.length, "shot")} away`,
      detail: `It needs ${counted(FEWEST_SHOTS, kind)}, and you have ${rated.length}.`,
      gathered: { have: rated.length, need: FEWEST_SHOTS },
    };
  const { shots, medianMissInches } = totalsOf(rated.slice(-TYPICAL_WINDOW));
  const trend = trendOf(rated);
  return {
    headline: `Typically ${typicalWording(typical)}${where}`,
    detail: `Half of your last ${counted(shots, kind)} fell within ${lengths.distance(medianMissInches)}.`,
    ...(trend && { trend: trendWording(trend) }),
  };
}

/** `rounds` are all from one record, oldest first. */
export function presentCoaching(
  rounds: readonly RecordedRound[],
  lengths: Lengths,
  real: boolean = rounds[0]?.drill === "real-table",
): Coaching {
  const { findings, slips, kept } = findingsIn(guessesIn(rounds.filter(({ drill }) => feedsFindings(drill))));
  const shown = kept.filter((shot) => !shot.sealed);
  const last = `your last ${counted(kept.length + slips, "shot")}`;
  const basis =
    kept.length < FEWEST_SHOTS
      ? `The coach looks for a bias from ${FEWEST_SHOTS} shots on, and has ${kept.length}.`
      : findings.length > 0
        ? `From ${last}.`
        : `No clear bias in ${last}.`;
  const setAside = `${counted(slips, "slip")} set aside: so far out as to look mistyped.`;
  return {
    typical: presentTypical(
      guessesIn(rounds).filter((shot) => shot.rated),
      real ? "shot" : "rated shot",
      lengths,
    ),
    bands: shotsByBand(rounds, lengths).map(({ band, name, shots }) => ({
      band,
      ...presentTypical(shots, "unaided shot", lengths, ` at ${name}`),
    })),
    findings: findings.map((finding) => ({
      cause: finding.cause,
      ...findingWording(finding, lengths),
      ...(shown.length >= FEWEST_SHOTS && { plot: FINDING_PLOTS[finding.cause](shown, lengths) }),
    })),
    notes: slips > 0 ? [basis, setAside] : [basis],
  };
}
