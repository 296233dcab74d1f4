import { type ReactElement, type ReactNode, useState } from "react";
import type { Gun } from "../../../../activity/order";
import { Dialog } from "../../../../kit/dialog";
import { Disclosure } from "../../../../kit/disclosure";
import { RadioField, SelectField } from "../../../../kit/fields";
import { useLengths } from "../../../../kit/lengths";
import { Alert, Status } from "../../../../kit/messages";
import { PrimaryButton } from "../../../../kit/primary-button";
import { isolated } from "../../../../table/isolated";
import type { Table } from "../../../../table/table";
import { CONTEST_LIMITS } from "../../formats/contest-record";
import { ScoreTable } from "../room-screen";
import { AsList, InTurn, ShotChoice } from "./guessing";
import { AddPlayer, type ContestProps, Roster, SignedUp } from "./players";
import "../../../../kit/shot/shot.css";
import "./contest.css";

type Choices = { readonly tables: readonly Table[]; readonly weapons: readonly Gun[] };

const NONE = -1;

const rollCall = (players: readonly string[]): string =>
  players.length > 0
    ? `${players.at(-1)} is player ${players.length}.`
    : `Add ${CONTEST_LIMITS.fewestPlayers} to ${CONTEST_LIMITS.mostPlayers} players.`;

function Options({ panel, act, tables, weapons }: ContestProps & Choices): ReactElement {
  const lengths = useLengths();
  const lobbed = weapons.filter(({ fire }) => fire !== "D");
  return (
    <>
      <RadioField
        label="Guesses are entered"
        value={panel.entry}
        options={[
          { value: "turns", label: "In turn, masked" },
          { value: "list", label: "By the host" },
        ]}
        onChange={(entry) => act({ type: "chooseEntry", entry })}
      />
      <SelectField
        label="Shots come from"
        value={tables.findIndex(({ name }) => name === panel.source)}
        options={[
          { value: NONE, label: "A freshly dealt table" },
          ...tables.map(({ name }, value) => ({ value, label: name })),
        ]}
        onChange={(index) => act({ type: "chooseTable", table: tables[index] ?? null })}
      />
      <SelectField
        label="Weapon"
        value={lobbed.findIndex(({ name }) => name === panel.weapon)}
        options={[
          { value: NONE, label: "Whatever the firer has" },
          ...lobbed.map(({ name, blast }, value) => ({
            value,
            label: `${isolated(name)} (${lengths.size(blast ?? 0)} blast)`,
          })),
        ]}
        onChange={(index) => act({ type: "chooseWeapon", weapon: lobbed[index] ?? null })}
      />
    </>
  );
}

function NewContest({ act }: Pick<ContestProps, "act">): ReactElement {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <button type="button" onClick={() => setAsking(true)}>
        New contest
      </button>
      {asking && (
        <Dialog title="Start a new contest?" onClose={() => setAsking(false)}>
          <p>
            The scores are wiped, and all but retired players stay. Export the results first if you want them.
          </p>
          <button type="button" onClick={() => act({ type: "startOver" })}>
            Wipe the scores
          </button>
        </Dialog>
      )}
    </>
  );
}

type Props = ContestProps &
  Choices & { readonly warning: string | null; readonly onExport: () => void; readonly children: ReactNode };

export function ContestPanelView(props: Props): ReactElement {
  const { panel, act, warning, onExport, children } = props;
  const alert = <Alert>{panel.refusal ?? warning}</Alert>;
  if (panel.step === "setUp") {
    return (
      <>
        <h2>Who is playing?</h2>
        <AddPlayer {...props} />
        <p className="hint" aria-live="polite">
          {rollCall(panel.players)}
        </p>
        {alert}
        <PrimaryButton takesFocus={false} onClick={() => act({ type: "nextRound" })}>
          Start the contest
        </PrimaryButton>
        <Options {...props} />
        {children}
        <SignedUp {...props} />
      </>
    );
  }
  return (
    <>
      {alert}
      {panel.step === "guessing" &&
        (panel.entry === "turns" ? <InTurn panel={panel} act={act} /> : <AsList panel={panel} act={act} />)}
      {panel.step === "guessing" && <ShotChoice panel={panel} act={act} />}
      {panel.step === "landed" && (
        <PrimaryButton onClick={() => act({ type: "measure" })}>Measure</PrimaryButton>
      )}
      {panel.step === "measured" && (
        <PrimaryButton onClick={() => act({ type: "nextRound" })}>Next round</PrimaryButton>
      )}
      <Status>
        {panel.step === "measured" ? (
          <p className="measure">
            <b>True distance {panel.distance}</b>
          </p>
        ) : null}
        {panel.scores && <ScoreTable {...panel.scores} />}
      </Status>
      <div className="row even">
        {panel.scores && (
          <button type="button" onClick={onExport}>
            Export CSV
          </button>
        )}
        <NewContest act={act} />
      </div>
      {children}
      <Disclosure title="Players and latecomers">
        <AddPlayer {...props} />
        <Roster {...props} />
      </Disclosure>
      <Disclosure title="Settings">
        <Options {...props} />
      </Disclosure>
    </>
  );
}
