import { findWeapon, weaponKey } from "../../activity/order";
import type { Card, Deck } from "../../systems/cards/rules/deck";
import type { Weapon } from "../../systems/cards/rules/weapons";
import { OUR_WEAPONS } from "../../systems/cards/rules/weapons";
import { BODIES } from "../../table/figures";
import { ARMOURY_LIMITS, type Armoury } from "./armoury-document";
import { placerAmong } from "./free-names";

export const figuresOfWeapon = (weapon: Weapon): string =>
  [
    weapon.fire,
    weapon.minRange,
    weapon.maxRange,
    weapon.directRange,
    weapon.blast,
    weapon.power,
    weapon.penetration,
    weapon.shots,
  ].join();

const figuresOfCard = ({ damage, direction, inches, text }: Card): string =>
  JSON.stringify([damage, direction, inches, text]);

export const figuresOfDeck = ({ cards, damageTable }: Deck): string =>
  [...cards.map(figuresOfCard), ...BODIES.map((body) => damageTable[body])].join();

export type Arrivals = { readonly weapons?: readonly Weapon[]; readonly decks?: readonly Deck[] };

export type Merged = {
  readonly armoury: Armoury;
  /** What was added, under the names that it now has. */
  readonly weapons: readonly Weapon[];
  readonly decks: readonly Deck[];
  /** How many gained a number because their name was taken. */
  readonly renamed: number;
  /** Set when they do not fit. Then nothing is added. */
  readonly refusal?: string;
};

export function overLimit(armoury: Armoury): string | undefined {
  const things = (["weapons", "decks"] as const).find((key) => armoury[key].length > ARMOURY_LIMITS[key]);
  return (
    things &&
    `The armoury holds ${ARMOURY_LIMITS[things].toLocaleString("en")} ${things} at most, and this would make ${armoury[things].length.toLocaleString("en")}.`
  );
}

/** Adds what is not there yet. Nothing is overwritten, and a second merge of the same things adds nothing. */
export function merge(before: Armoury, arrivals: Arrivals): Merged {
  let renamed = 0;
  const newAmong = <Item extends Weapon | Deck>(
    arriving: readonly Item[],
    held: readonly Item[],
    figuresOf: (item: Item) => string,
  ): Item[] => {
    const place = placerAmong(held, figuresOf);
    return arriving.flatMap((given) => {
      const { item, isNew } = place(given);
      if (isNew && item !== given) renamed += 1;
      return isNew ? [item] : [];
    });
  };
  const weapons = newAmong(arrivals.weapons ?? [], before.weapons, figuresOfWeapon);
  const decks = newAmong(arrivals.decks ?? [], before.decks, figuresOfDeck);
  const armoury = { ...before, weapons: [...before.weapons, ...weapons], decks: [...before.decks, ...decks] };
  const refusal = overLimit(armoury);
  if (refusal || weapons.length + decks.length === 0)
    return { armoury: before, weapons: [], decks: [], renamed: 0, refusal };
  return { armoury, weapons, decks, renamed };
}

/** Puts each weapon in the place of its namesake. Those with none are left out. */
export function replaceNamesakes(before: Armoury, weapons: readonly Weapon[]): Armoury {
  const byName = new Map(weapons.map((weapon) => [weaponKey(weapon.name), weapon]));
  return { ...before, weapons: before.weapons.map((held) => byName.get(weaponKey(held.name)) ?? held) };
}

export function removeWeapons(before: Armoury, names: readonly string[]): Armoury {
  const keys = new Set(names.map(weaponKey));
  return { ...before, weapons: before.weapons.filter(({ name }) => !keys.has(weaponKey(name))) };
}

/** A name of ours is never followed: it goes back to meaning our weapon. */
export function withRename(armoury: Armoury, was: string, name: string): Armoury {
  if (was === name) return armoury;
  const entries = Object.entries({
    ...armoury.renamed,
    ...(!findWeapon(was, OUR_WEAPONS) && { [weaponKey(was)]: name }),
  })
    .filter(([former]) => former !== weaponKey(name))
    .map(([former, now]) => [former, now === was ? name : now]);
  return { ...armoury, renamed: Object.fromEntries(entries) };
}

/** Saves a new weapon, or an edit of the one named `was`, which keeps its place in the list. */
export function saveWeapon(before: Armoury, weapon: Weapon, was?: string): Armoury {
  const at = before.weapons.findIndex(({ name }) => name === was);
  if (at < 0) return merge(before, { weapons: [weapon] }).armoury;
  const { item, isNew } = placerAmong(before.weapons.toSpliced(at, 1), figuresOfWeapon)(weapon);
  const weapons = isNew ? before.weapons.with(at, item) : before.weapons.toSpliced(at, 1);
  return withRename({ ...before, weapons }, was ?? item.name, item.name);
}

/** Saves a new deck, or an edit of the one named `was`, and puts it in use. */
export function saveDeck(before: Armoury, deck: Deck, was?: string): Armoury {
  const others = before.decks.filter(({ name }) => name !== was);
  const { item, isNew } = placerAmong(others, figuresOfDeck)(deck);
  const at = before.decks.findIndex(({ name }) => name === was);
  const decks = !isNew ? others : at < 0 ? [...others, item] : before.decks.with(at, item);
  return decks.length > ARMOURY_LIMITS.decks ? before : { ...before, decks, deckInUse: item.name };
}

/** With no name, our deck is in use again. The player's own stay in the armoury. */
export const chooseDeck = ({ deckInUse: _, ...armoury }: Armoury, name?: string): Armoury =>
  name === undefined ? armoury : { ...armoury, deckInUse: name };

export function removeDeck(before: Armoury, name: string): Armoury {
  const decks = before.decks.filter((deck) => deck.name !== name);
  return chooseDeck({ ...before, decks }, before.deckInUse === name ? undefined : before.deckInUse);
}

/** A player with no deck of their own yet takes up the one that the backup had in use. */
export function mergeArmouries(held: Armoury, arriving: Armoury): Armoury {
  const { armoury, weapons, decks } = merge(held, arriving);
  const takesDeck = held.decks.length === 0 && decks.some(({ name }) => name === arriving.deckInUse);
  const renamed = weapons.length > 0 &&
    arriving.renamed && { renamed: { ...arriving.renamed, ...held.renamed } };
  return { ...(takesDeck ? chooseDeck(armoury, arriving.deckInUse) : armoury), ...renamed };
}
