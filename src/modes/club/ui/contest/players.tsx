import { type ReactElement, useEffect, useRef, useState } from "react";
import { DraftField, TextField } from "../../../../kit/fields";
import { isTouchScreen } from "../../../../kit/touch";
import type { ContestAction, ContestPanel } from "../../play/contest";

export type ContestProps = { readonly panel: ContestPanel; readonly act: (action: ContestAction) => void };

export function AddPlayer({ panel, act }: ContestProps): ReactElement {
  // The text clears only when the list changes, so a refused name stays to be put right.
  const [draft, setDraft] = useState({ players: panel.players, name: "" });
  const name = draft.players === panel.players ? draft.name : "";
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
            ? { type: "nextRound" }
            : { type: "addPlayer", name },
        );
      }}
    >
      <TextField
        ref={field}
        label="Player's name"
        value={name}
        onChange={(typed) => setDraft({ players: panel.players, name: typed })}
      />
      <button type="button" onClick={() => act({ type: "addPlayer", name })}>
        Add player
      </button>
    </form>
  );
}

export const SignedUp = ({ panel, act }: ContestProps): ReactElement => (
  <ol className="contest-list">
    {panel.players.map((name, player) => (
      <li key={name}>
        <span>{name}</span>
        <button type="button" className="quiet" onClick={() => act({ type: "removePlayer", player })}>
          Remove<span className="unseen"> {name}</span>
        </button>
      </li>
    ))}
  </ol>
);

/** In mid-contest a player can be renamed, retired or brought back, but never removed. */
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
          <button type="button" onClick={() => act({ type: isRetired ? "bringBack" : "retire", player })}>
            {isRetired ? "Bring back" : "Retire"}
            <span className="unseen"> {name}</span>
          </button>
        </div>
      );
    })}
  </>
);
