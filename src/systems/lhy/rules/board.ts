import { type Hex, type HexGrid, piecesCovering } from "../../../table/hexes";
import type { Piece, TerrainName } from "../../../table/terrain";

/** The terrain effects modifiers, best cover first. */
export const TEMS = {
  stoneBuilding: -3,
  woodenBuilding: -2,
  foxholes: -2,
  woods: -1,
  treeLine: -1,
  marsh: -1,
  hill: -1,
  hut: 0,
  orchard: 0,
  water: 0,
} as const;

export type Terrain = keyof typeof TEMS;
const TERRAINS = Object.keys(TEMS) as readonly Terrain[];

const PIECE_TERRAIN: Partial<Record<TerrainName, Terrain>> = {
  wood: "woods",
  "tree-line": "treeLine",
  crater: "foxholes",
  marsh: "marsh",
  hill: "hill",
  hut: "hut",
  orchard: "orchard",
  water: "water",
};

function terrainOf({ kind, material }: Piece): Terrain | undefined {
  if (kind !== "building" && kind !== "ruin") return PIECE_TERRAIN[kind];
  return material === "wooden" ? "woodenBuilding" : "stoneBuilding";
}

export const isIgnored = (piece: Piece): boolean => terrainOf(piece) === undefined;

/** A hex has the terrain of every piece over its centre. The best cover comes first. */
export function terrainUnder(pieces: readonly Piece[]): Terrain[] {
  const present = pieces.map(terrainOf);
  return TERRAINS.filter((terrain) => present.includes(terrain));
}

export const terrainIn = (grid: HexGrid, pieces: readonly Piece[], hex: Hex): Terrain[] =>
  terrainUnder(piecesCovering(grid, pieces, hex));
