import { middleOf, type Placed } from "../../../../table/plane";
import { type Identified, spliced } from "../../../../table/succession";
import { type Model, TABLE_LIMITS, type Table, type Unit } from "../../../../table/table";
import type { Piece } from "../../../../table/terrain";
import { extentOf, keptOnTable, movedTogether, type Thing } from "./placing";
import type { Edited, Members, SeveralSelection } from "./state";
import { modelCount } from "./unit-edits";

/** Between things and their copies. */
const CLEAR_INCHES = 1;

/** The selected pieces, and then the selected units' models. */
export const thingsIn = ({ terrain, units }: Table, members: Members): Thing[] => [
  ...members.pieces.flatMap((index) => terrain[index] ?? []),
  ...members.units.flatMap((index) => units[index]?.models ?? []),
];

/** They turn about their middle, and have no facing of their own. */
export const placeOfSeveral = (table: Table, members: Members): Placed => ({
  ...middleOf(thingsIn(table, members)),
  rotation: 0,
});

/** Deals things that are in the order of `thingsIn` back out to their pieces and units. */
function regrouped(
  table: Table,
  members: Members,
  things: readonly Thing[],
): { pieces: Piece[]; units: Unit[] } {
  const left = [...things];
  return {
    pieces: left.splice(0, members.pieces.length) as Piece[],
    units: members.units
      .flatMap((index) => table.units[index] ?? [])
      .map((unit) => ({ ...unit, models: left.splice(0, unit.models.length) as Model[] })),
  };
}

export function placeSeveral(table: Table, selection: SeveralSelection, to: Placed): Edited {
  const moved = movedTogether(thingsIn(table, selection), placeOfSeveral(table, selection), to);
  const kept = keptOnTable(moved, table.size);
  if (!kept) return { code: "doesNotFit", unit: "The selection" };
  const { pieces, units } = regrouped(table, selection, kept);
  return {
    table: {
      ...table,
      terrain: table.terrain.map((piece, index) => pieces[selection.pieces.indexOf(index)] ?? piece),
      units: table.units.map((unit, index) => units[selection.units.indexOf(index)] ?? unit),
    },
    selection,
  };
}

/** The copies stand beside the originals, on the first side that has room, or else a little askew of them. */
export function duplicateSeveral(table: Table, selection: SeveralSelection): Edited {
  const things = thingsIn(table, selection);
  const from = placeOfSeveral(table, selection);
  const { left, right, near, far } = extentOf(things);
  const [across, deep] = [right - left + CLEAR_INCHES, far - near + CLEAR_INCHES];
  const shifted = (x: number, y: number): Thing[] =>
    movedTogether(things, from, { x: from.x + x, y: from.y + y, rotation: 0 });
  const beside = [shifted(across, 0), shifted(-across, 0), shifted(0, deep), shifted(0, -deep)];
  const copies =
    beside.find((copy) => keptOnTable(copy, table.size) === copy) ??
    keptOnTable(shifted(CLEAR_INCHES, CLEAR_INCHES), table.size);
  if (!copies) return { code: "doesNotFit", unit: "The copy" };
  const { pieces, units } = regrouped(table, selection, copies);
  if (table.terrain.length + pieces.length > TABLE_LIMITS.pieces) return { code: "tooManyPieces" };
  if (modelCount([...table.units, ...units]) > TABLE_LIMITS.models) return { code: "tooManyModels" };
  return {
    table: {
      ...table,
      terrain: spliced(table, table.terrain, table.terrain.length, 0, ...pieces),
      units: spliced(table, table.units, table.units.length, 0, ...units),
    },
    selection: {
      kind: "several",
      units: units.map((_, index) => table.units.length + index),
      pieces: pieces.map((_, index) => table.terrain.length + index),
    },
  };
}

export function deleteSeveral(table: Table, { units, pieces }: Members): Edited {
  const without = <T extends Identified>(list: readonly T[], gone: readonly number[]): readonly T[] =>
    gone.toSorted((a, b) => b - a).reduce((left, index) => spliced(table, left, index, 1), list);
  return {
    table: { ...table, terrain: without(table.terrain, pieces), units: without(table.units, units) },
    selection: null,
  };
}
