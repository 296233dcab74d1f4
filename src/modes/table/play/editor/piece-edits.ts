import { outerRadius } from "../../../../table/footprint";
import { tidyDegrees, tidyInches } from "../../../../table/formation";
import { clamp, type Placed } from "../../../../table/plane";
import { TABLE_LIMITS, type TableSize } from "../../../../table/table";
import { type Piece, pieceFootprint } from "../../../../table/terrain";
import { outOfRange, RANGES } from "./limits";
import { clearSpot } from "./placing";
import type { Edited, Layout, PieceFacts } from "./state";

export const pieceOnTable = (piece: Piece, { width, depth }: TableSize): Piece => ({
  ...piece,
  x: clamp(piece.x, 0, width),
  y: clamp(piece.y, 0, depth),
});

const withPiece = (layout: Layout, index: number, piece: Piece): Edited => ({
  layout: { ...layout, terrain: layout.terrain.toSpliced(index, 1, pieceOnTable(piece, layout.size)) },
  selection: { kind: "piece", index },
});

/** Sets a piece down on clear ground, as near as it can to where it stands. */
export function addPiece(layout: Layout, piece: Piece): Edited {
  if (layout.terrain.length >= TABLE_LIMITS.pieces) return { code: "tooManyPieces" };
  const { x, y } = clearSpot(layout, piece, outerRadius(pieceFootprint(piece)));
  return withPiece(layout, layout.terrain.length, { ...piece, x, y });
}

export const placePiece = (layout: Layout, index: number, piece: Piece, to: Placed): Edited =>
  withPiece(layout, index, {
    ...piece,
    x: tidyInches(to.x),
    y: tidyInches(to.y),
    rotation: tidyDegrees(to.rotation),
  });

export const hasMaterial = ({ kind }: Piece): boolean => kind === "building" || kind === "ruin";

export function setPiece(layout: Layout, index: number, piece: Piece, facts: PieceFacts): Edited {
  const refusal = outOfRange(
    ["The width in inches", facts.width, RANGES.pieceSide],
    ["The depth in inches", facts.depth, RANGES.pieceSide],
    ["The height in inches", facts.height, RANGES.pieceHeight],
  );
  return refusal ?? withPiece(layout, index, { ...piece, ...facts });
}
