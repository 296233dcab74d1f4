import { type Hex, type HexGrid, piecesCovering } from "../../../table/hexes";
import type { Side } from "../../../table/table";
import type { Piece, TerrainName } from "../../../table/terrain";

/** A unit in play, at the same index as on the table. */
export type HexForce = { readonly side: Side; readonly hex: Hex };

export type Board<Force extends HexForce = HexForce> = {
  readonly grid: HexGrid;
  readonly terrain: readonly Piece[];
  readonly forces: readonly Force[];
};

export function forceAt<Force extends HexForce>({ forces }: Board<Force>, index: number): Force {
  const force = forces[index];
  if (!force) throw new RangeError(`The game has no unit ${index}`);
  return force;
}

type Building = "stoneBuilding" | "woodenBuilding";

/** What a game makes of the scenery. A building or a ruin goes by its material. */
export type TerrainChart<Terrain> = {
  readonly pieces: Partial<Record<TerrainName, Terrain>>;
  /** The order in which a hex's terrain is listed. */
  readonly ranking: readonly (Terrain | Building)[];
};

export function terrainOf<T>(
  { pieces }: TerrainChart<T>,
  { kind, material }: Piece,
): T | Building | undefined {
  if (kind !== "building" && kind !== "ruin") return pieces[kind];
  return material === "wooden" ? "woodenBuilding" : "stoneBuilding";
}

/** The terrain of every piece over the hex's centre. */
export function terrainsIn<T>(
  chart: TerrainChart<T>,
  board: Omit<Board, "forces">,
  hex: Hex,
): (T | Building)[] {
  const present = piecesCovering(board.grid, board.terrain, hex).map((piece) => terrainOf(chart, piece));
  return chart.ranking.filter((terrain) => present.includes(terrain));
}
