import { type ReactElement, useEffect, useRef } from "react";
import { FIRE_TYPE_WORDS, FIRE_TYPES } from "../../../activity/order";
import { RadioField, TextField } from "../../../kit/fields";
import {
  FIELD_LABELS,
  type FieldNotes,
  typedFire,
  type WeaponField,
  type WeaponFields,
} from "../formats/weapon-fields";

type Props = {
  readonly fields: WeaponFields;
  readonly problems: FieldNotes;
  readonly remarks: FieldNotes;
  readonly onChange: (fields: WeaponFields) => void;
};

const FIRE_OPTIONS = FIRE_TYPES.map((fire) => ({ value: fire, label: fire }));

/** Puts the focus on the first field at fault, or else on the first field. */
export function focusFirstFault(within: Element | null): void {
  const faulty = within?.querySelector<HTMLElement>("[aria-invalid=true]");
  (faulty ?? within?.querySelector("input"))?.focus();
}

/** A weapon's fields, each with its problem or remark beside it. */
export function WeaponInputs({ fields, problems, remarks, onChange }: Props): ReactElement {
  const grid = useRef<HTMLDivElement>(null);
  useEffect(() => focusFirstFault(grid.current), []);
  const fire = typedFire(fields.fire).value;

  const input = (
    field: WeaponField,
    placeholder: string,
    inputMode?: "decimal" | "numeric",
  ): ReactElement => (
    <div className={`weapon-${field}`}>
      <TextField
        label={FIELD_LABELS[field]}
        value={fields[field]}
        placeholder={placeholder}
        inputMode={inputMode}
        problem={problems[field]}
        onChange={(text) => onChange({ ...fields, [field]: text })}
      />
      {remarks[field] && <p className="hint">{remarks[field]}</p>}
    </div>
  );

  return (
    <div className="weapon-inputs" ref={grid}>
      {input("name", "")}
      <div className="weapon-fire">
        <RadioField
          label={FIELD_LABELS.fire}
          value={fire ?? null}
          options={FIRE_OPTIONS}
          hint={fire && `${fire}: ${FIRE_TYPE_WORDS[fire]}.`}
          onChange={(chosen) =>
            onChange({ ...fields, fire: chosen, ...(chosen !== "DI" && { directRange: "" }) })
          }
        />
        {problems.fire && <p className="field-problem">{problems.fire}</p>}
      </div>
      {input("minRange", "none", "decimal")}
      {input("maxRange", "unlimited", "decimal")}
      {(fire === "DI" || fields.directRange !== "") && input("directRange", "as max range", "decimal")}
      {input("blast", "none", "decimal")}
      {input("power", "0 to 2", "numeric")}
      {input("penetration", "none", "numeric")}
      {input("shots", "1 to 20", "numeric")}
      <p className="hint weapon-units">
        Lengths are in inches, and blast is the template's diameter. Power, 0 to 2, adds to a hit's severity.
        Penetration adds to the die against armour.
      </p>
    </div>
  );
}
