import type { ReactElement } from "react";
import { present, step } from "../../activity/shot";
import { trayOf } from "../../activity/shot/panel";
import { ShotSteps } from "../../kit/shot/shot-steps";
import { TrayView } from "../../kit/tray-view";
import { useActivity } from "../../kit/use-activity";
import { OnTable } from "../../scene/on-table";
import { ShotExtras } from "../../systems/shot-extras";
import { useCardGame } from "./card-game";
import type { StateProps } from "./state-props";

export function CardFire({ open, head, foot }: StateProps): ReactElement {
  const { stage, panel, act } = useActivity({ step, present }, useCardGame(open));
  return (
    <OnTable
      title="Table"
      stage={stage}
      overlay={<TrayView {...trayOf(panel)} />}
      onEvent={(event) =>
        event.type === "pick" &&
        event.subject.kind === "model" &&
        act({ type: "point", model: event.subject.model })
      }
    >
      {head}
      <ShotSteps panel={panel} act={act} />
      <ShotExtras panel={panel} act={act} />
      {foot}
    </OnTable>
  );
}
