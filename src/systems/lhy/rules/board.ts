import type { Hex } from "../../../table/hexes";
import type { Piece } from "../../../table/terrain";
import { type Board, type TerrainChart, terrainOf, terrainsIn } from "../../hex/rules/board";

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

const CHART: TerrainChart<Terrain> = {
  pieces: {
    wood: "woods",
    "tree-line": "treeLine",
    crater: "foxholes",
    marsh: "marsh",
    hill: "hill",
    hut: "hut",
    orchard: "orchard",
    water: "water",
  },
  ranking: Object.keys(TEMS) as Terrain[],
};

export const isIgnored = (piece: Piece): boolean => !terrainOf(CHART, piece);

/** A hex has the terrain of every piece over its centre. The best cover comes first. */
export const terrainAt = (board: Omit<Board, "forces">, hex: Hex): Terrain[] => terrainsIn(CHART, board, hex);
