import { findWeapon } from "../../../activity/order";
import { freeName } from "../../../library/arms/free-names";
import type { Weapon } from "../../../systems/cards/rules/weapons";
import { OUR_WEAPONS } from "../../../systems/cards/rules/weapons";
import type { Lengths } from "../../../table/lengths";
import {
  type CheckedWeapon,
  checkWeapon,
  type FieldNotes,
  fieldsOf,
  NO_FIELDS,
  type WeaponFields,
} from "../formats/weapon-fields";

/** `was` names the player's weapon that is being edited. */
export type WeaponDraft = { readonly fields: WeaponFields; readonly was?: string };

export const NEW_WEAPON: WeaponDraft = {
  fields: { ...NO_FIELDS, fire: "D", power: "0", shots: "1" },
};

export const editOf = (weapon: Weapon): WeaponDraft => ({ fields: fieldsOf(weapon), was: weapon.name });

export const copyOf = (weapon: Weapon, all: readonly Weapon[]): WeaponDraft => ({
  fields: { ...fieldsOf(weapon), name: freeName(weapon.name, all) },
});

/** Figures that are allowed, but will not do what the player may expect. */
export function remarksOn({ name, fire, minRange, maxRange, directRange, penetration }: Weapon): FieldNotes {
  const ours = findWeapon(name, OUR_WEAPONS);
  return {
    ...(ours && { name: `Takes the place of our ${ours.name}.` }),
    ...(fire === "D" && minRange > 0 && { minRange: "Direct fire ignores the minimum range." }),
    ...(fire === "I" &&
      penetration !== null && {
        penetration: "Armour-piercing shot is direct, so an I weapon never uses its penetration.",
      }),
    ...(directRange !== undefined &&
      maxRange !== null &&
      directRange > maxRange && { directRange: "Direct fire will reach beyond the maximum range." }),
    ...(directRange !== undefined &&
      fire === "I" && { directRange: "An I weapon never uses its direct range." }),
  };
}

/** A weapon that is typed in must not take the name of another of the player's. */
export function checkForm(
  { fields, was }: WeaponDraft,
  own: readonly Weapon[],
  lengths: Lengths,
): CheckedWeapon {
  const checked = checkWeapon(fields, lengths);
  const namesake = findWeapon(fields.name, own);
  if (!namesake || namesake.name === was) return checked;
  const name = "You have a weapon of this name already.";
  return { ok: false, problems: { ...(!checked.ok && checked.problems), name } };
}
