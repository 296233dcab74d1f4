import type { Base } from "../../../../table/base";
import type { FigureName } from "../../../../table/figures";
import {
  type Formation,
  formationOf,
  formed,
  placeOf,
  roomFor,
  tidyInches,
} from "../../../../table/formation";
import { USUAL_UNITS } from "../../../../table/new-unit";
import { distanceBetween, type Placed, type Point } from "../../../../table/plane";
import { spliced } from "../../../../table/succession";
import { type Model, TABLE_LIMITS, type Table, type Unit } from "../../../../table/table";
import { outOfRange, RANGES } from "./limits";
import { clearSpot, keptOnTable, movedTogether } from "./placing";
import type { Edited, UnitChange, UnitSelection } from "./state";

/** The selected unit, with the table that it stands in. */
export type UnitInEdit = { readonly table: Table; readonly selection: UnitSelection; readonly unit: Unit };

export const modelCount = (units: readonly Unit[]): number =>
  units.reduce((sum, unit) => sum + unit.models.length, 0);

export const selectedModels = ({ unit, selection: { model } }: UnitInEdit): readonly Model[] =>
  model === null ? unit.models : unit.models.slice(model, model + 1);

function put({ table, selection, unit }: UnitInEdit): Edited {
  const models = keptOnTable(unit.models, table.size);
  if (!models) return { code: "doesNotFit", unit: unit.name };
  const units = table.units.toSpliced(selection.index, 1, { ...unit, models });
  if (modelCount(units) > TABLE_LIMITS.models) return { code: "tooManyModels" };
  return { table: { ...table, units }, selection };
}

export const inFormation = (unit: Unit, { kind, files, gap }: Formation): Unit => ({
  ...unit,
  formation: { kind, files, gap },
});

/** The formation is stored first, since the models may no longer show it. */
const putOneByOne = (
  { table, selection, unit }: UnitInEdit,
  models: readonly Model[],
  model: number | null,
): Edited =>
  put({
    table,
    selection: { ...selection, model },
    unit: { ...inFormation(unit, formationOf(unit)), models },
  });

/** Replaces the selected models. */
function putModels(chosen: UnitInEdit, changed: readonly Model[]): Edited {
  const {
    table,
    selection: { model },
    unit,
  } = chosen;
  if (model === null) return put({ ...chosen, unit: { ...unit, models: changed } });
  return putOneByOne(
    chosen,
    unit.models.toSpliced(model, 1, ...(keptOnTable(changed, table.size) ?? changed)),
    model,
  );
}

/** Sets a unit down at a spot, or with none on clear ground, as near as it can to where it stands. */
export function addUnit(table: Table, unit: Unit, at?: Point): Edited {
  const from = placeOf(unit.models);
  const spread = Math.max(...unit.models.map((model) => distanceBetween(model, from)));
  const { x, y } = at ?? clearSpot(table, from, spread + roomFor(unit.models).across / 2 + 0.5);
  const index = table.units.length;
  const added = spliced(table, table.units, index, 0, unit)[index] ?? unit;
  return put({
    table,
    selection: { kind: "unit", index, model: null },
    unit: { ...added, models: movedTogether(unit.models, from, { ...from, x, y }) },
  });
}

export function placeModels(chosen: UnitInEdit, to: Placed): Edited {
  const models = selectedModels(chosen);
  return putModels(chosen, movedTogether(models, placeOf(models), to));
}

/** A fact that is given as `undefined` is taken away. */
export function setUnit({ table, selection, unit }: UnitInEdit, facts: UnitChange): Edited {
  const entries = Object.entries({ ...unit, ...facts }).filter(([, value]) => value !== undefined);
  const changed = Object.fromEntries(entries) as Partial<Unit> as Unit;
  return { table: { ...table, units: table.units.with(selection.index, changed) }, selection };
}

export function form({ table, selection, unit }: UnitInEdit, change: Partial<Formation>): Edited {
  const refusal = outOfRange(
    ["Files", change.files, RANGES.count],
    ["The number of models", change.count, RANGES.count],
    ["The gap", change.gap, RANGES.gap],
  );
  if (refusal) return refusal;
  const before = formationOf(unit);
  const newKind = change.kind !== undefined && change.kind !== before.kind;
  const usualGap = change.kind === "ranks" ? 0 : 0.5;
  const formation = { ...before, ...(newKind && { gap: usualGap }), ...change };
  if (newKind && formation.kind === "ranks" && change.files === undefined)
    formation.files = Math.max(Math.min(formation.count, 5), Math.ceil(Math.sqrt(formation.count)));
  const { length } = unit.models;
  const drawnUp = formed(unit.models, formation, placeOf(unit.models));
  const models = spliced(table, drawnUp, length, Infinity, ...drawnUp.slice(length));
  return put({
    table,
    selection: { ...selection, model: null },
    unit: { ...inFormation(unit, formation), models },
  });
}

/** Gives the selected models new figures or bases, and opens or closes the unit up to suit them. */
export function refitted(chosen: UnitInEdit, refit: (model: Model) => Model): Edited {
  const { model } = chosen.selection;
  const formation = formationOf(chosen.unit);
  const before = selectedModels(chosen);
  const after = before.map(refit);
  const place = placeOf(before);
  if (model !== null) return putModels(chosen, after);
  if (formation.kind !== "skirmish") return putModels(chosen, formed(after, formation, place));
  // A loose group may have been arranged model by model, so it keeps its shape.
  const scale = roomFor(after).across / roomFor(before).across;
  const spread = (each: Model): Model => ({
    ...each,
    x: tidyInches(place.x + (each.x - place.x) * scale),
    y: tidyInches(place.y + (each.y - place.y) * scale),
  });
  return putModels(chosen, after.map(spread));
}

/** The height and body follow the figure. So do a base, name and weapon that the player has not chosen. */
export function setFigure(chosen: UnitInEdit, figure: FigureName): Edited {
  const old = USUAL_UNITS[chosen.unit.models[0]?.figure ?? figure];
  const { name, weapon } = USUAL_UNITS[figure];
  const follows = chosen.selection.model === null && chosen.unit.name === old.name;
  const { weapon: carriedWeapon, ...unarmed } = chosen.unit;
  const renamed = carriedWeapon === old.weapon ? { ...unarmed, ...(weapon && { weapon }) } : chosen.unit;
  const unit = follows ? { ...renamed, name } : chosen.unit;
  return refitted({ ...chosen, unit }, ({ height: _, body: __, armour: ___, ...model }) => ({
    ...model,
    figure,
  }));
}

export function setBase(chosen: UnitInEdit, base: Base): Edited {
  const refusal = outOfRange(
    ["A base's width in millimetres", base.width, RANGES.baseMm],
    ["A base's depth in millimetres", base.shape === "round" ? undefined : base.depth, RANGES.baseMm],
  );
  return refusal ?? refitted(chosen, (model) => ({ ...model, base }));
}

export function duplicateModels(chosen: UnitInEdit): Edited {
  const { table, selection, unit } = chosen;
  if (selection.model === null) return addUnit(table, unit);
  const models = selectedModels(chosen);
  const from = placeOf(models);
  const copy = movedTogether(models, from, { ...from, x: from.x + roomFor(models).across });
  const kept = keptOnTable(copy, table.size) ?? copy;
  const next = selection.model + 1;
  return putOneByOne(chosen, spliced(table, unit.models, next, 0, ...kept), next);
}

export function deleteModels(chosen: UnitInEdit): Edited {
  const { table, selection, unit } = chosen;
  if (selection.model !== null && unit.models.length > 1)
    return putOneByOne(chosen, spliced(table, unit.models, selection.model, 1), null);
  return { table: { ...table, units: spliced(table, table.units, selection.index, 1) }, selection: null };
}
