import { type ReactElement, useRef } from "react";
import { useLengths } from "../../../kit/lengths";
import { checkWeapon, restatedFields } from "../formats/weapon-fields";
import type { ImportAction } from "../play/import-draft";
import { faultsOf, type ImportPanel, notesOn } from "../play/import-panel";
import { WeaponInputs } from "./weapon-inputs";
import { WeaponLine } from "./weapon-line";

export type PartProps = { readonly panel: ImportPanel; readonly send: (action: ImportAction) => void };

export function ImportLine({
  panel,
  send,
  index,
}: PartProps & { readonly index: number }): ReactElement | null {
  const toggle = useRef<HTMLButtonElement>(null);
  const lengths = useLengths();
  const row = panel.found.rows[index];
  if (!row) return null;
  const fields = restatedFields(row.fields, row.typedIn, lengths);
  const weapon = row.checked.ok ? row.checked.weapon : undefined;
  const name = fields.name.trim().slice(0, 200) || "No name";
  const editing = panel.editing === index;
  const verb = weapon ? "Edit" : "Correct";
  return (
    <li>
      <label className="check pick">
        <input
          type="checkbox"
          aria-label={name}
          checked={row.checked.ok && !panel.unpicked.has(index)}
          disabled={!weapon}
          onChange={(event) => send({ type: "pick", row: index, picked: event.target.checked })}
        />
      </label>
      <WeaponLine name={name} weapon={weapon}>
        {!editing && <p className="field-problem">{faultsOf(row, panel.found.columns).join("\n")}</p>}
        <p className="hint row-notes">{notesOn(row, panel.plan.outcomes[index])}</p>
      </WeaponLine>
      <button
        type="button"
        ref={toggle}
        className={weapon ? "quiet" : undefined}
        aria-label={`${verb} ${name}`}
        aria-expanded={editing}
        onClick={() => send({ type: "edit", row: editing ? undefined : index })}
      >
        {verb}
      </button>
      {editing && (
        <form
          className="stack callout row-editor"
          onSubmit={(event) => {
            event.preventDefault();
            toggle.current?.focus();
            send({ type: "edit" });
          }}
        >
          <WeaponInputs
            fields={fields}
            checked={checkWeapon(fields, lengths)}
            onChange={(changed) => send({ type: "correct", row: index, fields: changed, lengths })}
          />
          <button type="submit">Done</button>
        </form>
      )}
    </li>
  );
}
