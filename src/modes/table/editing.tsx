import { type ReactElement, useMemo } from "react";
import { create } from "zustand";
import { rememberLast } from "../../activity/remember";
import { changeTable, type Slot, useLibrary } from "../../library/tables/open-table";
import { OnTable } from "../../scene/on-table";
import { INCHES } from "../../table/lengths";
import type { Table } from "../../table/table";
import { useArms } from "./card-game";
import { present } from "./play/editor/present";
import type { EditorAction, EditorState } from "./play/editor/state";
import { init, step } from "./play/editor/step";
import type { StateProps } from "./state-props";
import { EditorPanelView } from "./ui/editor/editor-panel";

type Work = { readonly slot: Slot; readonly state: EditorState };

/** Kept outside the page, so that the history outlasts a visit to Fire or Preview. */
const useWork = create<{ readonly work: Work | null }>(() => ({ work: null }));

const stateOn = rememberLast((work: Work | null, slot: Slot, table: Table): EditorState => {
  if (work?.slot !== slot) return init(table);
  const { state } = work;
  return state.grabbed || state.table === table ? state : step(state, { type: "adopt", table });
});

function act(action: EditorAction): void {
  const { open } = useLibrary.getState();
  if (!open) return;
  const state = step(stateOn(useWork.getState().work, open.slot, open.table), action);
  useWork.setState({ work: { slot: open.slot, state } });
  if (!state.grabbed) changeTable(state.table);
}

export default function Editing({ open, head, foot, toFire }: StateProps): ReactElement {
  const { slot, hexSystem } = open;
  const state = stateOn(
    useWork((kept) => kept.work),
    slot,
    open.table,
  );
  const { stage, panel } = useMemo(() => present(state, INCHES), [state]);
  // The overlay follows the saved table, so a drag does not work every hex out again at each move.
  const hexes = useMemo(() => hexSystem?.overlay(open.table), [hexSystem, open.table]);
  const shown = useMemo(() => ({ ...stage, hexes }), [stage, hexes]);
  const { weapons } = useArms(open);
  const unitFacts = hexSystem && panel.selected?.kind === "unit" && (
    <hexSystem.UnitFacts
      key={panel.selected.index}
      unit={panel.selected.unit}
      table={open.table}
      onChange={({ models: _, ...facts }) =>
        act({ type: "setUnit", facts: { asl: undefined, lhy: undefined, ...facts } })
      }
    />
  );
  return (
    <OnTable title="Table: Edit" stage={shown} onEvent={act}>
      {head}
      <EditorPanelView panel={panel} act={act} weapons={weapons} unitFacts={unitFacts} onDone={toFire} />
      {foot}
    </OnTable>
  );
}
