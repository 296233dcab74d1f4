import { placeOf, tidyInches } from "../../../../table/formation";
import type { Placed } from "../../../../table/plane";
import type { TableSize, Unit } from "../../../../table/table";
import type { Piece } from "../../../../table/terrain";
import { outOfRange, RANGES } from "./limits";
import { pieceOnTable } from "./piece-edits";
import { extentOf, keptOnTable, movedTogether } from "./placing";
import type { Edited, Moment } from "./state";

function cutToFit(piece: Piece, { width, depth }: TableSize): Piece {
  const { left, right, near, far } = extentOf([piece]);
  const share = Math.min(width / (right - left), depth / (far - near));
  const cut = (inches: number): number =>
    Math.max(RANGES.pieceSide.least, Math.floor(inches * share * 10) / 10);
  return share < 1 ? { ...piece, width: cut(piece.width), depth: cut(piece.depth) } : piece;
}

/** Where a smaller table would cut something off, the whole layout closes up, so that nothing piles up at the edge. */
export function resizeTable({ table, selection }: Moment, size: TableSize): Edited {
  const refusal = outOfRange(
    ["The table's width", size.width, RANGES.side],
    ["The table's depth", size.depth, RANGES.side],
  );
  if (refusal) return refusal;
  const { right, far } = extentOf([...table.terrain, ...table.units.flatMap(({ models }) => models)]);
  const across = right > size.width ? Math.min(1, size.width / table.size.width) : 1;
  const deep = far > size.depth ? Math.min(1, size.depth / table.size.depth) : 1;
  const closedUp = <T extends Placed>(place: T): T => ({
    ...place,
    x: tidyInches(place.x * across),
    y: tidyInches(place.y * deep),
  });
  const units: Unit[] = [];
  for (const unit of table.units) {
    const place = placeOf(unit.models);
    const models = keptOnTable(
      across * deep < 1 ? movedTogether(unit.models, place, closedUp(place)) : unit.models,
      size,
    );
    if (!models) return { code: "doesNotFit", unit: unit.name };
    units.push({ ...unit, models });
  }
  const terrain = table.terrain.map((piece) => pieceOnTable(cutToFit(closedUp(piece), size), size));
  return { table: { ...table, size, terrain, units }, selection };
}
