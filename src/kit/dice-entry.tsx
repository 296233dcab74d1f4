import { type ReactElement, useEffect, useRef, useState } from "react";
import { namedFaces, readDice } from "../activity/typed-dice";
import type { WantedRoll } from "../chance/rolls";
import { SelectField, TextField } from "./fields";
import { Alert } from "./messages";
import { focusIsAdrift, PrimaryButton } from "./primary-button";
import "./dice-entry.css";

type Props = {
  readonly wanted: WantedRoll;
  /** One face a die, counted from 1. With none, the app is to roll. */
  readonly onRoll: (faces?: number[]) => void;
  /** The buttons' names, where what is wanted is not dice. */
  readonly use?: string;
  readonly leave?: string;
};

/** A field for each die of one roll, or a chooser where its faces have names. Give it a new `key` for each roll. */
export function DiceEntry({ wanted, onRoll, use = "Use dice", leave = "Roll for me" }: Props): ReactElement {
  const [typed, setTyped] = useState(() => wanted.dice.map(() => ""));
  const [problem, setProblem] = useState<string | null>(null);
  const row = useRef<HTMLDivElement>(null);
  const fieldAt = (at: number): HTMLInputElement | undefined =>
    row.current?.querySelectorAll<HTMLInputElement>("input, select")[at];
  useEffect(() => {
    if (focusIsAdrift())
      row.current?.querySelector<HTMLElement>("input, select")?.focus({ preventScroll: true });
  }, []);
  const enter = (at: number, text: string): void => {
    setTyped((texts) => texts.with(at, text));
    setProblem(null);
    // On a ten-sided die, a 1 may be the start of a 10.
    const isWhole = !wanted.faces && /^\d+$/.test(text) && (text === "0" || Number(text) * 10 > wanted.sides);
    if (isWhole && fieldAt(at + 1)?.value === "") fieldAt(at + 1)?.focus();
  };
  const finish = (): void => {
    const faces = readDice(wanted, typed);
    if (faces.ok) onRoll(faces.value);
    else setProblem(faces.problem);
  };
  const options =
    wanted.faces && namedFaces(wanted.faces).map(({ face, name }) => ({ value: `${face}`, label: name }));
  return (
    <fieldset className="field dice-entry">
      <legend>{wanted.name}</legend>
      <Alert>{problem}</Alert>
      <div className="row" ref={row}>
        {wanted.dice.map(({ label, coloured }, at) =>
          options ? (
            <SelectField
              key={label}
              label={label}
              value={typed[at] || null}
              options={options}
              onChange={(face) => enter(at, face)}
            />
          ) : (
            <TextField
              key={label}
              label={label}
              className={coloured ? "coloured" : ""}
              inputMode="numeric"
              value={typed[at] ?? ""}
              onChange={(text) => enter(at, text)}
            />
          ),
        )}
      </div>
      <div className="row even">
        <PrimaryButton takesFocus={false} onClick={finish}>
          {use}
        </PrimaryButton>
        <button type="button" onClick={() => onRoll()}>
          {leave}
        </button>
      </div>
    </fieldset>
  );
}
