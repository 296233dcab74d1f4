import type { ReactElement } from "react";
import { RadioField } from "../../../../kit/fields";
import { type Piece, TERRAIN, type TerrainKind } from "../../../../table/terrain";
import { hasMaterial } from "../../play/editor/piece-edits";
import type { PieceChange } from "../../play/editor/state";
import { type Act, LengthField, PlaceFields } from "./place-fields";

const SIGHT_WORDS: Readonly<Record<TerrainKind["blocksSight"], string>> = {
  always: "blocks sight up to its height",
  fromOutside: "blocks sight unless the firer or the target is in it",
  never: "never blocks sight",
};

export function PieceForm({ piece, act }: Act & { readonly piece: Piece }): ReactElement {
  const set = (facts: PieceChange): void => act({ type: "setPiece", facts });
  const { blocksSight, cover } = TERRAIN[piece.kind];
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
      <p className="hint">
        Under the card rules it {SIGHT_WORDS[blocksSight]}, and gives {cover ? "cover" : "no cover"}.
      </p>
    </>
  );
}
