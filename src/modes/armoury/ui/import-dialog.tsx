import { type ReactElement, useEffect, useRef, useState } from "react";
import { capitalised, counted } from "../../../formats/words";
import { Dialog } from "../../../kit/dialog";
import { CheckField, RadioField, SelectField, TextField } from "../../../kit/fields";
import { useLengths } from "../../../kit/lengths";
import { CARD_LIMITS } from "../../../systems/cards/rules/facts";
import { CENTIMETRES, INCHES } from "../../../table/lengths";
import { typedLength } from "../formats/typed-values";
import { ROW_FILTERS, type RowFilter } from "../play/import-draft";
import { ImportLine, type PartProps } from "./import-line";
import { Pager } from "./pager";

const FILTER_LABELS: Readonly<Record<RowFilter, string>> = {
  everything: "All",
  faulty: "To correct",
  assumed: "Assumed",
  skipped: "Skipped",
};

const UNIT_OPTIONS = [INCHES, CENTIMETRES].map(({ name }) => ({ value: name, label: capitalised(name) }));

/** A list this short needs no search. */
const FEW_ROWS = 10;

function BlastQuestion({ panel, send }: PartProps): ReactElement {
  const lengths = useLengths();
  const [blast, setBlast] = useState("");
  const [problem, setProblem] = useState<string>();
  return (
    <form
      className="row callout blast-question"
      onSubmit={(event) => {
        event.preventDefault();
        const typed = typedLength(blast, CARD_LIMITS.blastInches, lengths);
        if (typed.value) send({ type: "giveBlast", blast, lengths });
        else setProblem(typed.problem ?? "Type a diameter, such as 3.");
      }}
    >
      <TextField
        label={`Blast size for the ${counted(panel.lackingBlast, "indirect weapon")} with none`}
        placeholder={lengths.name}
        inputMode="text"
        value={blast}
        problem={problem}
        onChange={setBlast}
      />
      <button type="submit">Use this size</button>
    </form>
  );
}

function Filters({ panel: { show, search, counts }, send }: PartProps): ReactElement {
  const options = ROW_FILTERS.filter((value) => counts[value] > 0 || value === show).map((value) => ({
    value,
    label: `${FILTER_LABELS[value]} (${counts[value].toLocaleString("en")})`,
  }));
  return (
    <div className="row import-tools">
      <TextField
        label="Find"
        value={search}
        onChange={(text) => send({ type: "filter", to: { search: text } })}
      />
      <SelectField
        label="Show"
        value={show}
        options={options}
        onChange={(chosen) => send({ type: "filter", to: { show: chosen } })}
      />
      <button type="button" onClick={() => send({ type: "pickListed", picked: true })}>
        Pick all
      </button>
      <button type="button" onClick={() => send({ type: "pickListed", picked: false })}>
        Pick none
      </button>
    </div>
  );
}

const Skipped = ({ panel: { skipped }, send }: PartProps): ReactElement => (
  <section className="stack">
    <h3>Skipped</h3>
    <Pager
      page={skipped}
      things="skipped rows"
      onTurn={(to) => send({ type: "turn", list: "skippedPage", to })}
    />
    <ul className="weapon-list">
      {skipped.items.map(({ line, name, reason }) => (
        <li key={`${line} ${reason} ${name}`}>
          <b>{name.slice(0, 200) || "No name"}</b>{" "}
          <span className="hint">{line ? `Line ${line}: ${reason}` : reason}</span>
        </li>
      ))}
    </ul>
  </section>
);

export function ImportDialog(
  props: PartProps & { readonly onAdd: () => void; readonly onClose: () => void },
): ReactElement {
  const { panel, send, onAdd, onClose } = props;
  const { rows, skipped, counts, plan, lackingBlast } = panel;
  const { unit } = panel.found;
  const add = useRef<HTMLButtonElement>(null);
  const asksBlast = lackingBlast > 0;
  // At the start, and again when the question about blasts leaves and takes the focus with it.
  useEffect(() => {
    if (!document.activeElement?.closest(".row-editor, fieldset"))
      add.current?.focus({ preventScroll: true });
  }, [asksBlast]);
  return (
    <Dialog title={`Preview: ${panel.source}`} wide onClose={onClose}>
      <p>{panel.summary}</p>
      <p className={counts.everything > 0 ? "hint" : undefined}>{panel.found.notes.join(" ")}</p>
      {unit && counts.everything > 0 && (
        <RadioField
          label="The file's unit, where a length names none or both"
          value={unit.taken.name}
          options={UNIT_OPTIONS}
          onChange={(name) => send({ type: "readIn", unit: name === INCHES.name ? INCHES : CENTIMETRES })}
        />
      )}
      {asksBlast && <BlastQuestion panel={panel} send={send} />}
      {counts.everything > FEW_ROWS && <Filters panel={panel} send={send} />}
      {plan.clashes > 0 && (
        <CheckField
          label={`Replace my ${counted(plan.clashes, "weapon")} of the same name`}
          checked={panel.replace}
          onChange={(replace) => send({ type: "replace", replace })}
        />
      )}
      <Pager page={rows} things="rows" onTurn={(to) => send({ type: "turn", list: "page", to })} />
      <ul className="weapon-list" hidden={rows.total === 0}>
        {rows.items.map((index) => (
          <ImportLine key={index} index={index} panel={panel} send={send} />
        ))}
      </ul>
      {counts.everything > 0 && rows.total + skipped.total === 0 && <p className="hint">No row matches.</p>}
      {skipped.total > 0 && <Skipped panel={panel} send={send} />}
      <div className="row apart dialog-foot">
        <p className="hint" aria-live="polite">
          {panel.caution}
        </p>
        <button type="button" ref={add} className="primary" disabled={!panel.canAdd} onClick={onAdd}>
          {panel.addLabel}
        </button>
      </div>
    </Dialog>
  );
}
