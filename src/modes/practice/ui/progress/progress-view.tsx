import type { ReactElement, ReactNode } from "react";
import type { Cause } from "../../../../coach/findings";
import type { Progress } from "../../play/progress/progress";
import { FindingsView, TypicalView } from "./coaching-view";
import { FigureTable } from "./figure-table";
import { PlotView } from "./plot-view";
import "./progress.css";

type Props = {
  readonly progress: Progress;
  readonly onDrill?: (cause: Cause) => void;
  /** What stands between the coach and the plots. */
  readonly children?: ReactNode;
};

/** A record that has shots in it. */
export function ProgressView({ progress, onDrill, children }: Props): ReactElement {
  const { coaching, figures, plots, drills, notes } = progress;
  return (
    <>
      <section className="box row record-card record-top" aria-label="Typical miss">
        <TypicalView typical={coaching.typical} />
        <dl className="record-figures">
          {figures.map(({ label, value }) => (
            <div key={label}>
              <dt className="hint">{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      </section>
      {coaching.bands.length > 0 && (
        <section className="box record-card stack">
          <h2>By band of ranges</h2>
          {coaching.bands.map((typical) => (
            <TypicalView key={typical.band} typical={typical} />
          ))}
        </section>
      )}
      <section className="box record-card stack">
        <h2>What the coach sees</h2>
        <FindingsView coaching={coaching} onDrill={onDrill} />
      </section>
      {children}
      {plots.length > 0 && (
        <div className="record-plots">
          {plots.map((plot) => (
            <div key={plot.title} className={plot.line ? "box record-card wide" : "box record-card"}>
              <PlotView plot={plot} />
            </div>
          ))}
        </div>
      )}
      {drills.length > 1 && (
        <section className="box record-card stack">
          <h2>By drill</h2>
          <FigureTable
            rows={[
              ["Drill", "Shots", "Result"],
              ...drills.map(({ name, shots, result }) => [name, shots, result]),
            ]}
          />
        </section>
      )}
      {notes.length > 0 && <p className="hint">{notes.join(" ")}</p>}
    </>
  );
}
