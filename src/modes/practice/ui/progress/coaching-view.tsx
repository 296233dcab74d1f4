import type { ReactElement } from "react";
import type { Cause } from "../../../../coach/findings";
import { lessonFor } from "../../learn/lesson-links";
import { useNextLesson } from "../../learn/use-next-lesson";
import type { Coaching } from "../../play/progress/coaching";
import { PlotView } from "./plot-view";
import "./coaching.css";

export function TypicalView({ typical }: Pick<Coaching, "typical">): ReactElement {
  const { headline, detail, trend, gathered } = typical;
  return (
    <div className={gathered ? "stack typical gathering" : "stack typical"}>
      <p className="typical-headline">{headline}</p>
      <p>{detail}</p>
      {trend && <p>{trend}</p>}
      {gathered && (
        <progress value={gathered.have} max={gathered.need} aria-label="Shots towards a typical miss" />
      )}
    </div>
  );
}

const DRILL_LABELS: Readonly<Record<Cause, string>> = {
  overall: "Drill this lean",
  range: "Drill long shots",
  depth: "Drill shots along your view",
  hidden: "Drill hidden targets",
};

export function NextLesson(): ReactElement | null {
  const lesson = useNextLesson();
  return (
    lesson && (
      <div className="row next-lesson">
        <a className="button" href={lesson.address}>
          Next lesson: {lesson.title}
        </a>
        <span>A few minutes on one way to judge a range.</span>
      </div>
    )
  );
}

type Props = { readonly coaching: Coaching; readonly onDrill?: (cause: Cause) => void };

export const FindingsView = ({ coaching, onDrill }: Props): ReactElement => (
  <div className="findings stack">
    {coaching.findings.map(({ cause, headline, advice, plot }) => (
      <div key={cause} className="finding">
        <div className="stack">
          <p className="finding-headline">{headline}</p>
          <p>{advice}</p>
          <div className="row">
            <a className="button" href={lessonFor(cause).address}>
              Lesson: {lessonFor(cause).title}
            </a>
            {onDrill && (
              <button type="button" onClick={() => onDrill(cause)}>
                {DRILL_LABELS[cause]}
              </button>
            )}
          </div>
        </div>
        {plot && <PlotView plot={plot} />}
      </div>
    ))}
    {coaching.findings.length === 0 && <NextLesson />}
    <p className="hint">{coaching.notes.join(" ")}</p>
  </div>
);

/** The typical miss and the findings, for the end of a round. */
export const CoachingView = ({ coaching, onDrill }: Props): ReactElement => (
  <div className="stack">
    <TypicalView typical={coaching.typical} />
    <FindingsView coaching={coaching} onDrill={onDrill} />
  </div>
);
