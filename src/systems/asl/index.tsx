import { type ReactElement, useEffect, useEffectEvent } from "react";
import type { SceneEvent } from "../../activity/stage";
import { TrayView } from "../../kit/tray-view";
import { useActivity, useMemory } from "../../kit/use-activity";
import { freshRandom } from "../../platform/device";
import { OnTable } from "../../scene/on-table";
import type { Table } from "../../table/table";
import type { FireProps, HexSystem } from "../system-view";
import { overlay } from "./play/staging";
import readyMade from "./ready-made";
import system from "./system";

function Fire({ table, onTableChange, head, foot }: FireProps): ReactElement {
  const home = useMemory(() => system.init(table, freshRandom()));
  const { stage, panel, state, act } = useActivity(system, home);
  const keep = useEffectEvent(({ units, guessedRange }: Table): void => {
    if (units !== table.units || guessedRange !== table.guessedRange)
      onTableChange({ ...table, units, guessedRange });
  });
  useEffect(() => keep(state.table), [state.table]);
  const point = (event: SceneEvent): void => {
    const action = system.pointed(event);
    if (action) act(action);
  };
  return (
    <OnTable title="Table" stage={stage} onEvent={point} overlay={<TrayView {...system.tray(panel)} />}>
      {head}
      <system.Steps panel={panel} act={act} />
      <system.Extras panel={panel} act={act} />
      {foot}
    </OnTable>
  );
}

export default { Fire, UnitFacts: system.UnitFacts, overlay, readyMade } satisfies HexSystem;
