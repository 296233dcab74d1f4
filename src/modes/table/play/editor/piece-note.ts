import type { HexOverlay } from "../../../../activity/stage";
import type { Table } from "../../../../table/table";
import { type Piece, TERRAIN, type TerrainKind } from "../../../../table/terrain";

const SIGHT_WORDS: Readonly<Record<TerrainKind["blocksSight"], string>> = {
  always: "blocks sight up to its height",
  fromOutside: "blocks sight unless the firer or the target is in it",
  never: "never blocks sight",
};

/** What a piece is under the table's rules. A game on hexes is asked what it would tint with that piece alone. */
export function pieceNote(piece: Piece, table: Table, overlay?: (table: Table) => HexOverlay): string {
  if (!overlay) {
    const { blocksSight, cover } = TERRAIN[piece.kind];
    return `It ${SIGHT_WORDS[blocksSight]}, and gives ${cover ? "cover" : "no cover"}.`;
  }
  const tintsOf = (alone: Piece): HexOverlay["tints"] => overlay({ ...table, terrain: [alone] }).tints;
  const tints = tintsOf(piece);
  const [first] = tints;
  if (first)
    return `In this game it marks ${tints.length === 1 ? "1 hex" : `${tints.length} hexes`} as “${first.name}”.`;
  const [ifLarger] = tintsOf({ ...piece, width: table.size.width, depth: table.size.depth });
  return ifLarger
    ? `It covers no hex's centre, so no hex is marked “${ifLarger.name}”.`
    : "This game has no such terrain, so it counts for nothing.";
}
