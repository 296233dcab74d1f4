import { type Hex, type HexGrid, passesThrough, piecesCovering } from "../../../table/hexes";
import type { Piece } from "../../../table/terrain";

/** Where pieces overlap, the first of these counts. */
const TERRAINS = [
  "stoneBuilding",
  "woodenBuilding",
  "woods",
  "orchard",
  "grain",
  "brush",
  "shellholes",
  "open",
] as const;
export type Terrain = (typeof TERRAINS)[number];

export const isBuilding = (terrain: Terrain): boolean =>
  terrain === "stoneBuilding" || terrain === "woodenBuilding";

function terrainOf({ kind, material }: Piece): Terrain {
  switch (kind) {
    case "building":
    case "ruin":
      return material === "wooden" ? "woodenBuilding" : "stoneBuilding";
    case "hut":
      return "woodenBuilding";
    case "wood":
    case "tree-line":
      return "woods";
    case "crater":
      return "shellholes";
    case "brush":
    case "grain":
    case "orchard":
      return kind;
    default:
      return "open";
  }
}

/** Whether the piece has no part in ASL's mortar fire as the app plays it. */
export const isIgnored = (piece: Piece): boolean => piece.kind !== "wall" && terrainOf(piece) === "open";

/** The terrain of a hex whose centre these pieces cover. */
export function terrainUnder(pieces: readonly Piece[]): Terrain {
  const present = pieces.map(terrainOf);
  return TERRAINS.find((terrain) => present.includes(terrain)) ?? "open";
}

export const terrainIn = (grid: HexGrid, pieces: readonly Piece[], hex: Hex): Terrain =>
  terrainUnder(piecesCovering(grid, pieces, hex));

export const hasWall = (grid: HexGrid, pieces: readonly Piece[], hex: Hex): boolean =>
  pieces.some((piece) => piece.kind === "wall" && passesThrough(grid, piece, hex));
