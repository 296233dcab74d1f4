import { lazy, type ReactElement, Suspense, useCallback, useEffect, useState } from "react";
import type { SceneEvent } from "../../activity/stage";
import { WEAK_SPOTS, type WeakSpot } from "../../coach/dealer/draws";
import { TrayView } from "../../kit/tray-view";
import { Trouble } from "../../kit/trouble";
import { useActivity } from "../../kit/use-activity";
import type { PageProps } from "../../platform/address";
import { OnTable } from "../../scene/on-table";
import type { ScreenDrill } from "./formats/saved-round";
import { type Opened, openRound } from "./open-round";
import * as round from "./play/round";
import { DRILL_RULES } from "./play/round/drills";
import type { PanelAction } from "./ui/round/panel-action";
import { RoundPanelView } from "./ui/round/round-panel";
import { useSavedRound } from "./use-saved-round";
import { useStance } from "./use-stance";

const loadSummary = (): Promise<typeof import("./summary-page")> => import("./summary-page");
const SummaryPage = lazy(loadSummary);

type RoundProps = {
  readonly opened: Opened;
  readonly onNext: () => void;
  readonly onOpen: (opened: Opened) => void;
};

function Round({ opened, onNext, onOpen }: RoundProps): ReactElement {
  const { home, trouble } = useSavedRound(opened);
  const { state, stage, panel, act } = useActivity(round, home);
  const { saved, settings } = state;
  const stance = useStance(state.viewpoint, saved.step === "aiming", act);
  const onEvent = useCallback(
    (event: SceneEvent): void => {
      if (event.type === "pick" && event.subject.kind === "model")
        act({ type: "point", model: event.subject.model });
    },
    [act],
  );
  const isUnderWay = saved.number > 1;
  useEffect(() => {
    // A failure is reported when the summary is due.
    if (isUnderWay) loadSummary().catch(() => undefined);
  }, [isUnderWay]);

  if (saved.step === "ended") {
    const replay = (): void =>
      onOpen({
        gunnery: state.gunnery,
        saved: round.newRound({ id: saved.id, drill: saved.drill }, settings),
        settings,
        isReplay: true,
      });
    return (
      <Suspense>
        <SummaryPage state={state} trouble={trouble} onNext={onNext} onReplay={replay} />
      </Suspense>
    );
  }
  const dispatch = (action: PanelAction): void => {
    if (action.type === "fire" || action.type === "call")
      act({ ...action, at: Date.now(), viewpoint: stance() });
    else act(action);
  };
  return (
    <OnTable stage={stage} title="Practice" overlay={<TrayView {...panel.tray} />} onEvent={onEvent}>
      <RoundPanelView panel={panel} act={dispatch} trouble={trouble} />
    </OnTable>
  );
}

function Drill({
  drill,
  weakSpot,
}: {
  readonly drill: ScreenDrill;
  readonly weakSpot?: WeakSpot;
}): ReactElement {
  const [shown, setShown] = useState<{ readonly opened: Opened; readonly count: number } | null>(null);
  const show = useCallback(
    (opened: Opened): void => setShown((last) => ({ opened, count: (last?.count ?? 0) + 1 })),
    [],
  );
  const open = useCallback((): void => {
    openRound(drill, weakSpot).then(show, (error: unknown) =>
      // Thrown while rendering, it reaches the shell's message.
      setShown(() => {
        throw error;
      }),
    );
  }, [drill, weakSpot, show]);
  useEffect(open, [open]);
  if (!shown) return <p className="page hint setting-up">Setting up the table…</p>;
  return <Round key={shown.count} opened={shown.opened} onNext={open} onOpen={show} />;
}

const isScreenDrill = (name: string): name is ScreenDrill => Object.hasOwn(DRILL_RULES, name);

export default function PracticePage({ rest }: PageProps): ReactElement {
  const [name, cause] = rest.replace(/\?.*/, "").split("/");
  const drill = name || "round";
  if (!isScreenDrill(drill)) {
    return (
      <Trouble
        title="There is no such drill"
        action="Play a round"
        onAction={() => location.assign("#/practice")}
      >
        The address may be mistyped or cut short.
      </Trouble>
    );
  }
  const weakSpot = WEAK_SPOTS.find((spot) => spot === cause);
  return <Drill key={`${drill} ${weakSpot}`} drill={drill} weakSpot={weakSpot} />;
}
