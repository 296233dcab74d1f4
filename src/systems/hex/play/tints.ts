import { rememberLast } from "../../../activity/remember";
import type { HexOverlay } from "../../../activity/stage";
import { outerRadius } from "../../../table/footprint";
import { type Hex, hexCentre, hexesOnTable, hexGridOf } from "../../../table/hexes";
import type { HexSize, Table, TableSize } from "../../../table/table";
import { type Piece, pieceFootprint } from "../../../table/terrain";
import type { Board } from "../rules/board";

export const TINTS = {
  stoneBuilding: { colour: "#aab0b8", name: "Stone" },
  woodenBuilding: { colour: "#b9783c", name: "Wooden" },
  hut: { colour: "#c99a62", name: "Hut" },
  wall: { colour: "#d8d2c2", name: "Wall" },
  foxholes: { colour: "#8a6a45", name: "Foxholes" },
  shellholes: { colour: "#8a6a45", name: "Shellholes" },
  woods: { colour: "#1f6b35", name: "Woods" },
  treeLine: { colour: "#2f8748", name: "Tree line" },
  orchard: { colour: "#6fb877", name: "Orchard" },
  brush: { colour: "#9bbf4f", name: "Brush" },
  grain: { colour: "#e6c84f", name: "Grain" },
  marsh: { colour: "#4f9c8e", name: "Marsh" },
  hill: { colour: "#d1b25c", name: "Hill" },
  water: { colour: "#3f86d0", name: "Water" },
} as const;

type Seen = (board: Omit<Board, "forces">, hex: Hex) => readonly (keyof typeof TINTS)[];

/** A table's grid, tinted with the terrain that a rule system sees in each hex. There is room for two names. */
export function overlayTintedBy(seen: Seen): (table: Table) => HexOverlay {
  const tinted = rememberLast((hexSize: HexSize, size: TableSize, pieces: readonly Piece[]) => {
    const grid = { hexSize, size };
    const reaches = pieces.map((piece) => outerRadius(pieceFootprint(piece)) + hexSize);
    const tints = hexesOnTable(grid).flatMap((hex) => {
      const { x, y } = hexCentre(grid, hex);
      const terrain = pieces.filter(
        (piece, at) => Math.max(Math.abs(piece.x - x), Math.abs(piece.y - y)) <= (reaches[at] ?? 0),
      );
      const [first, second] = seen({ grid, terrain }, hex).map((each) => TINTS[each]);
      return first
        ? [{ hex, ...first, name: first.name + (second ? `, ${second.name.toLowerCase()}` : "") }]
        : [];
    });
    return { grid, tints };
  });
  return (table) => tinted(hexGridOf(table).hexSize, table.size, table.terrain);
}
