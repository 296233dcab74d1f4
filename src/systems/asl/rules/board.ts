import { type Hex, passesThrough } from "../../../table/hexes";
import type { Piece } from "../../../table/terrain";
import { type Board, terrainOf, terrainsIn } from "../../hex/rules/board";

const CHART = {
  pieces: {
    hut: "woodenBuilding",
    wood: "woods",
    "tree-line": "woods",
    crater: "shellholes",
    brush: "brush",
    grain: "grain",
    orchard: "orchard",
  },
  ranking: ["stoneBuilding", "woodenBuilding", "woods", "orchard", "grain", "brush", "shellholes"],
} as const;

export type Terrain = (typeof CHART.ranking)[number] | "open";

export const isBuilding = (terrain: Terrain): boolean =>
  terrain === "stoneBuilding" || terrain === "woodenBuilding";

/** Whether the piece has no part in ASL's mortar fire as the app plays it. */
export const isIgnored = (piece: Piece): boolean => piece.kind !== "wall" && !terrainOf(CHART, piece);

/** Where pieces overlap, only the first in the ranking counts. */
export const terrainIn = (board: Omit<Board, "forces">, hex: Hex): Terrain =>
  terrainsIn(CHART, board, hex)[0] ?? "open";

export const hasWall = ({ grid, terrain }: Omit<Board, "forces">, hex: Hex): boolean =>
  terrain.some((piece) => piece.kind === "wall" && passesThrough(grid, piece, hex));
