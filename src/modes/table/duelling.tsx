import { type ReactElement, useState } from "react";
import { rememberLast } from "../../activity/remember";
import { trayOf } from "../../activity/shot/panel";
import type { ShotState } from "../../activity/shot/state";
import type { SceneEvent } from "../../activity/stage";
import type { RandomState } from "../../chance/random";
import { seeded } from "../../chance/random";
import { Dialog } from "../../kit/dialog";
import { Alert } from "../../kit/messages";
import { TrayView } from "../../kit/tray-view";
import { useActivity } from "../../kit/use-activity";
import type { OpenTable } from "../../library/tables/table-store";
import { documentOf, useDocument } from "../../platform/document";
import type { Home } from "../../platform/home";
import { OnTable } from "../../scene/on-table";
import { systemOf } from "../../systems/list";
import type { LoadedSystem } from "../../systems/loaded-system";
import { SHOT_SETTINGS } from "../../systems/shot-settings";
import type { Table } from "../../table/table";
import { restoreDuel, saveDuel } from "./formats/saved-duel";
import { type GameHome, gameHome } from "./game-home";
import { present } from "./play/duel/present";
import type { DuelState } from "./play/duel/state";
import { adopt, init, step } from "./play/duel/step";
import { changeWithUndo } from "./table-undo";
import { DuelPanelView } from "./ui/duel/duel-panel";
import { useByHand } from "./use-by-hand";

/** A duel is one more of its table's games, under a key of its own. */
const duelOf = rememberLast((open: OpenTable, system: LoadedSystem) => {
  // It is offered only under a system that is played with a tape.
  const fresh = (table: Table, random: RandomState): ShotState => system.init(table, random) as ShotState;
  const duel = {
    init: (table: Table, random: RandomState) => init(fresh(table, random)),
    adopt,
    save: saveDuel,
    restore: (saved: unknown, table: Table) => restoreDuel(fresh(table, seeded(0)).gunnery, saved, table),
  };
  const home = gameHome(open, { ...systemOf(open.get().table), id: "duel" }, duel);
  return home as unknown as Home<DuelState> & Pick<GameHome, "problem">;
});

/** Storing a duel is what puts it on the table. */
export const offerDuel = (open: OpenTable, system: LoadedSystem): unknown =>
  duelOf(open, system).change((state) => ({ ...state }));

type Props = {
  readonly open: OpenTable;
  readonly system: LoadedSystem;
  readonly trouble: string | null;
  readonly onList: () => void;
};

export default function Duelling({ open, system, trouble, onList }: Props): ReactElement {
  const home = duelOf(open, system);
  const { value: settings } = useDocument(documentOf(SHOT_SETTINGS));
  const { stage: played, panel, state, act } = useActivity({ step, present }, home);
  const [isEnding, setEnding] = useState(false);
  const isResolved = state.step === "fire" && state.shot.phase.step === "resolved";
  const { stage, ...byHand } = useByHand(played, isResolved ? state.shot : null, (model, fate) =>
    act({ type: "byHand", model, fate }),
  );
  const point = (event: SceneEvent): void => void (byHand.point(event) || act(event));
  const leave = (): void => {
    // A saved duel that would not open is set aside by the first change to its stand-in.
    if (home.problem()) offerDuel(open, system);
    changeWithUndo(open, "leaving the duel", (saved) => ({
      ...saved,
      games: { ...saved.games, duel: undefined },
    }));
  };
  const end = (): void => {
    setEnding(false);
    act({ type: "endDuel" });
  };
  const isOn = panel.step === "move" || panel.step === "fire";
  return (
    <OnTable
      title="Table: Duel"
      stage={stage}
      onEvent={point}
      overlay={panel.step === "fire" && <TrayView {...trayOf(panel.shot)} />}
    >
      <Alert>{trouble ?? home.problem()}</Alert>
      <DuelPanelView panel={panel} act={act} onBegin={() => act({ type: "begin", settings })} />
      {byHand.form}
      <div className="row table-buttons table-foot">
        <button type="button" className="quiet" aria-haspopup="dialog" onClick={onList}>
          Tables
        </button>
        <button type="button" className="quiet" onClick={isOn ? () => setEnding(true) : leave}>
          {isOn ? "End the duel" : "Back to the table"}
        </button>
      </div>
      {isEnding && (
        <Dialog title="End the duel?" onClose={() => setEnding(false)}>
          <p>The tally decides it as it stands. The review then shows the distances, so it cannot go on.</p>
          <button type="button" onClick={end}>
            End it now
          </button>
        </Dialog>
      )}
    </OnTable>
  );
}
