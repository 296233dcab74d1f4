import { type ReactElement, useEffect, useEffectEvent } from "react";
import { TrayView } from "../../kit/tray-view";
import { useActivity, useMemory } from "../../kit/use-activity";
import { freshRandom } from "../../platform/device";
import { OnTable } from "../../scene/on-table";
import type { FireProps, HexSystem } from "../system-view";
import * as lhy from "./play";
import { overlayOf } from "./play/overlay";
import { MILL_WOOD } from "./ready-made";
import { LhyUnitFacts } from "./ui/counter-fields";
import { LhyPanelView } from "./ui/lhy-panel";

function Fire({ table, onTableChange, head, foot }: FireProps): ReactElement {
  const { stage, panel, act } = useActivity(
    lhy,
    useMemory(() => lhy.init({ table, random: freshRandom() })),
  );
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
