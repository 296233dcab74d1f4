import { type ReactElement, type ReactNode, useState } from "react";
import { ActionBar } from "../../../../kit/action-bar";
import { SelectField } from "../../../../kit/fields";
import { useLengths } from "../../../../kit/lengths";
import { Alert } from "../../../../kit/messages";
import { usePageKeys } from "../../../../kit/page-keys";
import { PrimaryButton } from "../../../../kit/primary-button";
import type { EditorPanel } from "../../play/editor/present";
import { actionOfKey } from "./editor-keys";
import { Palette } from "./palette";
import { PieceForm } from "./piece-form";
import type { Act } from "./place-fields";
import { TableForm } from "./table-form";
import { UnitForm } from "./unit-form";
import "./editor.css";

type Props = Act & {
  readonly panel: EditorPanel;
  readonly unitFacts: ReactNode;
  /** What the selected piece is under the table's rules. */
  readonly pieceNote: string;
  readonly onDone: () => void;
};

function SelectionChooser({
  panel: { selected, unitNames, pieceNames },
  act,
}: Act & Pick<Props, "panel">): ReactElement {
  const choose = (value: string): void => {
    const [kind, index] = value.split(" ");
    act({
      type: "select",
      choice: kind === "unit" || kind === "piece" ? { kind, index: Number(index) } : null,
    });
  };
  return (
    <div className="selection">
      <SelectField
        label="Selected"
        value={selected ? `${selected.kind} ${selected.index}` : "table"}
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

export function EditorPanelView({ panel, act, unitFacts, pieceNote, onDone }: Props): ReactElement {
  const { selected } = panel;
  const [adding, setAdding] = useState<"unit" | "terrain" | null>(null);
  const lengths = useLengths();
  usePageKeys((event) => {
    const action = actionOfKey(event, selected !== null, lengths);
    if (action) act(action);
    return action !== null;
  });
  return (
    <>
      <div className="fields">
        <button type="button" aria-haspopup="dialog" onClick={() => setAdding("unit")}>
          Add unit
        </button>
        <button type="button" aria-haspopup="dialog" onClick={() => setAdding("terrain")}>
          Add terrain
        </button>
      </div>
      {adding && <Palette of={adding} act={act} onClose={() => setAdding(null)} />}
      <SelectionChooser panel={panel} act={act} />
      <div className="selection-form stack" key={`${selected?.kind} ${selected?.index}`}>
        {selected?.kind === "unit" && <UnitForm selected={selected} unitFacts={unitFacts} act={act} />}
        {selected?.kind === "piece" && <PieceForm piece={selected.piece} note={pieceNote} act={act} />}
        {!selected && <TableForm {...panel} act={act} />}
      </div>
      <ActionBar>
        <Alert>{panel.refusal}</Alert>
        <div className="history">
          <button type="button" aria-disabled={!panel.canUndo} onClick={() => act({ type: "undo" })}>
            Undo
          </button>
          <button type="button" aria-disabled={!panel.canRedo} onClick={() => act({ type: "redo" })}>
            Redo
          </button>
          <PrimaryButton takesFocus={false} onClick={onDone}>
            Done
          </PrimaryButton>
        </div>
      </ActionBar>
    </>
  );
}
