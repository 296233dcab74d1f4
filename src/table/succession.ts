import type { ModelRef, Table } from "./table";

type Listed = readonly { readonly id?: number }[];

/** Where a unit or a model of the earlier table is in the later one, or null if an edit has removed it. */
export type Succession = {
  unit(index: number): number | null;
  model(ref: ModelRef): ModelRef | null;
};

function places(before: Listed, after: Listed): (number | null)[] {
  const now = new Map(after.map(({ id }, index) => [id ?? index, index]));
  return before.map(({ id }, index) => now.get(id ?? index) ?? null);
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
