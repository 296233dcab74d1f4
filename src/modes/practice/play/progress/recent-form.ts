import { FINDINGS_WINDOW } from "../../../../coach/findings";
import { feedsFindings, type RecordedRound } from "../../../../coach/record";
import type { Lengths } from "../../../../table/lengths";
import { type Coaching, guessesIn, presentCoaching } from "./coaching";
import type { Plot } from "./plot";
import { rangePlot } from "./plots";
import { trendPlot } from "./trend-plot";

/** What a round's summary says of the player, beyond the round itself. */
export type RecentForm = { readonly coaching: Coaching; readonly plots: readonly Plot[] };

const PLOTTED_ROUNDS = 20;

/** `rounds` are the latest of the screen record, oldest first. The typical miss is that of the band just `played`. */
export function presentRecentForm(
  rounds: readonly RecordedRound[],
  lengths: Lengths,
  played?: RecordedRound,
): RecentForm {
  const coaching = presentCoaching(rounds, lengths);
  const inBand = coaching.bands.find(({ band }) => band === played?.shots.at(-1)?.band);
  const coached = rounds.filter(({ drill }) => feedsFindings(drill));
  const shown = guessesIn(coached)
    .filter((shot) => !shot.sealed)
    .slice(-FINDINGS_WINDOW);
  const trend = coached.length > 1 ? trendPlot(coached.slice(-PLOTTED_ROUNDS)) : undefined;
  return {
    coaching: { ...coaching, typical: inBand ?? coaching.typical, bands: [] },
    plots: [
      ...(shown.length > 0 ? [rangePlot(shown, lengths)] : []),
      ...(trend ? [{ ...trend, title: "Your latest rounds" }] : []),
    ],
  };
}
