import { type ReactElement, useEffect, useEffectEvent } from "react";
import { freshRandom } from "../../../platform/device";
import * as asl from "../../../play/asl";
import { overlayOf } from "../../../play/asl/overlay";
import { ASL_TABLES } from "../../../play/asl/ready-made";
import type { Unit } from "../../../table/table";
import { AslPanelView } from "../../../ui/asl/asl-panel";
import { AslUnitFacts } from "../../../ui/asl/unit-facts";
import { TrayView } from "../../../ui/kit/tray-view";
import { OnTable } from "../../shell/on-table";
import { useActivity } from "../../shell/use-activity";
import type { FireProps, HexSystem } from "../hex-system";

function Fire({ table, onTableChange, head, foot }: FireProps): ReactElement {
  const { stage, panel, state, act } = useActivity(asl, () => asl.init({ table, random: freshRandom() }));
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
