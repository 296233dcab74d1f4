import type { ReactElement } from "react";
import "./keypad.css";

export const DELETE = "⌫";
const KEYS = ["1", "2", "3", "4", "5", DELETE, "6", "7", "8", "9", "0", "."];
const NAMES: Readonly<Record<string, string>> = { [DELETE]: "Delete", ".": "Decimal point" };
const LONGEST_GUESS = 6;

export function typed(text: string, key: string): string {
  if (key === DELETE) return text.slice(0, -1);
  return text.length >= LONGEST_GUESS || (key === "." && text.includes(".")) ? text : text + key;
}

/** Two rows, where the system's keyboard would cover the table. */
export function Keypad({ onPress }: { readonly onPress: (key: string) => void }): ReactElement {
  return (
    <fieldset className="keypad" aria-label="Keypad">
      {KEYS.map((key) => (
        <button
          key={key}
          type="button"
          aria-label={NAMES[key]}
          // The caret stays in the field.
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => onPress(key)}
        >
          {key}
        </button>
      ))}
    </fieldset>
  );
}
