import { lazy, type ReactElement, Suspense, useCallback, useEffect, useState } from "react";
import type { SceneEvent } from "../../activity/stage";
import { type Reading, read } from "../../formats/reading";
import { TrayView } from "../../kit/tray-view";
import { Trouble } from "../../kit/trouble";
import { useActivity } from "../../kit/use-activity";
import { useWorking } from "../../kit/working/use-working";
import type { PageProps } from "../../platform/address";
import { OnTable } from "../../scene/on-table";
import { SCREEN_DRILLS } from "./formats/saved-round";
import { type Asked, type Opened, openRound } from "./open-round";
import * as round from "./play/round";
import { currentShot, shotToWork } from "./play/round/state";
import type { PanelAction } from "./ui/round/panel-action";
import { RoundPanelView } from "./ui/round/round-panel";
import { useChosenSettings, useSavedRound } from "./use-saved-round";
import { useStance } from "./use-stance";

const loadSummary = (): Promise<typeof import("./summary-page")> => import("./summary-page");
const SummaryPage = lazy(loadSummary);
const TableChooser = lazy(() => import("./table-chooser"));

type RoundProps = {
  readonly opened: Opened;
  readonly onNext: () => void;
  readonly onOpen: (opened: Opened) => void;
  readonly onFailure: (error: unknown) => void;
};

function Round({ opened, onNext, onOpen, onFailure }: RoundProps): ReactElement {
  const { home, trouble } = useSavedRound(opened, onFailure);
  const { state, stage, panel, act } = useActivity(round, home);
  const chosen = useChosenSettings();
  const { saved, settings } = state;
  const worked = useWorking(stage, shotToWork(state), currentShot(saved)?.guess);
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
        ...opened,
        saved: round.newRound({ id: saved.id, drill: saved.drill }, saved.setUp),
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
    <OnTable stage={worked.stage} title="Practice" overlay={<TrayView {...panel.tray} />} onEvent={onEvent}>
      <RoundPanelView
        panel={{ ...panel, settings: chosen }}
        act={dispatch}
        trouble={trouble}
        working={worked.working}
      />
    </OnTable>
  );
}

const CannotPlay = ({ title, why }: { readonly title: string; readonly why: string }): ReactElement => (
  <Trouble title={title} action="Play a round" onAction={() => location.assign("#/practice")}>
    {why}
  </Trouble>
);

function Drill({ drill, subject }: Asked): ReactElement {
  const [shown, setShown] = useState<{ readonly opened: Reading<Opened>; readonly count: number } | null>(
    null,
  );
  const show = useCallback(
    (opened: Reading<Opened>): void => setShown((last) => ({ opened, count: (last?.count ?? 0) + 1 })),
    [],
  );
  // Thrown while rendering, it reaches the shell's message.
  const fail = useCallback(
    (error: unknown): void =>
      setShown(() => {
        throw error;
      }),
    [],
  );
  const open = useCallback(
    (): void => void openRound({ drill, subject, summary: history.state?.summary }).then(show, fail),
    [drill, subject, show, fail],
  );
  useEffect(open, [open]);
  if (!shown) return <p className="page hint setting-up">Setting up the table…</p>;
  if (!shown.opened.ok) return <CannotPlay title="This round cannot be dealt" why={shown.opened.problem} />;
  return (
    <Round
      key={shown.count}
      opened={shown.opened.value}
      onNext={open}
      onOpen={(opened) => show(read(opened))}
      onFailure={fail}
    />
  );
}

const LONGEST_SUBJECT = 150;

export default function PracticePage({ rest }: PageProps): ReactElement {
  const [name, ...parts] = rest.replace(/\?.*/, "").split("/");
  const drill = SCREEN_DRILLS.find((known) => known === (name || "round"));
  const subject = parts.join("/") || undefined;
  if (drill === "table" && !subject)
    return (
      <Suspense>
        <TableChooser />
      </Suspense>
    );
  if (!drill || (drill === "challenge" && (!subject || subject.length > LONGEST_SUBJECT)))
    return <CannotPlay title="There is no such drill" why="The address may be mistyped or cut short." />;
  return <Drill key={`${drill} ${subject}`} drill={drill} subject={subject} />;
}
