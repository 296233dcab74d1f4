import { type ReactElement, useEffect, useMemo, useSyncExternalStore } from "react";
import type { SceneEvent } from "../../activity/stage";
import { useLengths } from "../../kit/lengths";
import { useActivity } from "../../kit/use-activity";
import { usePhotoGround } from "../../library/photos/photo-ground";
import { OnTable } from "../../scene/on-table";
import type { Unit } from "../../table/table";
import { editorOf } from "./editor-home";
import { pieceNote } from "./play/editor/piece-note";
import { present } from "./play/editor/present";
import { step } from "./play/editor/step";
import type { StateProps } from "./state-props";
import { EditorPanelView, ToolTip } from "./ui/editor/editor-panel";

export default function Editing({ open, system, head, foot, toFire }: StateProps): ReactElement {
  const editor = editorOf(open);
  const { stage, panel, act } = useActivity({ step, present }, editor);
  // Whoever comes back to Edit has nothing in hand.
  useEffect(
    () => () => void editor.change((state) => step(state, { type: "chooseTool", tool: null })),
    [editor],
  );
  const lengths = useLengths();
  const point = (event: SceneEvent): void =>
    act({ ...event, snapInches: panel.snap === "off" ? undefined : lengths[panel.snap] });
  const table = open.inPlay(useSyncExternalStore(open.subscribe, open.get));
  // The overlay follows the saved table, so a drag does not work every hex out again at each move.
  const hexes = useMemo(() => system.overlay?.(table), [system, table]);
  const photo = usePhotoGround(open.get().photo);
  const shown = useMemo(() => ({ ...stage, hexes, photo }), [stage, hexes, photo]);
  const piece = panel.selected?.kind === "piece" ? table.terrain[panel.selected.index] : undefined;
  const note = useMemo(() => (piece ? pieceNote(piece, table, system.overlay) : ""), [piece, table, system]);
  const unit = panel.selected?.kind === "unit" && panel.selected.unit;
  const replace = (changed: Unit): void => {
    const cleared = Object.fromEntries(Object.keys(unit).map((key) => [key, undefined]));
    act({ type: "setUnit", facts: { ...cleared, ...changed } });
  };
  const unitFacts = unit && <system.UnitFacts unit={unit} table={table} onChange={replace} />;
  return (
    <OnTable title="Table: Edit" stage={shown} onEvent={point} overlay={<ToolTip panel={panel} />}>
      {head}
      <EditorPanelView panel={panel} act={act} unitFacts={unitFacts} pieceNote={note} onDone={toFire} />
      {foot}
    </OnTable>
  );
}
