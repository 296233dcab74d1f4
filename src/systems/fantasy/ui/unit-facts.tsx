import type { ReactElement } from "react";
import { type Option, SelectField } from "../../../kit/fields";
import type { UnitFactsProps } from "../../loaded-system";
import { type FantasyUnit, HIGHEST_FIGURE, WEAPON_NAMES, weaponNamed } from "../rules/facts";
import { carriedBy, profileOf } from "../rules/profile";

const upTo = (most: number, ending = ""): Option<number>[] =>
  Array.from({ length: most }, (_, at) => ({ value: at + 1, label: `${at + 1}${ending}` }));

const FIGURES = upTo(HIGHEST_FIGURE);
const SAVES = [{ value: 0, label: "None" }, ...upTo(6, "+").toReversed()];
const WEAPONS = ["None", ...WEAPON_NAMES].map((name) => ({ value: name, label: name }));

export function FantasyUnitFacts({ unit, onChange }: UnitFactsProps): ReactElement {
  const profile = profileOf(unit, unit.models[0] ?? { figure: "swordsman" });
  const set = (facts: FantasyUnit): void => onChange({ ...unit, fantasy: { ...unit.fantasy, ...facts } });
  const field = (label: string, key: keyof typeof profile, options: Option<number>[]): ReactElement => (
    <SelectField
      label={label}
      value={profile[key] ?? 0}
      options={options}
      onChange={(value) => set({ [key]: value || undefined })}
    />
  );
  return (
    <>
      <SelectField
        label="Weapon"
        value={carriedBy(unit) ?? "None"}
        options={WEAPONS}
        onChange={(name) => set({ weapon: weaponNamed(name) ?? null })}
      />
      <div className="fields">
        {field("Toughness", "toughness", FIGURES)}
        {field("Wounds", "wounds", FIGURES)}
      </div>
      <div className="fields">
        {field("Armour save", "save", SAVES)}
        {field("Ward save", "ward", SAVES)}
      </div>
    </>
  );
}
