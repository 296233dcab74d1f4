import { weaponKey } from "../../activity/order";
import type { Weapon } from "../../systems/cards/rules/weapons";
import { withEnding } from "../../table/table";

type Named = Pick<Weapon, "name">;

const numbered = (name: string, number: number): string =>
  number === 1 ? name : withEnding(name, ` (${number})`);

export function freeName(name: string, taken: readonly Named[]): string {
  const keys = new Set(taken.map((item) => weaponKey(item.name)));
  const stem = keys.has(weaponKey(name)) ? name.replace(/(?<=\S) \(\d+\)$/, "") : name;
  let number = stem === name ? 1 : 2;
  while (keys.has(weaponKey(numbered(stem, number)))) number += 1;
  return numbered(stem, number);
}

export type Placed<Item> = { readonly item: Item; readonly isNew: boolean };

/**
 * Gives a function that finds a place for each arriving weapon or deck without overwriting any.
 * One whose name is taken gains a number, unless the same figures are there already under that name or a number of it.
 */
export function placerAmong<Item extends Named>(
  held: readonly Item[],
  figuresOf: (item: Item) => string,
): (arriving: Item) => Placed<Item> {
  const byName = new Map(held.map((item) => [weaponKey(item.name), item]));
  // Each name's numbers are walked once, however many namesakes arrive.
  const walked = new Map<string, { next: number; byFigures: Map<string, Item> }>();
  return (arriving) => {
    const key = weaponKey(arriving.name);
    if (!byName.has(key)) {
      byName.set(key, arriving);
      return { item: arriving, isNew: true };
    }
    const namesakes = walked.get(key) ?? { next: 1, byFigures: new Map<string, Item>() };
    walked.set(key, namesakes);
    for (;;) {
      const same = namesakes.byFigures.get(figuresOf(arriving));
      if (same) return { item: same, isNew: false };
      const name = numbered(arriving.name, namesakes.next++);
      const there = byName.get(weaponKey(name));
      const item = there ?? { ...arriving, name };
      namesakes.byFigures.set(figuresOf(item), item);
      byName.set(weaponKey(name), item);
      if (!there) return { item, isNew: true };
    }
  };
}
