import { type ReactElement, useRef } from "react";
import type { PreviewRow } from "../play/import-panel";
import type { PreviewAction } from "../play/import-preview";
import { WeaponInputs } from "./weapon-inputs";
import { WeaponLine } from "./weapon-line";

type Props = { readonly row: PreviewRow; readonly send: (action: PreviewAction) => void };

export function ImportRow({ row, send }: Props): ReactElement {
  const { index, name, weapon, editing } = row;
  const toggle = useRef<HTMLButtonElement>(null);
  const verb = weapon ? "Edit" : "Correct";
  return (
    <li>
      <label className="check pick">
        <input
          type="checkbox"
          aria-label={name}
          checked={row.picked}
          disabled={!weapon}
          onChange={(event) => send({ type: "pick", row: index, picked: event.target.checked })}
        />
      </label>
      <WeaponLine name={name} weapon={weapon}>
        {!editing &&
          row.faults.map((fault) => (
            <p key={fault} className="field-problem">
              {fault}
            </p>
          ))}
        {row.notes.length > 0 && <p className="row-notes">{row.notes.join(" ")}</p>}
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
          className="stack row-editor"
          onSubmit={(event) => {
            event.preventDefault();
            toggle.current?.focus();
            send({ type: "edit" });
          }}
        >
          <WeaponInputs
            fields={row.fields}
            problems={row.problems}
            remarks={row.remarks}
            onChange={(fields) => send({ type: "correct", row: index, fields })}
          />
          <button type="submit">Done</button>
        </form>
      )}
    </li>
  );
}
