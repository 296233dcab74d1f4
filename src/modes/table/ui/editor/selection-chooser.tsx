import type { ReactElement } from "react";
import { CheckField, SelectField } from "../../../../kit/fields";
import type { EditorPanel } from "../../play/editor/present";
import type { Members } from "../../play/editor/state";
import type { Act } from "./place-fields";

type Props = Act & { readonly panel: EditorPanel };

export function SelectionChooser({
  panel: { selected, members, unitNames, pieceNames },
  act,
}: Props): ReactElement {
  const choose = (value: string): void => {
    const [kind, index] = value.split(" ");
    act({
      type: "select",
      choice: kind === "unit" || kind === "piece" ? { kind, index: Number(index) } : null,
    });
  };
  const one = selected?.kind === "several" ? null : selected && `${selected.kind} ${selected.index}`;
  return (
    <div className="selection">
      <SelectField
        label="Selected"
        value={selected ? one : "table"}
        placeholder={`${members.units.length + members.pieces.length} things`}
        options={[
          { value: "table", label: "The table itself" },
          ...unitNames.map((label, index) => ({ value: `unit ${index}`, label })),
          ...pieceNames.map((label, index) => ({ value: `piece ${index}`, label })),
        ]}
        onChange={choose}
      />
      {selected && (
        <>
          <button type="button" onClick={() => act({ type: "duplicate" })}>
            Duplicate
          </button>
          <button type="button" onClick={() => act({ type: "delete" })}>
            Delete
          </button>
        </>
      )}
    </div>
  );
}

/** The keyboard's way to select several things. */
export function Checklist({ panel: { members, unitNames, pieceNames }, act }: Props): ReactElement {
  const boxes = (list: keyof Members, names: readonly string[]): ReactElement[] =>
    names.map((name, index) => (
      <CheckField
        key={`${list} ${name}`}
        label={name}
        checked={members[list].includes(index)}
        onChange={() => act({ type: "toggle", member: { list, index } })}
      />
    ));
  return (
    <fieldset className="checklist" aria-label="Selected things">
      {boxes("units", unitNames)}
      {boxes("pieces", pieceNames)}
    </fieldset>
  );
}
