import { placeOf } from "../../../../table/formation";
import { newUnit, type USUAL_UNITS, usualFormation } from "../../../../table/new-unit";
import type { Placed } from "../../../../table/plane";
import { DEFAULT_SCALE, type Scale } from "../../../../table/scale";
import { spliced } from "../../../../table/succession";
import type { Model, Table, TableSize, Unit } from "../../../../table/table";
import { newPiece, rescaledPiece } from "../../../../table/terrain";
import { lengthRange, outOfRange, RANGES } from "./limits";
import { addPiece, pieceOnTable, placePiece, setPiece } from "./piece-edits";
import { keptOnTable } from "./placing";
import { type Choice, type Edit, type Edited, isRefusal, type Moment, type Selection } from "./state";
import {
  addUnit,
  deleteModels,
  duplicateModels,
  form,
  inFormation,
  placeModels,
  refitted,
  selectedModels,
  setBase,
  setFigure,
  setUnit,
  type UnitInEdit,
} from "./unit-edits";

export function selected(table: Table, choice: Choice | null): Selection | null {
  if (!choice) return null;
  if (choice.kind === "piece") return table.terrain[choice.index] ? choice : null;
  const models = table.units[choice.index]?.models;
  if (!models) return null;
  const single = choice.model !== undefined && models.length > 1 && models[choice.model];
  return {
    kind: "unit",
    index: choice.index,
    model: single ? (choice.model ?? null) : null,
  };
}

export function unitInEdit({ table, selection }: Moment): UnitInEdit | null {
  const unit = selection?.kind === "unit" && table.units[selection.index];
  return unit ? { table, selection, unit } : null;
}

/** Where the selection stands, and which way it faces. */
export function selectionPlace(moment: Moment): Placed | null {
  const chosen = unitInEdit(moment);
  if (chosen) return placeOf(selectedModels(chosen));
  const piece = moment.selection && moment.table.terrain[moment.selection.index];
  return piece ? { x: piece.x, y: piece.y, rotation: piece.rotation } : null;
}

/** Whatever a smaller table would leave outside is drawn in to its edge. */
function resizeTable({ table, selection }: Moment, size: TableSize): Edited {
  const refusal = outOfRange(
    ["The table's width", size.width, RANGES.side],
    ["The table's depth", size.depth, RANGES.side],
  );
  if (refusal) return refusal;
  const units: Unit[] = [];
  for (const unit of table.units) {
    const models = keptOnTable(unit.models, size);
    if (!models) return { code: "doesNotFit", unit: unit.name };
    units.push({ ...unit, models });
  }
  const terrain = table.terrain.map((piece) => pieceOnTable(piece, size));
  return { table: { ...table, size, terrain, units }, selection };
}

/** Each unit opens or closes up to suit its new bases. A base or a height that the player gave stays. */
function setScale({ table }: Moment, scale: Scale): Edited {
  const given = scale === DEFAULT_SCALE ? {} : { scale };
  const { scale: was = DEFAULT_SCALE, ...rest } = table;
  let changed: Table = {
    ...rest,
    ...given,
    terrain: table.terrain.map((piece) => rescaledPiece(piece, scale, was)),
  };
  for (const index of table.units.keys()) {
    const selection = selected(table, { kind: "unit", index });
    const chosen = unitInEdit({ table: changed, selection });
    const result = chosen && refitted(chosen, ({ scale: _, ...model }): Model => ({ ...model, ...given }));
    if (result && isRefusal(result)) return result;
    changed = result?.table ?? changed;
  }
  return { table: changed, selection: null };
}

/** The first unit is blue and near. After that, new units are the enemy until the sides are level. */
function nextUnit({ size, units, scale }: Table, figure: keyof typeof USUAL_UNITS): Unit {
  const blue = units.filter((unit) => unit.side === "blue").length;
  return blue * 2 > units.length
    ? newUnit(figure, "red", {
        x: size.width / 2,
        y: size.depth * 0.7,
        rotation: 180,
        ...(scale && { scale }),
      })
    : newUnit(figure, "blue", {
        x: size.width / 2,
        y: size.depth * 0.2,
        rotation: 0,
        ...(scale && { scale }),
      });
}

function moveTo(moment: Moment, change: (from: Placed) => Partial<Placed>): Edited {
  const { table, selection } = moment;
  const from = selectionPlace(moment);
  if (!from || !selection) return moment;
  const to = { ...from, ...change(from) };
  const chosen = unitInEdit(moment);
  if (chosen) return placeModels(chosen, to);
  const piece = table.terrain[selection.index];
  return piece ? placePiece(table, selection.index, piece, to) : moment;
}

/** One edit. It is refused if it would take the table past a limit. */
export function edited(moment: Moment, edit: Edit): Edited {
  const { table, selection } = moment;
  const { width, depth } = table.size;
  const chosen = unitInEdit(moment);
  const index = selection?.index ?? -1;
  const piece = chosen ? undefined : table.terrain[index];
  switch (edit.type) {
    case "renameTable":
      return { table: { ...table, name: edit.name }, selection };
    case "resizeTable":
      return resizeTable(moment, edit.size);
    case "setScale":
      return setScale(moment, edit.scale);
    case "setMat":
      return { table: { ...table, mat: edit.mat }, selection };
    case "addPiece":
      return addPiece(table, newPiece(edit.kind, width / 2, depth / 2, 0, table.scale));
    case "addUnit":
      return addUnit(
        table,
        inFormation(nextUnit(table, edit.figure), usualFormation(edit.figure, table.scale)),
      );
    case "place":
      return (
        outOfRange(
          ["The distance from the left edge", edit.place.x, lengthRange(0, width)],
          ["The distance from the near edge", edit.place.y, lengthRange(0, depth)],
          ["The facing in degrees", edit.place.rotation, { least: -360, most: 360 }],
        ) ?? moveTo(moment, () => edit.place)
      );
    case "nudge":
      return moveTo(moment, ({ x, y }) => ({ x: x + edit.by.x, y: y + edit.by.y }));
    case "turn":
      return moveTo(moment, ({ rotation }) => ({ rotation: rotation + edit.degrees }));
    case "setPiece":
      return piece ? setPiece(table, index, piece, edit.facts) : moment;
    case "setUnit":
      return chosen ? setUnit(chosen, edit.facts) : moment;
    case "setFigure":
      return chosen ? setFigure(chosen, edit.figure) : moment;
    case "setBase":
      return chosen ? setBase(chosen, edit.base) : moment;
    case "form":
      return chosen ? form(chosen, edit.formation) : moment;
    case "duplicate":
      if (chosen) return duplicateModels(chosen);
      return piece ? addPiece(table, piece) : moment;
    case "delete":
      if (chosen) return deleteModels(chosen);
      return piece
        ? { table: { ...table, terrain: spliced(table, table.terrain, index, 1) }, selection: null }
        : moment;
  }
}
