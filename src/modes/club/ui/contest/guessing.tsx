import { type KeyboardEvent, type ReactElement, useEffect, useId, useRef, useState } from "react";
import { counted } from "../../../../formats/words";
import { SelectField } from "../../../../kit/fields";
import { useGuess } from "../../../../kit/guess-field";
import { useLengths } from "../../../../kit/lengths";
import { Alert } from "../../../../kit/messages";
import { PrimaryButton } from "../../../../kit/primary-button";
import { isolated } from "../../../../table/isolated";
import type { ContestAction, ContestPanel, GuessingPanel, GuessRow } from "../../play/contest";

type Props = { readonly panel: ContestPanel & GuessingPanel; readonly act: (action: ContestAction) => void };

const STATE_WORDS: Readonly<Record<GuessRow["state"], string>> = {
  waiting: "",
  masked: "Locked in",
  written: "Locked in",
  out: "Sitting out",
};

const LAND = "Land the templates";

function MaskedGuess({
  row: { name, player },
  act,
}: {
  readonly row: GuessRow;
  readonly act: Props["act"];
}): ReactElement {
  const guess = useGuess();
  const input = useRef<HTMLInputElement>(null);
  const id = useId();
  useEffect(() => input.current?.focus(), []);
  return (
    <>
      <Alert>{guess.problem && `${name}'s guess: ${guess.problem}`}</Alert>
      <div className="fire-row">
        <div className="field guess-field">
          <label htmlFor={id}>Range guess</label>
          <input
            ref={input}
            id={id}
            type="password"
            inputMode="text"
            placeholder={useLengths().name}
            autoComplete="one-time-code"
            aria-description={`${name}'s turn. What is typed is hidden.`}
            value={guess.text}
            onChange={(event) => guess.type(event.target.value)}
          />
        </div>
        <PrimaryButton
          takesFocus={false}
          onClick={() => {
            guess.use((inches) => act({ type: "lockIn", player, inches }));
            // A masked slip cannot be seen to be put right, so it is typed again.
            guess.type("");
          }}
        >
          Lock in
        </PrimaryButton>
      </div>
    </>
  );
}

/** `present` are the seats whose phones are connected. The host can type for a player whose phone has failed. */
export function InTurn({
  panel,
  act,
  present,
}: Props & { readonly present: readonly string[] }): ReactElement {
  const { rows, seats } = panel;
  const [typingFor, setTypingFor] = useState<string | null>(null);
  const waiting = rows.filter(({ state }) => state === "waiting");
  const turn =
    waiting.find(({ name }) => name === typingFor) ?? waiting.find(({ player }) => player === panel.turn);
  const land = (): void => act({ type: "land" });
  const stateWords = ({ player, state }: GuessRow): string => {
    const seat = seats[player];
    if (state !== "waiting" || !seat) return STATE_WORDS[state];
    return present.includes(seat) ? "Thinking" : "Phone away";
  };
  return (
    <>
      {waiting.length === 0 ? (
        <PrimaryButton isDeliberate onClick={land}>
          {LAND}
        </PrimaryButton>
      ) : (
        <>
          <h2>
            {turn ? `${isolated(turn.name)}'s turn` : `Waiting for ${counted(waiting.length, "phone")}`}
          </h2>
          {turn && <MaskedGuess key={turn.name} row={turn} act={act} />}
          <div className="row even">
            {turn && (
              <button
                type="button"
                data-once
                onClick={() => act({ type: "lockIn", player: turn.player, inches: null })}
              >
                Sit out
              </button>
            )}
            {rows.some(({ state }) => state === "masked") && (
              <button type="button" onClick={land}>
                Land without the rest
              </button>
            )}
          </div>
        </>
      )}
      <ol className="contest-list">
        {rows.map((row) => (
          <li key={row.name}>
            <span>{row.name}</span>
            <span className={row.doubt ? "field-problem" : "hint"}>{row.doubt ?? stateWords(row)}</span>
            {row.state !== "waiting" && (
              <button
                type="button"
                className="quiet"
                onClick={() => act({ type: "retype", player: row.player })}
              >
                Retype<span className="unseen"> {row.name}'s guess</span>
              </button>
            )}
            {row.state === "waiting" && row !== turn && seats[row.player] && (
              <button type="button" className="quiet" onClick={() => setTypingFor(row.name)}>
                Type it<span className="unseen"> for {row.name}</span>
              </button>
            )}
          </li>
        ))}
      </ol>
    </>
  );
}

/** Enter goes down the list, and from the last guess to the button, so that a slip cannot land the templates. */
function toNextControl(event: KeyboardEvent<HTMLInputElement>): void {
  if (event.key !== "Enter") return;
  event.preventDefault();
  const controls = [
    ...(event.currentTarget.closest(".guess-list")?.querySelectorAll<HTMLElement>("input, button") ?? []),
  ];
  controls[controls.indexOf(event.currentTarget) + 1]?.focus();
}

export function AsList({ panel, act }: Props): ReactElement {
  const list = useRef<HTMLDivElement>(null);
  const lengths = useLengths();
  const write = (player: number, text: string): void => {
    const length = lengths.read(text);
    act({ type: "write", player, text, inches: length.ok ? length.inches : null });
  };
  useEffect(() => {
    if (document.activeElement === document.body) list.current?.querySelector("input")?.focus();
  }, []);
  // Each refusal makes a new panel, so a second try with the same slip goes back to it too.
  useEffect(() => {
    const slip =
      panel.atFault === null ? null : list.current?.querySelector<HTMLInputElement>('[aria-invalid="true"]');
    slip?.focus();
    slip?.select();
  }, [panel]);
  return (
    <div ref={list} className="guess-list stack">
      {panel.rows.map(({ player, name, state, text, doubt }) => (
        <label key={name}>
          <span>
            {name}
            {doubt && <small className="field-problem">{doubt}</small>}
          </span>
          <input
            aria-label={name}
            aria-description={doubt}
            aria-invalid={player === panel.atFault}
            type="text"
            inputMode="text"
            autoComplete="off"
            placeholder={state === "masked" ? STATE_WORDS.masked : lengths.name}
            value={text}
            onChange={(event) => write(player, event.target.value)}
            onKeyDown={toNextControl}
          />
        </label>
      ))}
      <PrimaryButton takesFocus={false} onClick={() => act({ type: "land" })}>
        {LAND}
      </PrimaryButton>
    </div>
  );
}

export function ShotChoice({ panel: { declaring, mayChangeShot }, act }: Props): ReactElement | null {
  if (!mayChangeShot) return null;
  return (
    <>
      {declaring &&
        (["firer", "target"] as const).map((role) => (
          <SelectField
            key={role}
            label={role === "firer" ? "Firer" : "Target"}
            value={declaring[role]}
            options={declaring.units.map((label, value) => ({ value, label }))}
            onChange={(unit) => act({ type: "declare", role, unit })}
          />
        ))}
      <button type="button" data-once onClick={() => act({ type: "anotherShot" })}>
        Another shot
      </button>
    </>
  );
}
