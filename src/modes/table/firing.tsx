import type { ReactElement } from "react";
import type { SceneEvent } from "../../activity/stage";
import { Landed } from "../../kit/in-flight";
import { Alert } from "../../kit/messages";
import { TrayView } from "../../kit/tray-view";
import { useActivity } from "../../kit/use-activity";
import { useWorking } from "../../kit/working/use-working";
import { liveScene, OnTable } from "../../scene/on-table";
import { withFate } from "./play/by-hand";
import type { StateProps } from "./state-props";
import { useByHand } from "./use-by-hand";

/** Fire, under any rule system. */
export function Firing({ system, game, head, foot }: StateProps): ReactElement {
  const { stage: played, panel, state, act: dispatch } = useActivity(system, game);
  const shot = system.shotOf?.(state);
  const { stage: worked, working } = useWorking(played, shot);
  const { stage, ...byHand } = useByHand(worked, shot, (model, fate) =>
    game.change((now) => {
      const current = system.shotOf?.(now);
      return current ? withFate(current, model, fate) : now;
    }),
  );
  const act = (action: unknown): void => {
    const viewpoint = liveScene.current?.viewpoint();
    dispatch(viewpoint && system.seenFrom ? system.seenFrom(action, viewpoint) : action);
  };
  const point = (event: SceneEvent): void => {
    const action = !byHand.point(event) && system.pointed(event);
    if (action) act(action);
  };
  const tip = system.tip?.(panel);
  const overlay = tip ? <p className="table-tip">{tip}</p> : <TrayView {...system.tray(panel)} />;
  return (
    <OnTable title="Table" stage={stage} onEvent={point} overlay={overlay}>
      {head}
      <Alert>{game.problem()}</Alert>
      {state.table.units.length === 0 ? (
        <p>This table has no units yet. Add some in Edit.</p>
      ) : (
        <>
          <system.Steps panel={panel} act={act} />
          <Landed>{working}</Landed>
          {byHand.form}
          <system.Extras panel={panel} act={act} />
        </>
      )}
      {foot}
    </OnTable>
  );
}
