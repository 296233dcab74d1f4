import { firstFreeId, type Identified, idsOf, withIds } from "./succession";
import type { Table } from "./table";

type Keyed = Readonly<Record<string, unknown>>;

const isKeyed = (value: unknown): value is Keyed => typeof value === "object" && value !== null;

const keysOf = (one: object, other: object): string[] => Object.keys({ ...one, ...other });

/** Whether the two would be stored alike, the order of their keys aside. */
export function sameData(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  return isKeyed(one) && isKeyed(other) && keysOf(one, other).every((key) => sameData(one[key], other[key]));
}

/** `onto`, with each key that differs between `from` and `to` as `to` has it. */
export function withChangedKeys<T extends object>(from: T, to: T, onto: T): T {
  const changed = keysOf(from, to).filter((key) => !sameData((from as Keyed)[key], (to as Keyed)[key]));
  if (changed.length === 0) return onto;
  const entries = Object.entries({ ...onto, ...to }).map(([key]) => [
    key,
    ((changed.includes(key) ? to : onto) as Keyed)[key],
  ]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

const byId = <T extends Identified>(list: readonly T[]): Map<number, T> =>
  new Map(list.map((item, index) => [item.id ?? index, item]));

function withChangedItems<T extends Identified>(
  [from, to, onto]: readonly [readonly T[], readonly T[], readonly T[]],
  freeId: number,
): readonly T[] {
  if (sameData(from, to)) return onto;
  const [before, after] = [byId(from), byId(to)];
  const items: T[] = [];
  const ids: number[] = [];
  for (const [id, item] of byId(onto)) {
    const [was, is] = [before.get(id), after.get(id)];
    if (was && !is) continue;
    items.push(was && is ? withChangedKeys(was, is, item) : item);
    ids.push(id);
  }
  // Two tabs may each have given the next id to something new.
  const taken = new Set(idsOf(onto));
  for (const [index, [id, item]] of [...after].entries()) {
    if (before.has(id)) continue;
    items.splice(index, 0, item);
    ids.splice(index, 0, taken.has(id) ? freeId + index : id);
  }
  return withIds(items, ids);
}

/**
 * Makes on `onto` the changes that led from `from` to `to`, so that two tabs keep each other's edits.
 * Whatever did not change keeps its identity.
 */
export function withChanges(from: Table, to: Table, onto: Table): Table {
  const changed = withChangedKeys(from, to, onto);
  if (changed === onto) return onto;
  const freeId = Math.max(firstFreeId(to), firstFreeId(onto));
  return {
    ...changed,
    terrain: withChangedItems([from.terrain, to.terrain, onto.terrain], freeId),
    units: withChangedItems([from.units, to.units, onto.units], freeId),
  };
}
