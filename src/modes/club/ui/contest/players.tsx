import { type ReactElement, useEffect, useRef, useState } from "react";
import { DraftField, TextField } from "../../../../kit/fields";
import { isTouchScreen } from "../../../../kit/touch";
import type { ContestAction, ContestPanel } from "../../play/contest";
import { namesakeOf, tidied } from "../../play/contest/players";

export type ContestProps = { readonly panel: ContestPanel; readonly act: (action: ContestAction) => void };

type NameDraft = { readonly name: string; type(name: string): void };

/** The text clears once it has become a player, so a refused name stays, and so does one that a phone interrupts. */
export function useNameDraft(players: readonly string[]): NameDraft {
  const [draft, setDraft] = useState({ count: players.length, name: "" });
  if (draft.count !== players.length) {
    const isAdded = players.length > draft.count && namesakeOf(players, tidied(draft.name)) >= draft.count;
    setDraft({ count: players.length, name: isAdded ? "" : draft.name });
  }
  return { name: draft.name, type: (name) => setDraft({ count: players.length, name }) };
}

export function AddPlayer({ panel, act, draft }: ContestProps & { readonly draft: NameDraft }): ReactElement {
  const { name } = draft;
  const field = useRef<HTMLInputElement>(null);
  const isSettingUp = panel.step === "setUp";
  useEffect(() => {
    if (isSettingUp && !isTouchScreen()) field.current?.focus({ preventScroll: true });
  }, [isSettingUp]);
  return (
    <form
      className="add-player"
      onSubmit={(event) => {
        event.preventDefault();
        act(
          name === "" && isSettingUp && panel.players.length > 0
            ? { type: "start", name }
            : { type: "addPlayer", name },
        );
      }}
    >
      <TextField ref={field} label="Player's name" value={name} onChange={draft.type} />
      <button type="button" onClick={() => act({ type: "addPlayer", name })}>
        Add player
      </button>
    </form>
  );
}

const RemoveButton = ({
  name,
  player,
  act,
}: Pick<ContestProps, "act"> & { readonly name: string; readonly player: number }): ReactElement => (
  <button type="button" className="quiet" onClick={() => act({ type: "removePlayer", player })}>
    Remove<span className="unseen"> {name}</span>
  </button>
);

export const SignedUp = ({ panel, act }: ContestProps): ReactElement => (
  <ol className="contest-list">
    {panel.players.map((name, player) => (
      <li key={name}>
        <span>{name}</span>
        {panel.seats[player] && <span className="hint">On a phone</span>}
        <RemoveButton name={name} player={player} act={act} />
      </li>
    ))}
  </ol>
);

/** A retired player keeps their scores, and a removed one does not. */
export const Roster = ({ panel, act }: ContestProps): ReactElement => (
  <>
    {panel.players.map((name, player) => {
      const isRetired = panel.retired.includes(player);
      return (
        <div key={player} className="roster-row">
          <DraftField
            label={`Player ${player + 1}${isRetired ? " (retired)" : ""}`}
            value={name}
            onCommit={(typed) => {
              act({ type: "renamePlayer", player, name: typed });
              return null;
            }}
          />
          {panel.step !== "setUp" && (
            <button type="button" onClick={() => act({ type: isRetired ? "bringBack" : "retire", player })}>
              {isRetired ? "Bring back" : "Retire"}
              <span className="unseen"> {name}</span>
            </button>
          )}
          {panel.step !== "setUp" && <RemoveButton name={name} player={player} act={act} />}
        </div>
      );
    })}
  </>
);
