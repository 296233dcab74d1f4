import type { ReactElement } from "react";
import { SelectField } from "../../../../kit/fields";
import type { EditorPanel, SelectedUnit } from "../../play/editor/present";
import type { PieceChange } from "../../play/editor/state";
import { type Act, LengthField, PlaceFields } from "./place-fields";

function ModelChooser({
  selected: { index, unit, model },
  act,
}: Act & { readonly selected: SelectedUnit }): ReactElement {
  return (
    <SelectField
      label="Whole unit or one model"
      value={model ?? -1}
      options={[
        { value: -1, label: "The whole unit" },
        ...unit.models.map((_, value) => ({ value, label: `Model ${value + 1}` })),
      ]}
      onChange={(model) => act({ type: "select", choice: { kind: "unit", index, model } })}
    />
  );
}

/** The numbers behind what is otherwise done by hand. */
export function ExactFigures({
  panel: { selected, size },
  act,
}: Act & { readonly panel: EditorPanel }): ReactElement {
  if (!selected) {
    const resize = (change: Partial<typeof size>): void =>
      act({ type: "resizeTable", size: { ...size, ...change } });
    return (
      <div className="fields">
        <LengthField label="Width" value={size.width} onChange={(width) => resize({ width })} />
        <LengthField label="Depth" value={size.depth} onChange={(depth) => resize({ depth })} />
      </div>
    );
  }
  const set = (facts: PieceChange): void => act({ type: "setPiece", facts });
  return (
    <>
      {selected.kind === "unit" && selected.unit.models.length > 1 && (
        <ModelChooser selected={selected} act={act} />
      )}
      <PlaceFields place={selected.place} hasFacing={selected.kind !== "several"} act={act} />
      {selected.kind === "piece" && (
        <div className="fields">
          <LengthField label="Width" value={selected.piece.width} onChange={(width) => set({ width })} />
          <LengthField label="Depth" value={selected.piece.depth} onChange={(depth) => set({ depth })} />
          <LengthField label="Height" value={selected.piece.height} onChange={(height) => set({ height })} />
        </div>
      )}
    </>
  );
}
