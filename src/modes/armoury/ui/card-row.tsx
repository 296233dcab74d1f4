import { type ChangeEvent, type ReactElement, useId } from "react";
import { capitalised } from "../../../formats/words";
import { useLengths } from "../../../kit/lengths";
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

const option = (value: string): ReactElement => (
  <option key={value} value={value}>
    {value === "text" ? "Text only" : capitalised(value)}
  </option>
);

export function CardRowInputs({ row, number, problems, onChange, onRemove }: Props): ReactElement {
  const id = useId();
  const unit = capitalised(useLengths().name);
  const labelled = (
    field: keyof CardProblems,
    label: string,
    control: (props: object) => ReactElement,
  ): ReactElement => (
    <label htmlFor={id + field} className={`field card-row-${field}`}>
      <span className="hint">{label}</span>
      {control({
        id: id + field,
        "aria-label": `${label}, row ${number}`,
        ...(problems[field] && { "aria-invalid": true, "aria-describedby": id }),
        value: field === "distance" && row.fall === "hit" ? "" : row[field],
        onChange: ({ target }: ChangeEvent<HTMLInputElement>) => onChange({ [field]: target.value }),
      })}
    </label>
  );
  const faults = Object.values(problems).join(" ");
  return (
    <li className="card-row">
      {labelled("copies", "Copies", (props) => (
        <input {...props} inputMode="numeric" />
      ))}
      {labelled("fall", "Fall", (props) => (
        <select {...props}>{["hit", ...DIRECTIONS].map(option)}</select>
      ))}
      {labelled("distance", unit, (props) => (
        <input {...props} inputMode="text" disabled={row.fall === "hit"} />
      ))}
      {labelled("damage", "Damage", (props) => (
        <select {...props}>{[...DAMAGES, "text"].map(option)}</select>
      ))}
      {labelled("text", "Text", (props) => (
        <textarea {...props} rows={1} />
      ))}
      <button type="button" className="quiet" aria-label={`Remove row ${number}`} onClick={onRemove}>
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
