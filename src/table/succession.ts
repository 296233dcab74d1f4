import type { ModelRef, Table } from "./table";

/** A unit, a model or a piece. Its id tells which it is after an edit, and is its place in the list if absent. */
export type Identified = { readonly id?: number };

export const idsOf = (list: readonly Identified[]): number[] => list.map(({ id }, index) => id ?? index);

/** Writes no id that equals its item's place, and keeps each item that is right as it is. */
export const withIds = <T extends Identified>(list: readonly T[], ids: readonly number[]): T[] =>
  list.map((item, index) => {
    const id = ids[index] === index ? undefined : ids[index];
    if (item.id === id) return item;
    const { id: _, ...rest } = item;
    return (id === undefined ? rest : { id, ...rest }) as T;
  });

/** No unit, model or piece of the table has had this id, or any above it. */
export function firstFreeId({ terrain, units, freeId = 0 }: Table): number {
  const ids = [terrain, units, ...units.map(({ models }) => models)].flatMap(idsOf);
  return ids.reduce((free, id) => Math.max(free, id + 1), freeId);
}

/** `toSpliced` for one of a table's lists: whatever stays keeps its id, and whatever is added has a new one. */
export function spliced<T extends Identified>(
  table: Table,
  list: readonly T[],
  start: number,
  removed: number,
  ...added: readonly T[]
): T[] {
  const free = firstFreeId(table);
  const ids = idsOf(list).toSpliced(start, removed, ...added.map((_, index) => free + index));
  return withIds(list.toSpliced(start, removed, ...added), ids);
}

/** For a table that leaves or arrives. No game goes with it, so its things need no ids. */
export function withoutIds({ freeId: _, ...table }: Table): Table {
  const plain = <T extends Identified>(list: readonly T[]): T[] => withIds(list, []);
  const units = plain(table.units).map((unit) => ({ ...unit, models: plain(unit.models) }));
  return { ...table, terrain: plain(table.terrain), units };
}

/** Where a unit or a model of the earlier table is in the later one, or null if an edit has removed it. */
export type Succession = {
  unit(index: number): number | null;
  model(ref: ModelRef): ModelRef | null;
};

export function places(before: readonly Identified[], after: readonly Identified[]): (number | null)[] {
  const now = new Map(idsOf(after).map((id, index) => [id, index]));
  return idsOf(before).map((id) => now.get(id) ?? null);
}

export function succession(before: Table, after: Table): Succession {
  const units = places(before.units, after.units);
  const models = before.units.map((unit, index) =>
    places(unit.models, after.units[units[index] ?? -1]?.models ?? []),
  );
  return {
    unit: (index) => units[index] ?? null,
    model(ref) {
      const [unit, model] = [units[ref.unit] ?? null, models[ref.unit]?.[ref.model] ?? null];
      return unit === null || model === null ? null : { unit, model };
    },
  };
}
