import { type ReactElement, useEffect, useRef } from "react";
import { TextField } from "../../../../kit/fields";
import { Status } from "../../../../kit/messages";
import { UndoButton } from "../../../../kit/undo-button";
import { UnitsField } from "../../../../kit/units-field";
import type { RealTableAction, RealTableField, RealTablePanel } from "../../play/progress/real-table";

type Props = {
  readonly panel: RealTablePanel;
  readonly act: (action: RealTableAction) => void;
  readonly onRecord: () => void;
};

export function RealTableForm({ panel, act, onRecord }: Props): ReactElement {
  const fields = { guess: useRef<HTMLInputElement>(null), tape: useRef<HTMLInputElement>(null) };
  const { guess, tape } = fields;
  const refused = panel.refusal?.field;
  useEffect(() => guess.current?.focus({ preventScroll: true }), [guess]);
  useEffect(() => {
    if (refused) (refused === "guess" ? guess : tape).current?.focus();
  }, [refused, guess, tape]);
  const field = (name: RealTableField, label: string): ReactElement => (
    <TextField
      ref={fields[name]}
      className="guess-field"
      label={label}
      inputMode="text"
      placeholder={panel.unit}
      value={panel[name]}
      problem={refused === name ? panel.refusal?.text : null}
      onChange={(text) => act({ type: "type", field: name, text })}
    />
  );
  const submit = (): void => {
    // Enter after the guess moves on to the tape.
    if (document.activeElement === guess.current && panel.guess !== "" && panel.tape === "")
      tape.current?.focus();
    else {
      onRecord();
      (refused === "tape" ? tape : guess).current?.focus();
    }
  };
  const takeBack = (): void => {
    act({ type: "takeBack" });
    guess.current?.focus();
  };
  return (
    <section className="box record-card stack">
      <div className="row real-table-head">
        <p>Pick two models on your own table. Guess the range, then measure it.</p>
        <UnitsField />
      </div>
      <form
        className="real-table-form"
        onSubmit={(event) => {
          event.preventDefault();
          submit();
        }}
      >
        {field("guess", "Range guess")}
        {field("tape", "Tape reading")}
        <button type="submit" className="primary" data-key="Enter">
          Record shot
        </button>
      </form>
      <div className="row real-table-last">
        <Status>
          {panel.last && (
            <p>
              <strong>{panel.last.miss}.</strong> {panel.last.detail}
            </p>
          )}
        </Status>
        {panel.last && (
          <button type="button" onClick={takeBack}>
            Take it back
          </button>
        )}
        <UndoButton name="Put it back" undoable={panel.undoable} onUndo={() => act({ type: "putBack" })} />
      </div>
    </section>
  );
}
