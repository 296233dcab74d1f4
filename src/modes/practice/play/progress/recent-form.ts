import { FINDINGS_WINDOW } from "../../../../coach/findings";
import { feedsFindings, type RecordedRound } from "../../../../coach/record";
import type { Lengths } from "../../../../table/lengths";
import { type Coaching, guessesIn, presentCoaching } from "./coaching";
import type { Plot } from "./plot";
import { rangePlot } from "./plots";
import { trendPlot } from "./trend-plot";

/** What a round's summary says of the player, beyond the round itself. */
export type RecentForm = { readonly coaching: Coaching; readonly plots: readonly Plot[] };

/** `rounds` are the latest of the screen record, oldest first. */
export function presentRecentForm(rounds: readonly RecordedRound[], lengths: Lengths): RecentForm {
  const coached = rounds.filter(({ drill }) => feedsFindings(drill));
  const shown = guessesIn(coached)
    .filter((shot) => !shot.sealed)
    .slice(-FINDINGS_WINDOW);
  const trend = coached.length > 1 ? trendPlot(coached) : undefined;
  return {
    coaching: presentCoaching(rounds, lengths),
    plots: [
      ...(shown.length > 0 ? [rangePlot(shown, lengths)] : []),
      ...(trend ? [{ ...trend, title: "Your latest rounds" }] : []),
    ],
  };
}
