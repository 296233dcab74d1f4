import type { ReactElement } from "react";
import { RadioField } from "../../../../kit/fields";
import type { Piece } from "../../../../table/terrain";
import { hasMaterial } from "../../play/editor/piece-edits";
import type { PieceChange } from "../../play/editor/state";
import { type Act, LengthField, PlaceFields } from "./place-fields";

export function PieceForm({
  piece,
  note,
  act,
}: Act & { readonly piece: Piece; readonly note: string }): ReactElement {
  const set = (facts: PieceChange): void => act({ type: "setPiece", facts });
  return (
    <>
      <PlaceFields place={piece} act={act} />
      <div className="fields">
        <LengthField label="Width" value={piece.width} onChange={(width) => set({ width })} />
        <LengthField label="Depth" value={piece.depth} onChange={(depth) => set({ depth })} />
        <LengthField label="Height" value={piece.height} onChange={(height) => set({ height })} />
      </div>
      {hasMaterial(piece) && (
        <RadioField
          label="Material"
          value={piece.material ?? "stone"}
          options={[
            { value: "stone", label: "Stone" },
            { value: "wooden", label: "Wooden" },
          ]}
          onChange={(material) => set({ material })}
        />
      )}
      <p className="hint">{note}</p>
    </>
  );
}
