import type { ReactElement } from "react";
import { Dialog } from "../../../../kit/dialog";
import { Portrait } from "../../../../kit/portrait";
import { FIGURE_NAMES, FIGURES } from "../../../../table/figures";
import { newPiece, TERRAIN, TERRAIN_NAMES } from "../../../../table/terrain";
import type { EditorAction } from "../../play/editor/state";
import { TablePlan } from "../table-plan";
import type { Act } from "./place-fields";

const SWATCH = { name: "", size: { width: 16, depth: 11 }, units: [] };

type Props = Act & { readonly of: "unit" | "terrain"; readonly onClose: () => void };

export function Palette({ of, act, onClose }: Props): ReactElement {
  const item = (label: string, action: EditorAction, picture: ReactElement): ReactElement => (
    <button
      key={label}
      type="button"
      onClick={() => {
        act(action);
        onClose();
      }}
    >
      {picture}
      {label}
    </button>
  );
  return (
    <Dialog title={of === "unit" ? "Choose a figure" : "Choose a piece"} onClose={onClose}>
      <div className="palette">
        {of === "unit"
          ? FIGURE_NAMES.map((figure) =>
              item(
                FIGURES[figure].label,
                { type: "addUnit", figure },
                <Portrait figure={figure} side="blue" />,
              ),
            )
          : TERRAIN_NAMES.map((kind) =>
              item(
                TERRAIN[kind].label,
                { type: "addPiece", kind },
                <TablePlan table={{ ...SWATCH, terrain: [newPiece(kind, 8, 5.5)] }} />,
              ),
            )}
      </div>
    </Dialog>
  );
}
