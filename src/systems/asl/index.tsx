import { type ReactElement, useEffect, useEffectEvent } from "react";
import { TrayView } from "../../kit/tray-view";
import { useActivity, useMemory } from "../../kit/use-activity";
import { freshRandom } from "../../platform/device";
import { OnTable } from "../../scene/on-table";
import type { Unit } from "../../table/table";
import type { FireProps, HexSystem } from "../system-view";
import * as asl from "./play";
import { overlayOf } from "./play/overlay";
import { ASL_TABLES } from "./ready-made";
import { AslPanelView } from "./ui/asl-panel";
import { AslUnitFacts } from "./ui/unit-facts";

function Fire({ table, onTableChange, head, foot }: FireProps): ReactElement {
  const { stage, panel, state, act } = useActivity(
    asl,
    useMemory(() => asl.init({ table, random: freshRandom() })),
  );
  const keep = useEffectEvent((units: readonly Unit[], guessedRange: boolean): void => {
    if (units !== table.units || guessedRange !== (table.guessedRange ?? false))
      onTableChange({ ...table, units, guessedRange });
  });
  useEffect(() => keep(state.table.units, state.guessedRange), [state.table.units, state.guessedRange]);
  return (
    <OnTable
      title="Table"
      stage={stage}
      onEvent={asl.pointing(act)}
      overlay={<TrayView {...asl.trayOf(panel)} />}
    >
      {head}
      <AslPanelView panel={panel} act={act} />
      {foot}
    </OnTable>
  );
}

const system: HexSystem = { Fire, UnitFacts: AslUnitFacts, overlay: overlayOf, readyMade: ASL_TABLES };

export default system;
