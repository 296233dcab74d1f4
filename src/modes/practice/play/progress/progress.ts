import { DRILL_LIST } from "../../../../coach/drill-list";
import { FINDINGS_WINDOW } from "../../../../coach/findings";
import {
  DRILLS,
  feedsFindings,
  type RecordedRound,
  type RecordedShot,
  type RecordName,
  releasedPart,
  shotCountOf,
  shotsIn,
} from "../../../../coach/record";
import { CLOSE_INCHES } from "../../../../coach/shot";
import { totalsOf } from "../../../../coach/totals";
import { FEWEST_SHOTS, TYPICAL_WINDOW } from "../../../../coach/typical-miss";
import { counted } from "../../../../formats/words";
import type { Lengths } from "../../../../table/lengths";
import { isRightCall } from "../round/verdicts";
import { type Coaching, guessesIn, presentCoaching } from "./coaching";
import { percent } from "./miss-wording";
import type { Plot } from "./plot";
import { guessPlot, rangePlot } from "./plots";
import { fitToTotal } from "./sealed";
import { trendPlot } from "./trend-plot";

export type Figure = { readonly label: string; readonly value: string };

/** One record, as its page shows it. */
export type Progress = {
  readonly shots: number;
  /** "120 shots". */
  readonly size: string;
  readonly coaching: Coaching;
  readonly figures: readonly Figure[];
  readonly plots: readonly Plot[];
  readonly drills: readonly { readonly name: string; readonly shots: string; readonly result: string }[];
  /** What is counted but not shown. */
  readonly notes: readonly string[];
};

function resultOf(rounds: readonly RecordedRound[], lengths: Lengths): string {
  const calls = rounds.flatMap(({ shots }) => shots.filter(({ call }) => call));
  if (calls.length > 0) return `${percent((100 * calls.filter(isRightCall).length) / calls.length)} right`;
  const { shots, medianMiss, medianMissInches } = totalsOf(fitToTotal(guessesIn(rounds)));
  return shots === 0 ? "Sealed" : `${lengths.distance(medianMissInches)} off (${percent(medianMiss)})`;
}

function figuresOf(recent: readonly RecordedShot[], lengths: Lengths): Figure[] {
  if (recent.length === 0) return [];
  const { medianMissInches, closeShare, meanScore } = totalsOf(recent);
  return [
    { label: "Median miss", value: lengths.distance(medianMissInches) },
    { label: `Within ${lengths.size(CLOSE_INCHES)}`, value: percent(100 * closeShare) },
    { label: "Average score", value: String(Math.round(meanScore)) },
  ];
}

/** `stored` is the whole record, oldest first. The work grows in step with it, and no faster. */
export function presentProgress(
  stored: readonly RecordedRound[],
  record: RecordName,
  lengths: Lengths,
): Progress {
  const rounds = stored.map(releasedPart).filter((round) => shotCountOf(round) > 0);
  const shots = shotsIn(rounds);
  const coached = guessesIn(rounds.filter(({ drill }) => feedsFindings(drill)));
  // A player who has only fought battles still gets plots. On one table, a shown guess would tell of a sealed one.
  const isPartSealed = ({ shots }: RecordedRound): boolean =>
    new Set(shots.map(({ sealed }) => !sealed)).size > 1;
  const guesses = coached.length > 0 ? coached : guessesIn(rounds.filter((round) => !isPartSealed(round)));
  const shown = guesses.filter((shot) => !shot.sealed).slice(-FINDINGS_WINDOW);
  const sealed = rounds.reduce((sum, round) => sum + round.shots.filter((shot) => shot.sealed).length, 0);
  const totalsOnly = rounds.reduce((sum, round) => sum + (round.sealedTotals?.shots ?? 0), 0);
  const waiting = shotsIn(stored) - shots;
  const rated = coached.filter((shot) => shot.rated);
  const trend = trendPlot(rounds);
  const singles = shown.length > 0 ? [guessPlot(shown, lengths), rangePlot(shown, lengths)] : [];
  return {
    shots,
    size: counted(shots, "shot"),
    coaching: presentCoaching(rounds, lengths, record === "real"),
    figures: figuresOf(
      (rated.length >= FEWEST_SHOTS ? rated : fitToTotal(guesses)).slice(-TYPICAL_WINDOW),
      lengths,
    ),
    // A trend of one or two rounds has little to say.
    plots: (rounds.length > 2 ? [trend, ...singles] : [...singles, trend]).filter(
      (plot) => plot !== undefined,
    ),
    drills: DRILLS.flatMap((drill) => {
      const played = rounds.filter((round) => round.drill === drill);
      if (played.length === 0) return [];
      return [
        {
          name: DRILL_LIST[drill].name,
          shots: shotsIn(played).toLocaleString("en"),
          result: resultOf(played, lengths),
        },
      ];
    }),
    notes: [
      guesses.length > FINDINGS_WINDOW && `Plots of single guesses show your last ${FINDINGS_WINDOW}.`,
      waiting > 0 &&
        `${counted(waiting, "unmeasured guess", "unmeasured guesses")} will count here when the round ends.`,
      sealed > 0 &&
        `Guesses made with the reveal set to “never” count only in totals and findings. You have ${sealed.toLocaleString("en")}.`,
      totalsOnly > 0 &&
        `An older file brought ${counted(totalsOnly, "such shot")} as totals only, which the coach cannot read.`,
    ].filter((note) => note !== false),
  };
}
