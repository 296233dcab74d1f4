import { type ReactElement, useState } from "react";
import type { Cause } from "../../../../coach/findings";
import type { Drill } from "../../../../coach/record";
import { Alert } from "../../../../kit/messages";
import { PrimaryButton } from "../../../../kit/primary-button";
import type { RecentForm } from "../../play/progress/recent-form";
import type { Summary } from "../../play/round/summary";
import { CoachingView } from "../progress/coaching-view";
import { FigureTable } from "../progress/figure-table";
import { PlotView } from "../progress/plot-view";
import { DrillList } from "./drill-list";
import "./summary.css";

type Props = {
  readonly drill: Drill;
  readonly summary: Summary;
  /** Null until the record has been read, and for a drill that the coach does not read. */
  readonly form: RecentForm | null;
  readonly trouble: string | null;
  readonly onNext: () => void;
  readonly onReplay: () => void;
  readonly onDrill: (cause: Cause) => void;
  /** Answers whether the browser allowed it. */
  readonly onCopy: (text: string) => Promise<boolean>;
};

function Boast({ text, onCopy }: { readonly text: string } & Pick<Props, "onCopy">): ReactElement {
  const [copied, setCopied] = useState<boolean | null>(null);
  return (
    <div className="boast row">
      <pre>{text}</pre>
      <button type="button" onClick={() => onCopy(text).then(setCopied)}>
        Copy result
      </button>
      <span className="hint" aria-live="polite">
        {copied !== null &&
          (copied ? "Copied." : "The browser would not copy it. Select the text and copy it yourself.")}
      </span>
    </div>
  );
}

export function SummaryView({
  drill,
  summary,
  form,
  trouble,
  onNext,
  onReplay,
  onDrill,
  onCopy,
}: Props): ReactElement {
  const { title, note, figures, rows, plot, boast, next } = summary;
  const hasFindings = Boolean(form?.coaching.findings.length);
  const coach = form && (
    <section className="stack">
      <h2>The coach</h2>
      <CoachingView coaching={form.coaching} onDrill={onDrill} />
    </section>
  );
  return (
    <div className="page stack round-summary">
      <div className="summary-top">
        <div className="stack" role="status">
          <h1>{title}</h1>
          <p className="hint">{note}</p>
          <dl className="row summary-figures">
            {figures.map(({ value, label }) => (
              <div key={label}>
                <dt className="hint">{label}</dt>
                <dd>{value}</dd>
              </div>
            ))}
          </dl>
        </div>
        <div className="row">
          <PrimaryButton onClick={onNext}>{next}</PrimaryButton>
          {summary.mayReplay && (
            <button type="button" onClick={onReplay}>
              Replay
            </button>
          )}
          <a className="button" href="#/progress">
            Progress
          </a>
        </div>
      </div>
      <Alert>{trouble}</Alert>
      {boast && <Boast text={boast} onCopy={onCopy} />}
      {hasFindings && coach}
      {rows.length > 0 && (
        <div className="summary-shots">
          <FigureTable rows={rows} />
          {plot && <PlotView plot={plot} />}
        </div>
      )}
      {!hasFindings && coach}
      {form && form.plots.length > 0 && (
        <section className="stack">
          <h2>Recent form</h2>
          <div className="summary-shots">
            {form.plots.map((recent) => (
              <PlotView key={recent.title} plot={recent} />
            ))}
          </div>
        </section>
      )}
      <section className="stack">
        <h2>Other drills</h2>
        <DrillList current={drill} />
      </section>
    </div>
  );
}
