import { type KeyboardEvent, type ReactElement, type SubmitEvent, useEffect, useRef } from "react";
import { flushSync } from "react-dom";
import { counted } from "../../../formats/words";
import { Dialog } from "../../../kit/dialog";
import { TextField } from "../../../kit/fields";
import { useLengths } from "../../../kit/lengths";
import type { Deck } from "../../../systems/cards/rules/deck";
import { CARD_LIMITS } from "../../../systems/cards/rules/facts";
import {
  checkDraft,
  type DeckDraft,
  restatedDraft,
  stepped,
  withNewRow,
  withoutRow,
  withRowChanged,
} from "../play/deck-draft";
import { CardRowInputs } from "./card-row";
import { DamageTableView } from "./damage-table";
import { DeckPlot } from "./deck-plot";
import { focusFirstFault } from "./weapon-inputs";

type Props = {
  readonly draft: DeckDraft;
  readonly onChange: (draft: DeckDraft) => void;
  readonly onSave: (deck: Deck) => void;
  readonly onClose: () => void;
};

/** A deck takes many fields to enter, so Enter in one goes to the next and only Save deck saves. */
function moveOnAtEnter(event: KeyboardEvent<HTMLFormElement>): void {
  if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
  event.preventDefault();
  const fields = [...event.currentTarget.querySelectorAll<HTMLElement>("input:enabled, select, textarea")];
  fields[fields.indexOf(event.target) + 1]?.focus();
}

export function DeckDialog({ draft: kept, onChange, onSave, onClose }: Props): ReactElement {
  const draft = restatedDraft(kept, useLengths());
  const form = useRef<HTMLFormElement>(null);
  const addButton = useRef<HTMLButtonElement>(null);
  useEffect(() => focusFirstFault(form.current), []);
  const { deck, cards, nameProblem, sizeProblem, rowProblems } = checkDraft(draft);
  const faulty = rowProblems.filter((problems) => Object.keys(problems).length > 0).length;

  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    if (deck) onSave(deck);
    else focusFirstFault(form.current);
  };
  const step = (way: "undo" | "redo"): void => {
    const after = stepped(draft, way);
    if (after !== draft) onChange(after);
  };
  /** The focus goes to the row now at `at`, since the one that had it may be gone. */
  const changeRows = (changed: DeckDraft, at: number, control: string): void => {
    flushSync(() => onChange(changed));
    const row = form.current?.querySelectorAll(".card-row")[at];
    (row?.querySelector<HTMLElement>(control) ?? addButton.current)?.focus();
  };

  return (
    <Dialog title="Your deck" wide onClose={onClose}>
      <form className="stack" ref={form} onSubmit={submit} onKeyDown={moveOnAtEnter}>
        <TextField
          label="Deck name"
          value={draft.name}
          problem={nameProblem}
          onChange={(name) => onChange({ ...draft, name })}
        />
        <h3>Cards</h3>
        <p className="hint">
          Directions are as the firer sees them. If a card does not fit our damage table, choose Text only: it
          is shown as written, and you apply it.
        </p>
        <ol className="card-rows">
          {draft.rows.map((row, at) => (
            <CardRowInputs
              key={row.id}
              row={row}
              number={at + 1}
              problems={rowProblems[at] ?? {}}
              onChange={(change) => onChange(withRowChanged(draft, row.id, change))}
              onRemove={() => changeRows(withoutRow(draft, row.id), at, "button")}
            />
          ))}
        </ol>
        <div className="row">
          <button
            type="button"
            ref={addButton}
            disabled={draft.rows.length >= CARD_LIMITS.cards}
            onClick={() => changeRows(withNewRow(draft), draft.rows.length, "input")}
          >
            Add a card
          </button>
        </div>
        <div className="row deck-halves">
          <div className="stack">
            <h3>Damage table</h3>
            <p className="hint">
              Severity is 1 for glancing, 2 for solid or 3 for devastating, plus the weapon's power, less 1 if
              partly under the template and less 1 in cover.
            </p>
            <DamageTableView
              table={draft.damageTable}
              onChange={(damageTable) => onChange({ ...draft, damageTable })}
            />
          </div>
          <DeckPlot cards={cards} />
        </div>
        <div className="row apart dialog-foot">
          <p className={deck ? "grow hint" : "grow field-problem"} aria-live="polite">
            {sizeProblem ??
              (faulty > 0 ? `${counted(faulty, "row")} to correct.` : counted(cards.length, "card"))}
          </p>
          <button type="button" aria-disabled={draft.history.past.length === 0} onClick={() => step("undo")}>
            Undo
          </button>
          <button
            type="button"
            aria-disabled={draft.history.future.length === 0}
            onClick={() => step("redo")}
          >
            Redo
          </button>
          <button type="submit" className="primary">
            Save deck
          </button>
        </div>
      </form>
    </Dialog>
  );
}
