import type { FigureName } from "../table/figures";
import { DEFAULT_SKILL, type Side, STANDARD_SIZE, type Table, type Unit } from "../table/table";
import type { Piece, TerrainName } from "../table/terrain";

export const piece = (
  kind: TerrainName,
  [x, y, rotation]: readonly [number, number, number],
  [width, depth, height]: readonly [number, number, number],
): Piece => ({ kind, x, y, rotation, width, depth, height });

export const unit = (
  name: string,
  side: Side,
  weapon: string,
  figure: FigureName,
  places: readonly (readonly [x: number, y: number, rotation: number])[],
): Unit => ({
  name,
  side,
  weapon,
  skill: DEFAULT_SKILL,
  models: places.map(([x, y, rotation]) => ({ figure, x, y, rotation })),
});

/** The small battle that Table mode first opens on. */
export const OPENING_TABLE: Table = {
  name: "Hill Farm",
  size: STANDARD_SIZE,
  terrain: [
    piece("hill", [57, 12, 12], [17, 11, 1.2]),
    piece("hill", [11, 39, -18], [16, 10, 1]),
    piece("wood", [9, 21, 35], [12, 8, 4]),
    piece("wood", [61, 39, -15], [14, 9, 4.5]),
    piece("building", [35, 37.5, 8], [7, 4.5, 4.6]),
    { ...piece("building", [43.2, 35.4, 98], [5.5, 3.6, 3.6]), material: "wooden" },
    piece("ruin", [24, 25.5, -14], [5, 4, 3]),
    piece("wall", [32.4, 28.2, 8], [7.4, 0.5, 0.55]),
    piece("wall", [42.6, 29.6, 8], [6.2, 0.5, 0.55]),
    piece("wall", [28.3, 31.6, 98], [7.2, 0.5, 0.55]),
    piece("wall", [37.5, 14.2, -6], [9.3, 0.5, 0.55]),
    piece("hedge", [21, 11.6, 14], [8.4, 0.8, 1]),
    piece("hedge", [62, 25.5, -24], [10.5, 0.8, 1]),
    piece("crater", [47, 21.5, 0], [3.6, 3.3, 0.25]),
    piece("crater", [31.5, 20, 40], [2.7, 2.5, 0.25]),
  ],
  units: [
    unit("Mortar team", "blue", "Mortar", "mortar", [[27.5, 6, -14]]),
    unit("Field gun", "blue", "Field gun", "field-gun", [[57, 12, 28]]),
    unit("Rifle section", "blue", "Rifle", "rifleman", [
      [34, 13.4, 4],
      [35.5, 13.1, -8],
      [37.2, 13.2, 0],
      [38.6, 12.8, 10],
      [40.3, 12.7, -4],
      [36.6, 11.5, 6],
    ]),
    unit("Tank", "blue", "Tank gun", "tank", [[12, 8.5, -20]]),
    unit("Farm garrison", "red", "Rifle", "rifleman", [
      [30.3, 29.1, 184],
      [31.8, 29.3, 172],
      [33.1, 29.6, 180],
      [34.7, 29.7, 192],
      [31.2, 30.8, 176],
      [32.7, 31.2, 186],
      [34.2, 31.3, 170],
    ]),
    unit("Patrol", "red", "Submachine gun", "rifleman", [
      [51.2, 28.4, 165],
      [52.9, 27.5, 178],
      [53.3, 29.6, 190],
      [54.8, 28.6, 170],
      [51.7, 30.5, 182],
    ]),
    unit("Enemy tank", "red", "Tank gun", "tank", [[20.5, 33.5, 200]]),
    unit("Supply truck", "red", "Pistol", "truck", [[49.5, 39, 115]]),
    unit("Enemy mortar", "red", "Mortar", "mortar", [[11, 39, 205]]),
  ],
};
