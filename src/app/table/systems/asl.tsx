import { type ReactElement, useEffect, useEffectEvent } from "react";
import { freshRandom } from "../../../platform/device";
import * as asl from "../../../play/asl";
import { overlayOf } from "../../../play/asl/overlay";
import { ASL_TABLES } from "../../../play/asl/ready-made";
import type { SceneEvent } from "../../../play/stage";
import type { Unit } from "../../../table/table";
import { AslPanelView, AslTray } from "../../../ui/asl/asl-panel";
import { AslUnitFacts } from "../../../ui/asl/unit-facts";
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
  const onEvent = (event: SceneEvent): void => {
    if (event.type !== "pick") return;
    const unit = event.subject.kind === "model" ? event.subject.model.unit : null;
    act({ type: "point", unit, at: event.at, asTarget: event.shift });
  };
  return (
    <OnTable title="Table" stage={stage} onEvent={onEvent} overlay={<AslTray panel={panel} />}>
      {head}
      <AslPanelView panel={panel} act={act} />
      {foot}
    </OnTable>
  );
}

const system: HexSystem = { Fire, UnitFacts: AslUnitFacts, overlay: overlayOf, readyMade: ASL_TABLES };

export default system;
