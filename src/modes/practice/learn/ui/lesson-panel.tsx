import type { ReactElement } from "react";
import { useLengths } from "../../../../kit/lengths";
import { Alert, Status } from "../../../../kit/messages";
import { PrimaryButton } from "../../../../kit/primary-button";
import { WorkingView } from "../../../../kit/working/working-view";
import { isCheck, type Part } from "../formats/course";
import type { CoursePanel } from "../play/present";
import type { CourseAction, Given } from "../play/step";
import { AnswerForm } from "./answer-form";
import "../../../../kit/shot/shot.css";
import "../../ui/round/round.css";
import "./course.css";

type Props = {
  readonly panel: CoursePanel;
  readonly part: Part;
  /** Of the answers so far. */
  readonly count: number;
  readonly trouble: string | null;
  readonly looksDown: () => boolean;
  readonly act: (action: CourseAction) => void;
};

function NextAction({ panel, part, count, looksDown, act }: Props): ReactElement {
  const units = useLengths().name;
  if (panel.step === "guessing") {
    const answer = (given: Given): string | null => {
      if (!panel.isAided && looksDown())
        return "A look from overhead is an aid. Answer from the player's view.";
      act({ type: "answer", ...given, units, count });
      return null;
    };
    return <AnswerForm key={units} asksLegs={panel.asksLegs} onAnswer={answer} />;
  }
  if (panel.step === "showing") {
    const { index, isLast } = panel;
    return (
      <div className="round-choice">
        <PrimaryButton onClick={() => act({ type: "show", showing: isLast ? null : index + 1 })}>
          {isLast ? "Try it" : "Next"}
        </PrimaryButton>
        {index > 0 && (
          <button type="button" onClick={() => act({ type: "show", showing: index - 1 })}>
            Back
          </button>
        )}
      </div>
    );
  }
  const goOn = (): void => act({ type: "next", count });
  if (!panel.ending) return <PrimaryButton onClick={goOn}>Next shot</PrimaryButton>;
  const { next } = panel.ending;
  return (
    <>
      <PrimaryButton onClick={() => location.assign(next?.address ?? "#/practice")}>
        {next ? `Next: ${next.title}` : "Play a round"}
      </PrimaryButton>
      {panel.hasNext && (
        <button type="button" className="quiet" onClick={goOn}>
          {isCheck(part) ? "Take ten more" : "Keep practising"}
        </button>
      )}
    </>
  );
}

function Said({ panel }: Pick<Props, "panel">): ReactElement {
  if (panel.step === "showing") return <p className="course-words">{panel.text}</p>;
  if (panel.step === "guessing") {
    return (
      <p className="briefing">
        {panel.text} <span className="hint">{panel.table}.</span>
      </p>
    );
  }
  return (
    <>
      {panel.ending && <p className="toll">{panel.ending.text}</p>}
      <p className="measure round-measure">
        <b>{panel.distance}</b> {panel.miss} {panel.remark}
      </p>
    </>
  );
}

export function LessonPanel(props: Props): ReactElement {
  const { panel, part, count, trouble, act } = props;
  return (
    <>
      <div className="round-heading course-heading">
        <h2>
          {panel.title} <span className="hint">{panel.count}</span>
        </h2>
        {panel.step !== "showing" && !isCheck(part) && (
          <button type="button" className="quiet" onClick={() => act({ type: "show", showing: 0 })}>
            Show me
          </button>
        )}
        <a href="#/learn">Course</a>
        {/* The status tells of each answer as it comes. */}
        <div className="score-card" aria-hidden="true">
          {[...panel.boxes.entries()].map(([place, { mark, when }]) => (
            <span key={place} className={when}>
              {mark}
            </span>
          ))}
        </div>
      </div>
      <Status>
        <Said panel={panel} />
      </Status>
      <div
        className="next-action stack round-action"
        key={`${count} ${panel.step} ${panel.step === "showing" && panel.index}`}
      >
        <NextAction {...props} />
      </div>
      {panel.step === "measured" && panel.working && <WorkingView working={panel.working} />}
      <Alert>{trouble}</Alert>
    </>
  );
}
