import { weaponKey } from "../../activity/order";
import type { Armoury } from "./armoury-document";
import { chooseDeck, figuresOfDeck, figuresOfWeapon, overLimit, withRename } from "./changes";
import { placerAmong } from "./free-names";

type Moments<T> = readonly [now: T, before: T, after: T];

function revertedList<Item extends { readonly name: string }>(
  [now, before, after]: Moments<readonly Item[]>,
  figuresOf: (item: Item) => string,
): Item[] {
  const printOf = (item: Item): string => `${item.name}\n${figuresOf(item)}`;
  const [was, became] = [new Set(before.map(printOf)), new Set(after.map(printOf))];
  const kept = now.filter((item) => was.has(printOf(item)) || !became.has(printOf(item)));
  const place = placerAmong(kept, figuresOf);
  const back = before.filter((item) => !became.has(printOf(item))).map(place);
  const order = new Map(before.map(({ name }, at) => [name, at]));
  const placeOf = ({ name }: Item): number => order.get(name) ?? before.length;
  return [...kept, ...back.flatMap(({ item, isNew }) => (isNew ? [item] : []))].sort(
    (one, other) => placeOf(one) - placeOf(other),
  );
}

/** Undoes the change from `before` to `after`, and keeps what has been done since. It is `now` if there is no room. */
export function reverted(now: Armoury, before: Armoury, after: Armoury): Armoury {
  const weapons = revertedList([now.weapons, before.weapons, after.weapons], figuresOfWeapon);
  const decks = revertedList([now.decks, before.decks, after.decks], figuresOfDeck);
  const inUse = now.deckInUse === after.deckInUse ? before.deckInUse : now.deckInUse;
  const armoury = chooseDeck({ ...now, weapons, decks }, decks.find(({ name }) => name === inUse)?.name);
  if (overLimit(armoury)) return now;
  // A table may have followed a rename, and must follow it back.
  const renames = new Map(Object.entries(after.renamed ?? {}));
  const names = new Set(after.weapons.map(({ name }) => name));
  return before.weapons.reduce((so, { name }) => {
    const became = !names.has(name) && renames.get(weaponKey(name));
    return became && !weapons.some((one) => one.name === became) ? withRename(so, became, name) : so;
  }, armoury);
}
