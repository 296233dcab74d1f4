import { type ReactElement, useEffect, useRef } from "react";
import { FIRE_TYPE_WORDS, FIRE_TYPES } from "../../../activity/order";
import { RadioField, TextField } from "../../../kit/fields";
import { useLengths } from "../../../kit/lengths";
import {
  type CheckedWeapon,
  FIELD_LABELS,
  typedFire,
  type WeaponField,
  type WeaponFields,
} from "../formats/weapon-fields";
import { remarksOn } from "../play/weapon-form";

type Props = {
  readonly fields: WeaponFields;
  readonly checked: CheckedWeapon;
  readonly onChange: (fields: WeaponFields) => void;
};

const FIRE_OPTIONS = FIRE_TYPES.map((fire) => ({ value: fire, label: fire }));

/** Puts the focus on the first field at fault, or else on the first field. */
export function focusFirstFault(within: Element | null): void {
  const faulty = within?.querySelector<HTMLElement>("[aria-invalid=true]");
  (faulty ?? within?.querySelector("input"))?.focus();
}

/** A weapon's fields, each with its problem or remark beside it. */
export function WeaponInputs({ fields, checked, onChange }: Props): ReactElement {
  const [problems, remarks] = checked.ok ? [{}, remarksOn(checked.weapon)] : [checked.problems, {}];
  const grid = useRef<HTMLDivElement>(null);
  useEffect(() => focusFirstFault(grid.current), []);
  const fire = typedFire(fields.fire).value;

  const input = (field: WeaponField, placeholder: string): ReactElement => (
    <div className={`weapon-${field}`}>
      <TextField
        label={FIELD_LABELS[field]}
        value={fields[field]}
        placeholder={placeholder}
        inputMode={field === "name" ? undefined : "text"}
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
      {input("minRange", "none")}
      {input("maxRange", "unlimited")}
      {(fire === "DI" || fields.directRange !== "") && input("directRange", "as max range")}
      {input("blast", "none")}
      {input("power", "0 to 2")}
      {input("penetration", "none")}
      {input("shots", "1 to 20")}
      <p className="hint weapon-units">
        Lengths are in {useLengths().name}, and blast is the template's diameter. Power, 0 to 2, adds to a
        hit's severity. Penetration adds to the die against armour.
      </p>
    </div>
  );
}
