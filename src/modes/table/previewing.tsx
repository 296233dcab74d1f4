import { type ReactElement, useEffect, useEffectEvent } from "react";
import { useActivity, useMemory } from "../../kit/use-activity";
import type { Slot } from "../../library/tables/open-table";
import { OnTable } from "../../scene/on-table";
import { type ShotState, step as shotStep } from "../../systems/cards/play";
import { playersView } from "../../table/viewpoint";
import { useArms, useCardGame } from "./card-game";
import { present } from "./play/preview/present";
import type { PreviewState } from "./play/preview/state";
import { init, step } from "./play/preview/step";
import type { StateProps } from "./state-props";
import { PreviewBanner, PreviewPanelView } from "./ui/preview/preview-panel";

const lastPreviews = new WeakMap<Slot, PreviewState>();

/** Fire's state with Preview's declaration. It keeps Fire's own view, so that the camera stays put. */
const handedBack = (fire: ShotState, { shot }: PreviewState): ShotState => ({ ...shot, view: fire.view });

function Preview({ open, head, foot, toFire }: StateProps): ReactElement {
  const [fire, setFire] = useCardGame(open);
  const { stage, panel, state, act } = useActivity(
    { step, present },
    useMemory(() => init(fire, lastPreviews.get(open.slot))),
  );
  const keep = useEffectEvent((now: PreviewState) => {
    lastPreviews.set(open.slot, now);
    if (fire.phase.step === "aiming" && !now.grabbed && now.shot.table === fire.table)
      setFire(handedBack(fire, now));
  });
  useEffect(() => keep(state), [state]);
  const takeShot = (): void => {
    const viewpoint = playersView(open.table.size);
    setFire(shotStep(state.shot, { type: "fire", guess: state.guess.toFixed(6), viewpoint }));
    toFire();
  };
  return (
    <OnTable title="Table: Preview" stage={stage} onEvent={act} overlay={<PreviewBanner panel={panel} />}>
      {head}
      <PreviewPanelView panel={panel} act={act} onTakeShot={takeShot} />
      {foot}
    </OnTable>
  );
}

const numbers = new WeakMap<object, number>();
let lastNumber = 0;

function numberOf(thing: object): number {
  if (!numbers.has(thing)) numbers.set(thing, ++lastNumber);
  return numbers.get(thing) ?? 0;
}

/** Preview starts afresh when the table or the armoury changes under it. */
export default function Previewing(props: StateProps): ReactElement {
  const arms = useArms(props.open);
  return <Preview key={`${numberOf(props.open.table)} ${numberOf(arms)}`} {...props} />;
}
