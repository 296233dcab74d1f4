import { type ReactElement, useEffect, useEffectEvent } from "react";
import { freshRandom } from "../../../platform/device";
import * as lhy from "../../../play/lhy";
import { overlayOf } from "../../../play/lhy/overlay";
import { MILL_WOOD } from "../../../play/lhy/ready-made";
import { TrayView } from "../../../ui/kit/tray-view";
import { LhyUnitFacts } from "../../../ui/lhy/counter-fields";
import { LhyPanelView } from "../../../ui/lhy/lhy-panel";
import { OnTable } from "../../shell/on-table";
import { useActivity } from "../../shell/use-activity";
import type { FireProps, HexSystem } from "../hex-system";

function Fire({ table, onTableChange, head, foot }: FireProps): ReactElement {
  const { stage, panel, act } = useActivity(lhy, () => lhy.init({ table, random: freshRandom() }));
  const keep = useEffectEvent((guessedRange: boolean): void => {
    if (guessedRange !== (table.guessedRange ?? false)) onTableChange({ ...table, guessedRange });
  });
  useEffect(() => keep(panel.guessedRange), [panel.guessedRange]);
  const tray = <TrayView {...lhy.trayOf(panel)} />;
  return (
    <OnTable title="Table" stage={stage} onEvent={lhy.pointing(act)} overlay={tray}>
      {head}
      <LhyPanelView panel={panel} act={act} />
      {foot}
    </OnTable>
  );
}

const system: HexSystem = { Fire, UnitFacts: LhyUnitFacts, overlay: overlayOf, readyMade: [MILL_WOOD] };

export default system;
