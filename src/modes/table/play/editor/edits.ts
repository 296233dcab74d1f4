import type { FigureName } from "../../../../table/figures";
import { placeOf } from "../../../../table/formation";
import { newUnit, usualFormation } from "../../../../table/new-unit";
import type { Placed } from "../../../../table/plane";
import { DEFAULT_SCALE, type Scale } from "../../../../table/scale";
import { spliced } from "../../../../table/succession";
import type { Model, Side, Table, Unit } from "../../../../table/table";
import { newPiece, rescaledPiece } from "../../../../table/terrain";
import { lengthRange, outOfRange } from "./limits";
import { addPiece, pieceOnTable, placePiece, setPiece } from "./piece-edits";
import { resizeTable } from "./resize";
import { selected } from "./selection";
import { deleteSeveral, duplicateSeveral, placeOfSeveral, placeSeveral } from "./several-edits";
import { type Edit, type Edited, isRefusal, type Moment } from "./state";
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

export function unitInEdit({ table, selection }: Moment): UnitInEdit | null {
  const unit = selection?.kind === "unit" && table.units[selection.index];
  return unit ? { table, selection, unit } : null;
}

/** Where the selection stands, and which way it faces. */
export function selectionPlace(moment: Moment): Placed | null {
  const chosen = unitInEdit(moment);
  if (chosen) return placeOf(selectedModels(chosen));
  if (moment.selection?.kind === "several") return placeOfSeveral(moment.table, moment.selection);
  const piece = moment.selection && moment.table.terrain[moment.selection.index];
  return piece ? { x: piece.x, y: piece.y, rotation: piece.rotation } : null;
}

/** Each unit opens or closes up to suit its new bases. A base or a height that the player gave stays. */
function setScale({ table }: Moment, scale: Scale): Edited {
  const given = scale === DEFAULT_SCALE ? {} : { scale };
  const { scale: was = DEFAULT_SCALE, ...rest } = table;
  let changed: Table = {
    ...rest,
    ...given,
    terrain: table.terrain.map((piece) => pieceOnTable(rescaledPiece(piece, scale, was), table.size)),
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

/** Blue is at the near edge and Red at the far one, each facing the other. */
function nextUnit({ size, scale }: Table, figure: FigureName, side: Side = "blue"): Unit {
  const [y, rotation] = side === "blue" ? [size.depth * 0.2, 0] : [size.depth * 0.8, 180];
  const unit = newUnit(figure, side, { x: size.width / 2, y, rotation, ...(scale && { scale }) });
  return inFormation(unit, usualFormation(figure, scale));
}

function moveTo(moment: Moment, change: (from: Placed) => Partial<Placed>): Edited {
  const { table, selection } = moment;
  const from = selectionPlace(moment);
  if (!from || !selection) return moment;
  const to = { ...from, ...change(from) };
  const chosen = unitInEdit(moment);
  if (chosen) return placeModels(chosen, to);
  if (selection.kind === "several") return placeSeveral(table, selection, to);
  const piece = table.terrain[selection.index];
  return piece ? placePiece(table, selection.index, piece, to) : moment;
}

/** One edit. It is refused if it would take the table past a limit. */
export function edited(moment: Moment, edit: Edit): Edited {
  const { table, selection } = moment;
  const { width, depth } = table.size;
  const chosen = unitInEdit(moment);
  const index = selection?.kind === "piece" ? selection.index : -1;
  const piece = table.terrain[index];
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
      return addPiece(table, newPiece(edit.kind, width / 2, depth / 2, 0, table.scale), edit.at);
    case "addUnit":
      return addUnit(table, nextUnit(table, edit.figure, edit.side), edit.at);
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
      if (selection?.kind === "several") return duplicateSeveral(table, selection);
      if (chosen) return duplicateModels(chosen);
      return piece ? addPiece(table, piece) : moment;
    case "delete":
      if (selection?.kind === "several") return deleteSeveral(table, selection);
      if (chosen) return deleteModels(chosen);
      return piece
        ? { table: { ...table, terrain: spliced(table, table.terrain, index, 1) }, selection: null }
        : moment;
  }
}
