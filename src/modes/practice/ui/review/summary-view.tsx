import { type ReactElement, type ReactNode, useState } from "react";
import type { Cause } from "../../../../coach/findings";
import type { Drill } from "../../../../coach/record";
import { Disclosure } from "../../../../kit/disclosure";
import { Alert } from "../../../../kit/messages";
import { PrimaryButton } from "../../../../kit/primary-button";
import type { RecentForm } from "../../play/progress/recent-form";
import type { Grade } from "../../play/review/grade";
import type { Spur } from "../../play/review/standing";
import type { Summary } from "../../play/review/summary";
import { CoachingView } from "../progress/coaching-view";
import { PlotView } from "../progress/plot-view";
import { DrillList } from "../round/drill-list";
import { Medal } from "./medal";
import { ShotMarks } from "./shot-marks";
import { ShotTable } from "./shot-table";
import { SpurView, StreakView } from "./spurs";
import "./summary.css";

/** What the record adds to a round. A drill that the coach does not read has no `form`. */
type Beyond = {
  readonly best: Spur;
  readonly goal: Spur;
  readonly streak: Spur & { readonly isDoneToday: boolean };
  readonly form: RecentForm | null;
};

type Props = {
  readonly drill: Drill;
  readonly summary: Summary;
  /** Null until the record has been read, and for a replay. */
  readonly beyond: Beyond | null;
  readonly trouble: string | null;
  readonly addressOf: (shot: number) => string;
  readonly onNext: () => void;
  readonly onDrill: (cause: Cause) => void;
  /** Answers whether the browser allowed it. */
  readonly onCopy: (text: string) => Promise<boolean>;
  /** The controls that follow the primary one. */
  readonly children: ReactNode;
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

const Ladder = ({ grade }: { readonly grade: Grade }): ReactElement => (
  <ol className="grade-ladder" aria-label="Our grades">
    {grade.ladder.map(({ name, least }, level) => (
      <li
        key={name}
        className={level <= grade.level ? "earned" : undefined}
        aria-current={level === grade.level}
      >
        <b>{name}</b> {least}
      </li>
    ))}
  </ol>
);

function Verdict({ summary: { title, grade, note } }: Pick<Props, "summary">): ReactElement {
  return (
    <div className="verdict" role="status">
      {grade && <Medal level={grade.level} />}
      <h1>{title}</h1>
      <p className="verdict-grade">{grade?.name ?? "No grade"}</p>
      {grade && <p className="verdict-result">{grade.result}</p>}
      <p className="verdict-threshold">
        {grade && `${grade.verdict}. ${grade.threshold}`}{" "}
        <span className="hint">
          {note} {grade && "The grades are our own."}
        </span>
      </p>
    </div>
  );
}

export function SummaryView(props: Props): ReactElement {
  const { drill, summary, beyond, trouble, addressOf, onNext, onDrill, onCopy, children } = props;
  const { grade, marks, figures, rows, plot, boast, next } = summary;
  const form = beyond?.form;
  return (
    <div className="page stack round-summary">
      <section className="box summary-top">
        <Verdict summary={summary} />
        <div className="summary-actions">
          <PrimaryButton onClick={onNext}>{next}</PrimaryButton>
          {children}
          <a className="button" href="#/progress">
            Progress
          </a>
        </div>
        {grade && <Ladder grade={grade} />}
      </section>
      <Alert>{trouble}</Alert>
      {beyond && (
        <dl className="spurs">
          <SpurView spur={beyond.goal} />
          <SpurView spur={beyond.best} />
          <StreakView streak={beyond.streak} />
        </dl>
      )}
      {marks.length > 0 && (
        <div className="stack summary-card">
          <ShotMarks marks={marks} addressOf={addressOf} />
          {marks.some(({ reopens }) => reopens) && (
            <p className="hint">Choose a shot to see it again on its table, with the working.</p>
          )}
        </div>
      )}
      {boast && <Boast text={boast} onCopy={onCopy} />}
      {form && (
        <section className="box stack">
          <h2>The coach</h2>
          <CoachingView coaching={form.coaching} onDrill={onDrill} />
        </section>
      )}
      {figures.length > 0 && (
        <section className="stack">
          <h2>The round in figures</h2>
          <dl className="row summary-figures">
            {figures.map(({ value, label }) => (
              <div key={label}>
                <dt className="hint">{label}</dt>
                <dd>{value}</dd>
              </div>
            ))}
          </dl>
          {rows.length > 0 && (
            <div className="summary-shots">
              <ShotTable rows={rows} marks={marks} addressOf={addressOf} />
              {plot && <PlotView plot={plot} />}
            </div>
          )}
        </section>
      )}
      {form && form.plots.length > 0 && (
        <Disclosure title="Recent form">
          <div className="summary-shots">
            {form.plots.map((recent) => (
              <PlotView key={recent.title} plot={recent} />
            ))}
          </div>
        </Disclosure>
      )}
      <section className="stack">
        <h2>Other drills</h2>
        <DrillList current={drill} />
      </section>
    </div>
  );
}
