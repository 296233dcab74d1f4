import { type ReactElement, useEffect, useRef, useState } from "react";
import type { WantedRoll } from "../chance/rolls";
import { TextField } from "./fields";
import { focusIsAdrift, PrimaryButton } from "./primary-button";
import "./dice-entry.css";

type Props = {
  readonly wanted: WantedRoll;
  /** With no texts, the app is to roll. */
  readonly onRoll: (typed?: readonly string[]) => void;
};

/** A field for each die of one roll. Give it a new `key` for each roll. */
export function DiceEntry({ wanted, onRoll }: Props): ReactElement {
  const [typed, setTyped] = useState(() => wanted.dice.map(() => ""));
  const fields = useRef<(HTMLInputElement | null)[]>([]);
  useEffect(() => {
    if (focusIsAdrift()) fields.current[0]?.focus({ preventScroll: true });
  }, []);
  const type = (at: number, text: string): void => {
    setTyped((texts) => texts.with(at, text));
    // A 1 may be the start of a 10.
    const isWhole = /^\d+$/.test(text) && (wanted.sides < 10 || text !== "1");
    const next = fields.current[at + 1];
    if (isWhole && next?.value === "") next.focus();
  };
  return (
    <fieldset className="field dice-entry">
      <legend>{wanted.name}</legend>
      <div className="row">
        {wanted.dice.map(({ label, coloured }, at) => (
          <TextField
            key={label}
            ref={(field) => {
              fields.current[at] = field;
            }}
            label={label}
            className={coloured ? "coloured" : ""}
            inputMode="numeric"
            value={typed[at] ?? ""}
            onChange={(text) => type(at, text)}
          />
        ))}
      </div>
      <div className="row even">
        <PrimaryButton takesFocus={false} onClick={() => onRoll(typed)}>
          Use dice
        </PrimaryButton>
        <button type="button" onClick={() => onRoll()}>
          Roll for me
        </button>
      </div>
    </fieldset>
  );
}
