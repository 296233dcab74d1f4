import { type ReactElement, useMemo } from "react";
import { OnTable } from "../../scene/on-table";
import { present, type ShotAction, step } from "../../systems/cards/play";
import { pointing, withViewpoint } from "../../systems/cards/ui/shot-events";
import { ShotPanelView } from "../../systems/cards/ui/shot-panel";
import { Tray } from "../../systems/cards/ui/tray";
import { useCardGame } from "./card-game";
import type { StateProps } from "./state-props";

export function CardFire({ open, head, foot }: StateProps): ReactElement {
  const [shot, setShot] = useCardGame(open);
  const { stage, panel } = useMemo(() => present(shot), [shot]);
  const act = (action: ShotAction): void => setShot(step(shot, withViewpoint(action)));
  const isFirstShot = panel.step === "aiming" && panel.units.length > 1 && panel.log.length === 0;
  const overlay = isFirstShot ? (
    <p className="table-tip">Click a model to declare it. Shift+click aims at a friend.</p>
  ) : (
    <Tray panel={panel} />
  );
  return (
    <OnTable title="Table" stage={stage} onEvent={pointing(act)} overlay={overlay}>
      {head}
      {open.table.units.length === 0 ? (
        <p>This table has no units yet. Add some in Edit.</p>
      ) : (
        <ShotPanelView panel={panel} act={act} />
      )}
      {foot}
    </OnTable>
  );
}
