import { formationOf, placeOf } from "../../../../table/formation";
import type { Placed } from "../../../../table/plane";
import { RECRUITS, recruited } from "../../../../table/recruits";
import type { TableSize, Unit } from "../../../../table/table";
import { newPiece } from "../../../../table/terrain";
import { outOfRange, RANGES } from "./limits";
import { addPiece, pieceOnTable, placePiece, setPiece } from "./piece-edits";
import { keptOnTable } from "./placing";
import type { Choice, Draft, Edit, Edited, Layout, Selection } from "./state";
import {
  addUnit,
  deleteModels,
  duplicateModels,
  form,
  type Held,
  heldModels,
  placeModels,
  setBase,
  setFigure,
  setUnit,
} from "./unit-edits";

export function selected({ layout, selection }: Draft, choice: Choice | null): Selection | null {
  if (!choice) return null;
  if (choice.kind === "piece") return layout.terrain[choice.index] ? choice : null;
  const models = layout.units[choice.index]?.models;
  if (!models) return null;
  const same = selection?.kind === "unit" && selection.index === choice.index;
  const single = choice.model !== undefined && models.length > 1 && models[choice.model];
  return {
    kind: "unit",
    index: choice.index,
    model: single ? (choice.model ?? null) : null,
    formation: same ? selection.formation : formationOf(models),
  };
}

export function heldIn({ layout, selection }: Draft): Held | null {
  const unit = selection?.kind === "unit" && layout.units[selection.index];
  return unit ? { layout, selection, unit } : null;
}

/** Where the selection stands, and which way it faces. */
export function selectionPlace(draft: Draft): Placed | null {
  const held = heldIn(draft);
  if (held) return placeOf(heldModels(held));
  const piece = draft.selection && draft.layout.terrain[draft.selection.index];
  return piece ? { x: piece.x, y: piece.y, rotation: piece.rotation } : null;
}

/** Whatever a smaller table would leave outside is drawn in to its edge. */
function resizeTable({ layout, selection }: Draft, size: TableSize): Edited {
  const refusal = outOfRange(
    ["The table's width in inches", size.width, RANGES.side],
    ["The table's depth in inches", size.depth, RANGES.side],
  );
  if (refusal) return refusal;
  const units: Unit[] = [];
  for (const unit of layout.units) {
    const models = keptOnTable(unit.models, size);
    if (!models) return { code: "doesNotFit", unit: unit.name };
    units.push({ ...unit, models });
  }
  const terrain = layout.terrain.map((piece) => pieceOnTable(piece, size));
  return { layout: { ...layout, size, terrain, units }, selection };
}

/** The first unit is blue and near. After that, new units are the enemy until the sides are level. */
function newUnit({ size, units }: Layout, figure: keyof typeof RECRUITS): Unit {
  const blue = units.filter((unit) => unit.side === "blue").length;
  return blue * 2 > units.length
    ? recruited(figure, "red", { x: size.width / 2, y: size.depth * 0.7, rotation: 180 })
    : recruited(figure, "blue", { x: size.width / 2, y: size.depth * 0.2, rotation: 0 });
}

function moveTo(draft: Draft, change: (from: Placed) => Partial<Placed>): Edited {
  const { layout, selection } = draft;
  const from = selectionPlace(draft);
  if (!from || !selection) return draft;
  const to = { ...from, ...change(from) };
  const held = heldIn(draft);
  if (held) return placeModels(held, to);
  const piece = layout.terrain[selection.index];
  return piece ? placePiece(layout, selection.index, piece, to) : draft;
}

/** One edit. It is refused if it would take the table past a limit. */
export function edited(draft: Draft, edit: Edit): Edited {
  const { layout, selection } = draft;
  const { width, depth } = layout.size;
  const held = heldIn(draft);
  const index = selection?.index ?? -1;
  const piece = held ? undefined : layout.terrain[index];
  switch (edit.type) {
    case "renameTable":
      return { layout: { ...layout, name: edit.name }, selection };
    case "resizeTable":
      return resizeTable(draft, edit.size);
    case "addPiece":
      return addPiece(layout, newPiece(edit.kind, width / 2, depth / 2));
    case "addUnit":
      return addUnit(layout, newUnit(layout, edit.figure), RECRUITS[edit.figure].formation);
    case "place":
      return (
        outOfRange(
          ["Inches from the left edge", edit.place.x, { least: 0, most: width }],
          ["Inches from the near edge", edit.place.y, { least: 0, most: depth }],
          ["The facing in degrees", edit.place.rotation, { least: -360, most: 360 }],
        ) ?? moveTo(draft, () => edit.place)
      );
    case "nudge":
      return moveTo(draft, ({ x, y }) => ({ x: x + edit.by.x, y: y + edit.by.y }));
    case "turn":
      return moveTo(draft, ({ rotation }) => ({ rotation: rotation + edit.degrees }));
    case "setPiece":
      return piece ? setPiece(layout, index, piece, edit.facts) : draft;
    case "setUnit":
      return held ? setUnit(held, edit.facts) : draft;
    case "setFigure":
      return held ? setFigure(held, edit.figure) : draft;
    case "setBase":
      return held ? setBase(held, edit.base) : draft;
    case "form":
      return held ? form(held, edit.formation) : draft;
    case "duplicate":
      if (held) return duplicateModels(held);
      return piece ? addPiece(layout, piece) : draft;
    case "delete":
      if (held) return deleteModels(held);
      return piece
        ? { layout: { ...layout, terrain: layout.terrain.toSpliced(index, 1) }, selection: null }
        : draft;
  }
}
