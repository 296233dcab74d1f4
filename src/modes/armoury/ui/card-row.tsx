import { type ReactElement, useId } from "react";
import { DAMAGES, DIRECTIONS } from "../../../systems/cards/rules/deck";
import type { CardProblems, CardRow } from "../play/deck-draft";

type Props = {
  readonly row: CardRow;
  /** Its place in the list, from 1. */
  readonly number: number;
  readonly problems: CardProblems;
  readonly onChange: (change: Partial<CardRow>) => void;
  readonly onRemove: () => void;
};

export const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

export function CardRowInputs({ row, number, problems, onChange, onRemove }: Props): ReactElement {
  const id = useId();
  const described = (field: keyof CardProblems): object =>
    problems[field] ? { "aria-invalid": true, "aria-describedby": id } : {};
  const named = (label: string): object => ({ "aria-label": `${label}, row ${number}` });
  const faults = Object.values(problems).join(" ");
  return (
    <li className="card-row">
      <label>
        <span>Copies</span>
        <input
          {...named("Copies")}
          {...described("copies")}
          inputMode="numeric"
          value={row.copies}
          onChange={({ target }) => onChange({ copies: target.value })}
        />
      </label>
      <label>
        <span>Fall</span>
        <select
          {...named("Fall")}
          value={row.fall}
          onChange={({ target }) =>
            onChange({ fall: DIRECTIONS.find((way) => way === target.value) ?? "hit" })
          }
        >
          {["hit", ...DIRECTIONS].map((fall) => (
            <option key={fall} value={fall}>
              {capitalised(fall)}
            </option>
          ))}
        </select>
      </label>
      <label>
        <span>Inches</span>
        <input
          {...named("Inches")}
          {...described("inches")}
          inputMode="decimal"
          disabled={row.fall === "hit"}
          value={row.fall === "hit" ? "" : row.inches}
          onChange={({ target }) => onChange({ inches: target.value })}
        />
      </label>
      <label className="card-row-damage">
        <span>Damage</span>
        <select
          {...named("Damage")}
          value={row.damage}
          onChange={({ target }) =>
            onChange({ damage: DAMAGES.find((kind) => kind === target.value) ?? "text" })
          }
        >
          {DAMAGES.map((damage) => (
            <option key={damage} value={damage}>
              {capitalised(damage)}
            </option>
          ))}
          <option value="text">Text only</option>
        </select>
      </label>
      <label className="card-row-text">
        <span>Text</span>
        <textarea
          {...named("Text")}
          {...described("text")}
          rows={1}
          value={row.text}
          onChange={({ target }) => onChange({ text: target.value })}
        />
      </label>
      <button
        type="button"
        className="quiet card-row-remove"
        aria-label={`Remove row ${number}`}
        onClick={onRemove}
      >
        Remove
      </button>
      {faults && (
        <p id={id} className="field-problem">
          {faults}
        </p>
      )}
    </li>
  );
}
