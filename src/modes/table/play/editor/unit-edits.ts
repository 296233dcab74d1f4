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
import { distanceBetween, type Placed } from "../../../../table/plane";
import { RECRUITS } from "../../../../table/recruits";
import { type Model, TABLE_LIMITS, type Unit } from "../../../../table/table";
import { outOfRange, RANGES } from "./limits";
import { carried, clearSpot, keptOnTable } from "./placing";
import type { Edited, Layout, UnitFacts, UnitSelection } from "./state";

/** The selected unit, with the layout that it stands in. */
export type Held = { readonly layout: Layout; readonly selection: UnitSelection; readonly unit: Unit };

export const modelCount = (units: readonly Unit[]): number =>
  units.reduce((sum, unit) => sum + unit.models.length, 0);

export const heldModels = ({ unit, selection: { model } }: Held): readonly Model[] =>
  model === null ? unit.models : unit.models.slice(model, model + 1);

function put({ layout, selection, unit }: Held): Edited {
  const models = keptOnTable(unit.models, layout.size);
  if (!models) return { code: "doesNotFit", unit: unit.name };
  const units = layout.units.toSpliced(selection.index, 1, { ...unit, models });
  if (modelCount(units) > TABLE_LIMITS.models) return { code: "tooManyModels" };
  return { layout: { ...layout, units }, selection };
}

/** Replaces the selected models. A change to one model may break the unit's formation. */
function putModels(held: Held, changed: readonly Model[], model = held.selection.model): Edited {
  const { layout, selection, unit } = held;
  if (selection.model === null) return put({ ...held, unit: { ...unit, models: changed } });
  const models = unit.models.toSpliced(selection.model, 1, ...(keptOnTable(changed, layout.size) ?? changed));
  return put({
    layout,
    selection: { ...selection, model, formation: formationOf(models) },
    unit: { ...unit, models },
  });
}

/** Sets a unit down on clear ground, as near as it can to where it stands. */
export function addUnit(layout: Layout, unit: Unit, formation: Formation): Edited {
  const from = placeOf(unit.models);
  const spread = Math.max(...unit.models.map((model) => distanceBetween(model, from)));
  const { x, y } = clearSpot(layout, from, spread + roomFor(unit.models).across / 2 + 0.5);
  return put({
    layout,
    selection: { kind: "unit", index: layout.units.length, model: null, formation },
    unit: { ...unit, models: carried(unit.models, from, { ...from, x, y }) },
  });
}

export function placeModels(held: Held, to: Placed): Edited {
  const models = heldModels(held);
  return putModels(held, carried(models, placeOf(models), to));
}

export function setUnit(held: Held, facts: UnitFacts): Edited {
  const name = (facts.name ?? held.unit.name).trim();
  if (name === "") return { code: "noName" };
  if (name.length > TABLE_LIMITS.nameLength) return { code: "nameTooLong" };
  const refusal = outOfRange(["Skill", facts.skill, RANGES.skill]);
  const entries = Object.entries({ ...held.unit, ...facts, name }).filter(([, value]) => value !== undefined);
  return refusal ?? put({ ...held, unit: Object.fromEntries(entries) as Partial<Unit> as Unit });
}

export function form({ layout, selection, unit }: Held, change: Partial<Formation>): Edited {
  const refusal = outOfRange(
    ["Files", change.files, RANGES.count],
    ["The number of models", change.count, RANGES.count],
    ["The gap in inches", change.gap, RANGES.gap],
  );
  if (refusal) return refusal;
  const newKind = change.kind !== undefined && change.kind !== selection.formation.kind;
  const usualGap = change.kind === "ranks" ? 0 : 0.5;
  const formation = { ...selection.formation, ...(newKind && { gap: usualGap }), ...change };
  if (newKind && formation.kind === "ranks" && change.files === undefined)
    formation.files = Math.max(Math.min(formation.count, 5), Math.ceil(Math.sqrt(formation.count)));
  const models = formed(unit.models, formation, placeOf(unit.models));
  return put({ layout, selection: { ...selection, model: null, formation }, unit: { ...unit, models } });
}

/** Gives the selected models new figures or bases, and opens or closes the unit up to suit them. */
function refitted(held: Held, refit: (model: Model) => Model): Edited {
  const { formation, model } = held.selection;
  const before = heldModels(held);
  const after = before.map(refit);
  const place = placeOf(before);
  if (model !== null) return putModels(held, after);
  if (formation.kind !== "skirmish") return putModels(held, formed(after, formation, place));
  // A loose group may have been arranged model by model, so it keeps its shape.
  const scale = roomFor(after).across / roomFor(before).across;
  const spread = (each: Model): Model => ({
    ...each,
    x: tidyInches(place.x + (each.x - place.x) * scale),
    y: tidyInches(place.y + (each.y - place.y) * scale),
  });
  return putModels(held, after.map(spread));
}

/** The height and body follow the figure. So do a base, name and weapon that the player has not chosen. */
export function setFigure(held: Held, figure: FigureName): Edited {
  const old = RECRUITS[held.unit.models[0]?.figure ?? figure];
  const { name, weapon } = RECRUITS[figure];
  const follows = held.selection.model === null && held.unit.name === old.name;
  const { weapon: carriedWeapon, ...unarmed } = held.unit;
  const renamed = carriedWeapon === old.weapon ? { ...unarmed, ...(weapon && { weapon }) } : held.unit;
  const unit = follows ? { ...renamed, name } : held.unit;
  return refitted({ ...held, unit }, ({ x, y, rotation, base }) => ({
    figure,
    x,
    y,
    rotation,
    ...(base && { base }),
  }));
}

export function setBase(held: Held, base: Base): Edited {
  const refusal = outOfRange(
    ["A base's width in millimetres", base.width, RANGES.baseMm],
    ["A base's depth in millimetres", base.shape === "round" ? undefined : base.depth, RANGES.baseMm],
  );
  return refusal ?? refitted(held, (model) => ({ ...model, base }));
}

export function duplicateModels(held: Held): Edited {
  const { layout, selection, unit } = held;
  if (selection.model === null) return addUnit(layout, unit, selection.formation);
  const models = heldModels(held);
  const from = placeOf(models);
  const copy = carried(models, from, { ...from, x: from.x + roomFor(models).across });
  const kept = keptOnTable(copy, layout.size) ?? copy;
  return putModels(held, [...models, ...kept], selection.model + 1);
}

export function deleteModels(held: Held): Edited {
  const { layout, selection, unit } = held;
  if (selection.model !== null && unit.models.length > 1) return putModels(held, [], null);
  return { layout: { ...layout, units: layout.units.toSpliced(selection.index, 1) }, selection: null };
}
