import { findWeapon, weaponKey } from "../../activity/order";
import { rememberLast } from "../../activity/remember";
import type { Deck } from "../../systems/cards/rules/deck";
import { OUR_WEAPONS, type Weapon } from "../../systems/cards/rules/weapons";
import { sameData } from "../../table/changes";
import type { Table, Unit } from "../../table/table";
import { ownWeaponNamed } from "./armoury-document";
import type { OwnArms } from "./own-arms";

/** Weapons and a deck other than ours. */
export type Arms = { readonly weapons: readonly Weapon[]; readonly deck?: Deck | undefined };

function namedBy({ units }: Table, weapons: readonly Weapon[] = []): Weapon[] {
  const named = new Set(units.map(({ weapon = "" }) => weaponKey(weapon)));
  return weapons.filter(({ name }) => named.has(weaponKey(name)));
}

function withArms({ weapons: _, deck: __, ...table }: Table, { weapons, deck }: Arms): Table {
  return { ...table, ...(weapons.length > 0 && { weapons }), ...(deck && { deck }) };
}

/**
 * A saved table holds a copy of each own weapon that it names, in case that leaves the armoury. This brings
 * the copies and the units up to date with the armoury, new names too. A weapon in `brought` stays as it was sent.
 */
export function followingArmoury(table: Table, brought: readonly string[], own: OwnArms): Table {
  const copies = new Map(table.weapons?.map((weapon) => [weaponKey(weapon.name), weapon]));
  const sent = new Set(brought.map(weaponKey));
  const keys = new Set([...copies.keys(), ...table.units.map(({ weapon = "" }) => weaponKey(weapon))]);
  const now = new Map(
    [...keys].map((key) => {
      const follows = key !== "" && !sent.has(key) && !findWeapon(key, OUR_WEAPONS);
      return [key, (follows && ownWeaponNamed(own.armoury, key)) || copies.get(key)];
    }),
  );
  const rearmed = (unit: Unit): Unit => {
    const key = weaponKey(unit.weapon ?? "");
    const name = (now.get(key) ?? findWeapon(key, OUR_WEAPONS))?.name;
    return weaponKey(name ?? "") === key ? unit : { ...unit, weapon: name };
  };
  const weapons = [...new Set(now.values())].flatMap((weapon) => weapon ?? []);
  const next = withArms({ ...table, units: table.units.map(rearmed) }, { weapons, deck: table.deck });
  return sameData(next, table) ? table : next;
}

/** A list that keeps its identity from edit to edit, however large the armoury. */
const weaponsInPlay = rememberLast((first: readonly Weapon[] | undefined, own: readonly Weapon[]) => {
  const taken = new Set(first?.map(({ name }) => weaponKey(name)));
  return [...(first ?? []), ...own.filter(({ name }) => !taken.has(weaponKey(name)))];
});

/** The table as a rule system gets it: with every own weapon that a unit may be given, and the deck in use. */
export const inPlay = (table: Table, own: Arms): Table =>
  withArms(table, { weapons: weaponsInPlay(table.weapons, own.weapons), deck: table.deck ?? own.deck });

/** A table in play as a file or a link carries it: with its deck, and only the weapons that its units name. */
export const carrying = (table: Table): Table =>
  withArms(table, { weapons: namedBy(table, table.weapons), deck: table.deck });

/** What a saved table plays with that is not the armoury's. */
export const copiesIn = (table: Table, own: Arms): Arms => ({
  weapons: namedBy(table, table.weapons).filter(
    (copy) => !sameData(copy, findWeapon(copy.name, own.weapons)),
  ),
  deck: sameData(table.deck, own.deck) ? undefined : table.deck,
});

/** The table less each copy that something in the armoury, or of ours, can stand in for. Null if it has none. */
export function withoutCopies(table: Table, own: Arms): Table | null {
  const isReplaced = ({ name }: Weapon): boolean =>
    Boolean(findWeapon(name, own.weapons) ?? findWeapon(name, OUR_WEAPONS));
  const { weapons, deck } = copiesIn(table, own);
  if (!deck && !weapons.some(isReplaced)) return null;
  return withArms(table, { weapons: table.weapons?.filter((weapon) => !isReplaced(weapon)) ?? [] });
}
