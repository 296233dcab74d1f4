import { type ReactElement, useState } from "react";
import { DraftField } from "../../../kit/fields";
import { LESSON_LIMITS, type OwnLesson, type OwnStep } from "../formats/own-lesson";
import { withStepMoved } from "../play/own-lesson";

type Props = {
  readonly steps: readonly OwnStep[];
  /** `text` says what was done, for Undo. */
  readonly edit: (text: string, change: (lesson: OwnLesson) => OwnLesson) => void;
  readonly capture: () => Partial<OwnStep>;
  readonly onShow: (step: OwnStep) => void;
};

/** Choosing a step puts it on the table, and opens its controls. */
export function StepList({ steps, edit, capture, onShow }: Props): ReactElement {
  const [chosen, choose] = useState(-1);
  const step = steps[chosen];
  const revise = (change: Partial<OwnStep>): null => {
    edit(`Changed step ${chosen + 1}.`, (held) => ({
      ...held,
      steps: held.steps.map((each, at) => (at === chosen ? { ...each, ...change } : each)),
    }));
    return null;
  };
  const move = (to: number): void => {
    if (!(to in steps)) return;
    edit("Moved a step.", (held) => withStepMoved(held, chosen, to));
    choose(to);
  };
  const remove = (): void => {
    edit(`Deleted step ${chosen + 1}.`, (held) => ({ ...held, steps: held.steps.toSpliced(chosen, 1) }));
    choose(-1);
  };
  return (
    <section className="stack" aria-label="Steps">
      <ol className="own-steps">
        {[...steps.entries()].map(([at, each]) => (
          <li key={at}>
            <button
              type="button"
              className="quiet"
              aria-current={at === chosen ? "step" : undefined}
              onClick={() => {
                choose(at);
                onShow(each);
              }}
            >
              {at + 1}. {each.heading || each.caption || "No words"}
            </button>
          </li>
        ))}
      </ol>
      {step && (
        <>
          <div className="row even">
            <button type="button" aria-disabled={chosen === 0} onClick={() => move(chosen - 1)}>
              Earlier
            </button>
            <button
              type="button"
              aria-disabled={chosen === steps.length - 1}
              onClick={() => move(chosen + 1)}
            >
              Later
            </button>
          </div>
          <DraftField
            label={`Step ${chosen + 1}'s heading`}
            maxLength={LESSON_LIMITS.heading}
            value={step.heading}
            onCommit={(heading) => revise({ heading })}
          />
          <DraftField
            label={`Step ${chosen + 1}'s words`}
            maxLength={LESSON_LIMITS.caption}
            value={step.caption}
            onCommit={(caption) => revise({ caption })}
          />
          <div className="row even">
            <button type="button" onClick={() => revise(capture())}>
              Capture again
            </button>
            <button type="button" onClick={remove}>
              Delete step
            </button>
          </div>
        </>
      )}
    </section>
  );
}
