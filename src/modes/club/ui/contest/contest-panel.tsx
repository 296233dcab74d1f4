import { type ReactElement, type ReactNode, useState } from "react";
import { Dialog } from "../../../../kit/dialog";
import { Disclosure } from "../../../../kit/disclosure";
import { Alert, Status } from "../../../../kit/messages";
import { PrimaryButton } from "../../../../kit/primary-button";
import { WorkingView } from "../../../../kit/working/working-view";
import { isolated } from "../../../../table/isolated";
import type { ContestArms } from "../../contest-arms";
import { CONTEST_LIMITS } from "../../formats/contest-record";
import { ScoreTable } from "../room-screen";
import { BetweenRounds } from "./between-rounds";
import { AsList, InTurn, ShotChoice } from "./guessing";
import { Options } from "./options";
import { HowPhonesJoin, type PhonesPanel } from "./phones";
import { AddPlayer, type ContestProps, Roster, SignedUp, useNameDraft } from "./players";
import "../../../../kit/shot/shot.css";
import "./contest.css";

const rollCall = (players: readonly string[]): string =>
  players.length > 0
    ? `${isolated(players.at(-1) ?? "")} is player ${players.length}.`
    : `Add ${CONTEST_LIMITS.fewestPlayers} to ${CONTEST_LIMITS.mostPlayers} players.`;

function NewContest({ act }: Pick<ContestProps, "act">): ReactElement {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <button type="button" onClick={() => setAsking(true)}>
        New contest
      </button>
      {asking && (
        <Dialog title="Start a new contest?" onClose={() => setAsking(false)}>
          <p>The scores are wiped, and all but retired players stay. Undo brings the scores back.</p>
          <button type="button" onClick={() => act({ type: "startOver" })}>
            Wipe the scores
          </button>
        </Dialog>
      )}
    </>
  );
}

type Props = ContestProps &
  ContestArms & {
    readonly phones: PhonesPanel;
    readonly warning: string | null;
    readonly onExport: () => void;
    readonly children: ReactNode;
  };

export function ContestPanelView(props: Props): ReactElement {
  const { panel, act, warning, phones, onExport, children } = props;
  const draft = useNameDraft(panel.players);
  const undo = panel.undo && (
    <button type="button" data-once onClick={() => act({ type: "undo" })}>
      {panel.undo}
    </button>
  );
  const alert = <Alert>{panel.refusal ?? warning}</Alert>;
  if (panel.step === "setUp") {
    return (
      <>
        <h2>Who is playing?</h2>
        <AddPlayer {...props} draft={draft} />
        <p className="hint" aria-live="polite">
          {rollCall(panel.players)}
        </p>
        {alert}
        <PrimaryButton takesFocus={false} onClick={() => act({ type: "start", name: draft.name })}>
          Start the contest
        </PrimaryButton>
        <HowPhonesJoin {...props} />
        {undo}
        <Options {...props} />
        {children}
        <SignedUp {...props} />
        {panel.players.length > 0 && (
          <Disclosure title="Rename players">
            <Roster {...props} />
          </Disclosure>
        )}
      </>
    );
  }
  return (
    <>
      {alert}
      {panel.step === "guessing" &&
        (panel.entry === "turns" ? (
          <InTurn panel={panel} act={act} present={phones.present} />
        ) : (
          <AsList panel={panel} act={act} />
        ))}
      {panel.step === "guessing" && <ShotChoice panel={panel} act={act} />}
      {panel.step === "landed" && (
        <PrimaryButton onClick={() => act({ type: "measure" })}>Measure</PrimaryButton>
      )}
      {panel.step === "measured" && <BetweenRounds panel={panel} act={act} />}
      {undo}
      <Status>
        {panel.step === "measured" && panel.showsMisses ? (
          <p className="measure">
            <b>True distance {panel.distance}</b>
          </p>
        ) : null}
        {panel.scores && <ScoreTable {...panel.scores} />}
      </Status>
      {panel.step === "measured" && panel.working && <WorkingView working={panel.working} />}
      <div className="row even">
        {panel.scores && (
          <button type="button" onClick={onExport}>
            Export CSV
          </button>
        )}
        <NewContest act={act} />
      </div>
      {children}
      {phones.server && <HowPhonesJoin {...props} />}
      <Disclosure title="Players and latecomers">
        <AddPlayer {...props} draft={draft} />
        <Roster {...props} />
      </Disclosure>
      <Disclosure title="Settings">
        <Options {...props} />
      </Disclosure>
    </>
  );
}
