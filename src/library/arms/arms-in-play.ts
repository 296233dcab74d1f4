import { findWeapon, weaponKey } from "../../activity/order";
import type { Deck } from "../../systems/cards/rules/deck";
import { type Weapon, weaponsWith } from "../../systems/cards/rules/weapons";
import type { Table } from "../../table/table";

/** Weapons and a deck other than ours. */
export type Arms = { readonly weapons: readonly Weapon[]; readonly deck?: Deck | undefined };

function preferring(first: readonly Weapon[], second: readonly Weapon[]): Weapon[] {
  const taken = new Set(first.map(({ name }) => weaponKey(name)));
  return [...first, ...second.filter(({ name }) => !taken.has(weaponKey(name)))];
}

function namedBy({ units }: Table, weapons: readonly Weapon[]): Weapon[] {
  const named = new Set(units.map(({ weapon = "" }) => weaponKey(weapon)));
  return weapons.filter(({ name }) => named.has(weaponKey(name)));
}

/** A table that brought arms plays as it was sent. Any other follows the player's armoury as it changes. */
export function armsInPlay({ weapons = [], deck }: Partial<Arms>, broughtArms: boolean, own: Arms): Arms {
  return broughtArms
    ? { weapons: preferring(weapons, own.weapons), deck: deck ?? own.deck }
    : { weapons: preferring(own.weapons, weapons), deck: own.deck };
}

/** The table as a file or a link carries it: with its deck, and the weapons that its units name. */
export function carrying({ weapons: _, deck: __, ...table }: Table, arms: Arms): Table {
  const weapons = namedBy(table, arms.weapons);
  return { ...table, ...(weapons.length > 0 && { weapons }), ...(arms.deck && { deck: arms.deck }) };
}

/** Copies in the own weapons that the table could not open without, in case they leave the armoury. */
export function selfContained(table: Table, own: Arms): Table {
  const known = weaponsWith(table.weapons);
  const missing = namedBy(table, own.weapons).filter(({ name }) => !findWeapon(name, known));
  return missing.length === 0 ? table : { ...table, weapons: [...(table.weapons ?? []), ...missing] };
}
