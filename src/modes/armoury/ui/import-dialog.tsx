import { type ReactElement, useEffect, useRef, useState } from "react";
import { counted } from "../../../formats/words";
import { Dialog } from "../../../kit/dialog";
import { CheckField, SelectField, TextField } from "../../../kit/fields";
import { CARD_LIMITS } from "../../../systems/cards/rules/facts";
import { typedInches } from "../formats/weapon-fields";
import type { ImportPanel } from "../play/import-panel";
import { type PreviewAction, SHOWS, type Show } from "../play/import-preview";
import { ImportRow } from "./import-row";
import { Pager } from "./pager";

type PartProps = { readonly panel: ImportPanel; readonly send: (action: PreviewAction) => void };

const SHOW_LABELS: Readonly<Record<Show, string>> = {
  everything: "All",
  faulty: "To correct",
  assumed: "Assumed",
  skipped: "Skipped",
};

/** A list this short needs no search. */
const FEW_ROWS = 10;

function BlastQuestion({ panel, send }: PartProps): ReactElement {
  const [inches, setInches] = useState("");
  const [problem, setProblem] = useState<string>();
  return (
    <form
      className="blast-question"
      onSubmit={(event) => {
        event.preventDefault();
        const blast = typedInches(inches, CARD_LIMITS.blastInches);
        if (blast.value) send({ type: "giveBlast", inches });
        else setProblem(blast.problem ?? "Type a diameter, such as 3.");
      }}
    >
      <TextField
        label={`Blast size for the ${counted(panel.lackingBlast, "indirect weapon")} with none`}
        placeholder="inches"
        inputMode="decimal"
        value={inches}
        problem={problem}
        onChange={setInches}
      />
      <button type="submit">Use this size</button>
    </form>
  );
}

function Narrowing({ panel: { show, search, counts }, send }: PartProps): ReactElement {
  const options = SHOWS.filter((value) => counts[value] > 0 || value === show).map((value) => ({
    value,
    label: `${SHOW_LABELS[value]} (${counts[value].toLocaleString("en")})`,
  }));
  return (
    <div className="import-tools">
      <TextField
        label="Find"
        value={search}
        onChange={(text) => send({ type: "narrow", show, search: text })}
      />
      <SelectField
        label="Show"
        value={show}
        options={options}
        onChange={(to) => send({ type: "narrow", show: to, search })}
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
    <ul className="skipped-list">
      {skipped.items.map(({ line, name, reason }) => (
        <li key={`${line} ${reason} ${name}`}>
          <b>{name.slice(0, 200) || "No name"}</b> <span className="hint">{`Line ${line}: ${reason}`}</span>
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
  const add = useRef<HTMLButtonElement>(null);
  const asksBlast = lackingBlast > 0;
  // At the start, and again when the question about blasts leaves and takes the focus with it.
  useEffect(() => {
    if (!document.activeElement?.closest(".row-editor")) add.current?.focus({ preventScroll: true });
  }, [asksBlast]);
  return (
    <Dialog title={`Preview: ${panel.source}`} wide onClose={onClose}>
      <p>{panel.summary}</p>
      {panel.notes.length > 0 && (
        <p className={counts.everything > 0 ? "hint" : undefined}>{panel.notes.join(" ")}</p>
      )}
      {asksBlast && <BlastQuestion panel={panel} send={send} />}
      {counts.everything > FEW_ROWS && <Narrowing panel={panel} send={send} />}
      {plan.clashes > 0 && (
        <CheckField
          label={`Replace my ${counted(plan.clashes, "weapon")} of the same name`}
          checked={panel.replace}
          onChange={(replace) => send({ type: "replace", replace })}
        />
      )}
      <Pager page={rows} things="rows" onTurn={(to) => send({ type: "turn", list: "page", to })} />
      <ul className="weapon-list" hidden={rows.total === 0}>
        {rows.items.map((row) => (
          <ImportRow key={row.index} row={row} send={send} />
        ))}
      </ul>
      {counts.everything > 0 && rows.total + skipped.total === 0 && <p className="hint">No row matches.</p>}
      {skipped.total > 0 && <Skipped panel={panel} send={send} />}
      <div className="dialog-foot">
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
