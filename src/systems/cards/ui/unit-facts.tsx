import type { ReactElement } from "react";
import { findWeapon } from "../../../activity/order";
import { SelectField } from "../../../kit/fields";
import type { UnitFactsProps } from "../../loaded-system";
import { weaponsWith } from "../rules/weapons";

const NO_WEAPON = " ";

export function CardUnitFacts({ unit, table, onChange }: UnitFactsProps): ReactElement {
  const weapons = weaponsWith(table.weapons);
  return (
    <div className="fields wide-first">
      <SelectField
        label="Weapon"
        value={findWeapon(unit.weapon ?? "", weapons)?.name ?? NO_WEAPON}
        options={[
          { value: NO_WEAPON, label: "None" },
          ...weapons.map(({ name, fire }) => ({ value: name, label: `${name} (${fire})` })),
        ]}
        onChange={(name) => onChange({ ...unit, weapon: name === NO_WEAPON ? undefined : name })}
      />
      <SelectField
        label="Skill"
        value={unit.skill}
        options={[1, 2, 3, 4, 5, 6].map((value) => ({ value, label: String(value) }))}
        onChange={(skill) => onChange({ ...unit, skill })}
      />
    </div>
  );
}
