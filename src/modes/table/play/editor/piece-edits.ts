import { outerRadius } from "../../../../table/footprint";
import { tidyDegrees, tidyInches } from "../../../../table/formation";
import { clamp, type Placed, type Point } from "../../../../table/plane";
import { spliced } from "../../../../table/succession";
import { TABLE_LIMITS, type Table, type TableSize } from "../../../../table/table";
import { type Piece, pieceFootprint } from "../../../../table/terrain";
import { outOfRange, RANGES } from "./limits";
import { clearSpot, keptOnTable } from "./placing";
import type { Edited, PieceChange } from "./state";

/** Of one that is larger than the table, only the centre can be kept on it. */
export const pieceOnTable = (piece: Piece, size: TableSize): Piece =>
  keptOnTable([piece], size)?.[0] ?? {
    ...piece,
    x: clamp(piece.x, 0, size.width),
    y: clamp(piece.y, 0, size.depth),
  };

const withPiece = (table: Table, index: number, piece: Piece): Edited => ({
  table: { ...table, terrain: table.terrain.toSpliced(index, 1, pieceOnTable(piece, table.size)) },
  selection: { kind: "piece", index },
});

/** Sets a piece down at a spot, or with none on clear ground, as near as it can to where it stands. */
export function addPiece(table: Table, piece: Piece, at?: Point): Edited {
  if (table.terrain.length >= TABLE_LIMITS.pieces) return { code: "tooManyPieces" };
  const { x, y } = at ?? clearSpot(table, piece, outerRadius(pieceFootprint(piece)));
  const index = table.terrain.length;
  const terrain = spliced(table, table.terrain, index, 0, pieceOnTable({ ...piece, x, y }, table.size));
  return { table: { ...table, terrain }, selection: { kind: "piece", index } };
}

export const placePiece = (table: Table, index: number, piece: Piece, to: Placed): Edited =>
  withPiece(table, index, {
    ...piece,
    x: tidyInches(to.x),
    y: tidyInches(to.y),
    rotation: tidyDegrees(to.rotation),
  });

export const hasMaterial = ({ kind }: Piece): boolean => kind === "building" || kind === "ruin";

export function setPiece(table: Table, index: number, piece: Piece, facts: PieceChange): Edited {
  const refusal = outOfRange(
    ["The width", facts.width, RANGES.pieceSide],
    ["The depth", facts.depth, RANGES.pieceSide],
    ["The height", facts.height, RANGES.pieceHeight],
  );
  return refusal ?? withPiece(table, index, { ...piece, ...facts });
}
