import { type ReactElement, useMemo } from "react";
import { FINDINGS_WINDOW } from "../../../coach/findings";
import { type RecordedRound, releasedPart } from "../../../coach/record";
import { totalsOf } from "../../../coach/totals";
import { TYPICAL_WINDOW } from "../../../coach/typical-miss";
import { counted } from "../../../formats/words";
import { useLengths } from "../../../kit/lengths";
import { percent } from "../play/progress/miss-wording";
import { guessPlot, rangePlot } from "../play/progress/plots";
import { rowsOf } from "../play/review/shot-list";
import { FigureTable } from "../ui/progress/figure-table";
import { PastRounds } from "../ui/progress/past-rounds";
import { PlotView } from "../ui/progress/plot-view";

/** Guesses on photographs, which count nowhere else. */
export function PhotoRecord({ rounds }: { readonly rounds: readonly RecordedRound[] }): ReactElement | null {
  const lengths = useLengths();
  const shots = useMemo(() => rounds.flatMap((round) => releasedPart(round).shots), [rounds]);
  if (shots.length === 0) return null;
  const recent = totalsOf(shots.slice(-TYPICAL_WINDOW));
  const plots = [guessPlot, rangePlot].flatMap((plot) => plot(shots.slice(-FINDINGS_WINDOW), lengths) ?? []);
  return (
    <section className="stack" aria-label="On photographs">
      <div className="row apart">
        <h2>On photographs</h2>
        <a className="button" href="#/photo">
          Your photograph
        </a>
      </div>
      <p>
        {counted(shots.length, "guess", "guesses")}. Median miss {lengths.distance(recent.medianMissInches)} (
        {percent(recent.medianMiss)}){shots.length > recent.shots && ` over the last ${recent.shots}`}.{" "}
        <span className="hint">
          They are never rated or pooled with other shots, but are exported and deleted with them.
        </span>
      </p>
      <div className="record-plots">
        {plots.map((plot) => (
          <div key={plot.title} className="box record-card">
            <PlotView plot={plot} />
          </div>
        ))}
      </div>
      <PastRounds rounds={rounds} title="Rounds on photographs">
        {(round) => <FigureTable rows={rowsOf(round, {}, lengths)} />}
      </PastRounds>
    </section>
  );
}
