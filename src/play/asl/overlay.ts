import { type Terrain, terrainUnder } from "../../rules/asl/board";
import { hexGridOf } from "../../table/hexes";
import type { HexSize, Table, TableSize } from "../../table/table";
import type { Piece } from "../../table/terrain";
import { type Tint, tintedGrid } from "../hex/tints";
import { rememberLast } from "../remember";
import type { HexOverlay } from "../stage";

const TINTS: Readonly<Record<Terrain, Tint | null>> = {
  open: null,
  brush: { colour: "#9bbf4f", name: "Brush" },
  grain: { colour: "#e6c84f", name: "Grain" },
  orchard: { colour: "#6fb877", name: "Orchard" },
  shellholes: { colour: "#8a6a45", name: "Shellholes" },
  woods: { colour: "#1f6b35", name: "Woods" },
  woodenBuilding: { colour: "#b9783c", name: "Wooden" },
  stoneBuilding: { colour: "#aab0b8", name: "Stone" },
};

function tintOf(covering: readonly Piece[], walled: boolean): Tint | null {
  const tint = TINTS[terrainUnder(covering)];
  if (!walled) return tint;
  return tint ? { ...tint, name: `${tint.name}, wall` } : { colour: "#d8d2c2", name: "Wall" };
}

const tinted = rememberLast((hexSize: HexSize, size: TableSize, terrain: readonly Piece[]) =>
  tintedGrid({ hexSize, size }, terrain, tintOf),
);

export const overlayOf = (table: Table): HexOverlay =>
  tinted(hexGridOf(table).hexSize, table.size, table.terrain);
