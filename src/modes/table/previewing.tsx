import { type ReactElement, use, useEffect, useMemo, useState } from "react";
import type { Gunnery } from "../../activity/gunnery";
import { rememberLast } from "../../activity/remember";
import { step as shotStep } from "../../activity/shot";
import { type ShotAction, type ShotState, weaponOf } from "../../activity/shot/state";
import { typicalMiss } from "../../coach/typical-miss";
import { useActivity } from "../../kit/use-activity";
import { recentRounds } from "../../library/record/record-store";
import { type Home, inMemory } from "../../platform/home";
import { OnTable } from "../../scene/on-table";
import { playersView } from "../../table/viewpoint";
import { present } from "./play/preview/present";
import type { PreviewState } from "./play/preview/state";
import { following, init, step } from "./play/preview/step";
import type { StateProps } from "./state-props";
import { PreviewBanner, PreviewPanelView } from "./ui/preview/preview-panel";

/** Kept outside the page, so that the aids are still out after a visit to Fire. */
const lastPreviews = new WeakMap<object, PreviewState>();
const forecasterOf = rememberLast((gunnery: Gunnery) => gunnery.odds());

/** Preview's own state lives in memory. Whom it declares, and with what, goes to the game. */
function previewHome(game: Home<ShotState>, first: PreviewState): Home<PreviewState> {
  const memory = inMemory(first);
  return {
    get: memory.get,
    subscribe(listener) {
      const follow = (): void => void memory.change((state) => following(state, game.get()));
      const stops = [game.subscribe(follow), memory.subscribe(listener)];
      return () => stops.map((stop) => stop());
    },
    change(change) {
      const before = memory.get().shot;
      memory.change(change);
      const { shot } = memory.get();
      if (shot !== before) game.change((now) => shotStep(now, choicesOf(shot)));
    },
  };
}

function choicesOf(shot: ShotState): ShotAction {
  const { firer, target, mode, ammunition } = shot;
  return { type: "choose", firer, target, mode, ammunition, weapon: weaponOf(shot)?.name };
}

async function readTypicalMiss(): Promise<number | null> {
  const shots = (await recentRounds()).flatMap((round) => round.shots);
  return typicalMiss(shots.filter(({ rated }) => rated))?.miss ?? null;
}

export default function Previewing({ open, game: anyGame, head, foot, toFire }: StateProps): ReactElement {
  // Preview is offered only under a system that is played with a tape.
  const game = anyGame as unknown as Home<ShotState>;
  const forecaster = use(forecasterOf(game.get().gunnery));
  const home = useMemo(
    () => previewHome(game, init(game.get(), forecaster, lastPreviews.get(open))),
    [game, forecaster, open],
  );
  const { stage, panel, state, act } = useActivity({ step, present }, home);
  // Asking moves nothing on the table, and drawing thousands of figures again would hold up the progress bar.
  const [drawn, setDrawn] = useState(stage);
  if (!state.search && drawn !== stage) setDrawn(stage);
  useEffect(() => void lastPreviews.set(open, state), [open, state]);
  useEffect(() => {
    if (forecaster.bestShot)
      void readTypicalMiss().then((miss) => act({ type: "recordRead", typicalMiss: miss }));
  }, [forecaster, act]);
  const isWaiting = ["placed", "entering"].includes(game.get().phase.step);
  const takeShot = (): void => {
    const fire = { type: "fire", guess: state.guess, viewpoint: playersView(stage.size) } as const;
    const actions = [{ type: "nextShot" } as const, choicesOf(state.shot), fire];
    if (!isWaiting) game.change((now) => actions.reduce(shotStep, now));
    toFire();
  };
  return (
    <OnTable title="Table: Preview" stage={drawn} onEvent={act} overlay={<PreviewBanner panel={panel} />}>
      {head}
      <PreviewPanelView panel={panel} act={act} isWaiting={isWaiting} onTakeShot={takeShot} />
      {foot}
    </OnTable>
  );
}
