import type { ReactElement } from "react";
import { RadioField } from "../../../../kit/fields";
import type { Piece } from "../../../../table/terrain";
import { hasMaterial } from "../../play/editor/piece-edits";
import type { PieceChange } from "../../play/editor/state";
import type { Act } from "./place-fields";

export function PieceForm({
  piece,
  note,
  act,
}: Act & { readonly piece: Piece; readonly note: string }): ReactElement {
  const set = (facts: PieceChange): void => act({ type: "setPiece", facts });
  return (
    <>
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
