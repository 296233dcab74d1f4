import { rememberLast } from "../../../activity/remember";
import type { HexOverlay } from "../../../activity/stage";
import { contains, outerRadius } from "../../../table/footprint";
import {
  type Hex,
  type HexGrid,
  hexCentre,
  hexesOnTable,
  hexGridOf,
  passesThrough,
} from "../../../table/hexes";
import type { HexSize, Table, TableSize } from "../../../table/table";
import { type Piece, pieceFootprint } from "../../../table/terrain";

export type Tint = { readonly colour: string; readonly name: string };

/** `covering`: the pieces over the hex's centre. `walled`: a wall passes through it. */
export type TintOf = (covering: readonly Piece[], walled: boolean) => Tint | null;

function tintedGrid(grid: HexGrid, terrain: readonly Piece[], tintOf: TintOf): HexOverlay {
  const pieces = terrain.map((piece) => {
    const footprint = pieceFootprint(piece);
    return { piece, footprint, reach: outerRadius(footprint) + grid.hexSize };
  });
  const tintIn = (hex: Hex): Tint | null => {
    const centre = hexCentre(grid, hex);
    const near = pieces.filter(
      ({ piece, reach }) => Math.abs(piece.x - centre.x) <= reach && Math.abs(piece.y - centre.y) <= reach,
    );
    return tintOf(
      near.flatMap(({ piece, footprint }) => (contains(footprint, centre) ? [piece] : [])),
      near.some(({ piece }) => piece.kind === "wall" && passesThrough(grid, piece, hex)),
    );
  };
  const tints = hexesOnTable(grid).flatMap((hex) => {
    const tint = tintIn(hex);
    return tint ? [{ hex, ...tint }] : [];
  });
  return { grid, tints };
}

/** A table's grid, tinted with the terrain that a rule system sees in each hex. */
export function overlayTintedBy(tintOf: TintOf): (table: Table) => HexOverlay {
  const tinted = rememberLast((hexSize: HexSize, size: TableSize, terrain: readonly Piece[]) =>
    tintedGrid({ hexSize, size }, terrain, tintOf),
  );
  return (table) => tinted(hexGridOf(table).hexSize, table.size, table.terrain);
}
