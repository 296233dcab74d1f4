import type { FigureName } from "../../table/figures";
import type { Formation } from "../../table/formation";
import { ALONE, newUnit, regiment, skirmishers, USUAL_UNITS } from "../../table/new-unit";
import { type Side, STANDARD_SIZE, type Table, type Unit } from "../../table/table";
import type { Piece, TerrainName } from "../../table/terrain";
import { newPiece, rescaledPiece } from "../../table/terrain";
import { OPENING_TABLE } from "../opening-table";

type At = readonly [x: number, y: number, rotation?: number];

function piece(kind: TerrainName, [x, y, rotation]: At, ...[width, depth, height]: number[]): Piece {
  const usual = newPiece(kind, x, y, rotation);
  return {
    ...usual,
    width: width ?? usual.width,
    depth: depth ?? usual.depth,
    height: height ?? usual.height,
  };
}

const army =
  (side: Side, facing: number, given: Pick<Table, "scale"> = {}) =>
  (name: string, figure: FigureName, at: At, formation = ALONE, weapon = USUAL_UNITS[figure].weapon): Unit =>
    newUnit(
      figure,
      side,
      { x: at[0], y: at[1], rotation: at[2] ?? facing, ...given },
      { name, formation, weapon },
    );

const blue = army("blue", 0);
const red = army("red", 180);
const line = (count: number, gap: number): Formation => ({ kind: "line", count, files: count, gap });
const column = (count: number, gap: number): Formation => ({ kind: "ranks", count, files: 1, gap });

const BOCAGE: Table = {
  name: "Bocage lanes",
  size: STANDARD_SIZE,
  terrain: [
    piece("hedge", [13, 18, 4], 18),
    piece("hedge", [27.5, 12, 86], 14),
    piece("hedge", [33, 11.5, 86], 13),
    piece("hedge", [45, 19.5, 4], 16),
    piece("hedge", [16, 31, 356], 20),
    piece("hedge", [30, 38, 92], 12),
    piece("hedge", [60, 30, 350], 14),
    piece("building", [44, 38, 8], 8, 5, 4.5),
    { ...piece("building", [52.5, 41, 98], 5, 3.5, 3), material: "wooden" },
    piece("wall", [44, 31.5, 8], 11),
    piece("wood", [8, 41, 10], 12, 8),
    piece("wood", [64, 10, 340], 11, 8),
    piece("crater", [22, 24.5]),
    piece("crater", [56, 24], 3, 3),
  ],
  units: [
    blue("Mortar team", "mortar", [14, 6]),
    blue("Light mortar", "mortar", [45, 15], ALONE, "Light mortar"),
    blue("First section", "rifleman", [13, 16.4, 4], line(8, 0.6)),
    blue("Second section", "rifleman", [52, 8], skirmishers(8)),
    blue("Troop tank", "tank", [30.3, 9, 356]),
    red("Farmyard squad", "rifleman", [44, 33.2, 188], line(7, 0.4)),
    red("Reserve squad", "rifleman", [21, 38], skirmishers(9)),
    red("Machine gunners", "rifleman", [60, 31.6, 170], line(3, 0.4), "Machine gun"),
    red("Supply truck", "truck", [35, 42, 185]),
    red("Company mortar", "mortar", [63, 42]),
  ],
};

const REGIMENTS: Table = {
  name: "The orcs come down",
  size: STANDARD_SIZE,
  terrain: [
    piece("hill", [13, 7], 18, 11, 1.5),
    piece("hill", [56, 41.5, 355], 18, 10),
    piece("wood", [7, 29, 70], 12, 8),
    piece("wood", [66, 20, 100], 11, 8),
    piece("ruin", [39, 24, 25], 5, 5, 3.5),
    piece("wall", [55, 14, 8], 9),
    { ...piece("building", [66, 5, 350], 5, 4, 3.5), material: "wooden" },
  ],
  units: [
    blue("Trebuchet", "trebuchet", [10, 7, 340]),
    blue("Great cannon", "cannon", [16.5, 8, 345]),
    blue("Bombard", "bombard", [46, 4]),
    blue("Town spears", "spearman", [28, 12], regiment(6, 4)),
    blue("Household swords", "swordsman", [38, 12.5], regiment(5, 4)),
    blue("Longbowmen", "archer", [55, 12, 8], regiment(10, 2)),
    red("Orc warband", "orc", [31, 33], regiment(5, 5)),
    red("Orc horde", "orc", [46, 32, 172], regiment(8, 4)),
    red("Orc rearguard", "orc", [19, 38, 195], regiment(5, 3)),
    red("Orc raiders", "orc", [60, 30], skirmishers(7)),
    red("Stone thrower", "trebuchet", [57, 42, 160]),
  ],
};

const RIDGE: Table = {
  name: "Behind the ridge",
  size: STANDARD_SIZE,
  terrain: [
    piece("hill", [24, 25, 8], 26, 10, 1),
    piece("hill", [23, 25, 8], 17, 6, 2),
    piece("hill", [53, 27, 345], 22, 10, 1.5),
    piece("ruin", [55, 26.5, 345], 4, 3.5, 2.5),
    piece("wood", [6, 40], 9, 9),
    piece("crater", [39, 20]),
    piece("crater", [43, 16], 2.5, 2.5),
    piece("crater", [12, 15], 4, 4),
    piece("wall", [24, 9, 355], 9),
  ],
  units: [
    blue("Field gun", "field-gun", [24, 5.5]),
    blue("Rocket battery", "nebelwerfer", [52, 5]),
    blue("Mortar team", "mortar", [8, 7]),
    blue("Assault section", "rifleman", [36, 14], skirmishers(9)),
    blue("Observer", "officer", [22, 25]),
    red("Reverse-slope platoon", "rifleman", [27, 35], skirmishers(14)),
    red("Convoy", "truck", [48, 42, 95], column(3, 1)),
    red("Tank in the gap", "tank", [40, 31, 170]),
    red("Heavy gun", "flak-gun", [65, 39, 155]),
  ],
};

const STREETS: Table = {
  name: "Danger close",
  size: { width: 48, depth: 48 },
  terrain: [
    piece("ruin", [10, 17], 7, 5),
    piece("ruin", [22, 18, 90], 5, 6, 3.5),
    piece("building", [39, 17], 7, 5),
    piece("building", [9, 32], 6, 6, 5),
    piece("ruin", [22, 31, 180], 8, 5, 4),
    piece("ruin", [38, 33, 270], 6, 6),
    piece("building", [26, 43], 9, 4, 4.5),
    piece("wall", [31, 22.5, 10], 5),
    piece("wall", [7, 40], 8),
    piece("crater", [16, 25], 4, 4),
    piece("crater", [42, 25], 3, 3),
    piece("crater", [14, 8], 3, 3),
  ],
  units: [
    blue("Mortar team", "mortar", [30, 4]),
    blue("Light mortar", "mortar", [16, 12], ALONE, "Light mortar"),
    blue("Point section", "rifleman", [31, 21.2, 10], line(4, 0.2)),
    blue("House party", "rifleman", [22, 18], skirmishers(5, 0.2)),
    red("Counter-attack", "rifleman", [30.5, 27], skirmishers(9, 0.2)),
    red("Garrison", "rifleman", [22, 31], skirmishers(6, 0.2)),
    red("Crater picket", "rifleman", [16, 25], skirmishers(3, 0.1), "Submachine gun"),
    red("Assault gun", "tank", [15.5, 39]),
  ],
};

const SIEGE: Table = {
  name: "Siege lines",
  size: { width: 96, depth: 48 },
  terrain: [
    piece("wall", [36, 32], 16, 1, 2.5),
    piece("wall", [60, 32], 16, 1, 2.5),
    piece("wall", [26, 40.5, 90], 13, 1, 2.5),
    piece("wall", [70, 40.5, 90], 13, 1, 2.5),
    piece("building", [26, 32], 4, 4, 6),
    piece("building", [70, 32], 4, 4, 6),
    piece("ruin", [48, 32], 8, 4, 4),
    piece("building", [48, 44], 10, 5, 6),
    piece("hill", [14, 9], 18, 11),
    piece("wood", [88, 28, 80], 14, 9),
    piece("wood", [8, 36, 20], 11, 8),
    piece("crater", [44, 25]),
    piece("crater", [54, 27], 2.5, 2.5),
  ],
  units: [
    blue("Siege mortar", "bombard", [48, 6]),
    blue("Trebuchet", "trebuchet", [14, 9, 320]),
    blue("Breaching battery", "cannon", [72, 10, 30], line(2, 1.5)),
    blue("Storming party", "swordsman", [38, 16], regiment(5, 5)),
    blue("Siege archers", "archer", [58, 17], regiment(8, 2)),
    red("Gate guard", "spearman", [48, 37.5], regiment(7, 3)),
    red("West ward", "swordsman", [34, 39], regiment(5, 4)),
    red("Wall archers", "archer", [60, 34], line(10, 0.3)),
    red("Castle engine", "trebuchet", [63, 42]),
  ],
};

const blue15 = army("blue", 0, { scale: 15 });
const red15 = army("red", 180, { scale: 15 });

const OASIS: Table = {
  name: "The oasis, in 15 mm",
  size: STANDARD_SIZE,
  scale: 15,
  mat: "desert",
  terrain: [
    piece("hill", [15, 28, 15], 20, 9, 1.5),
    piece("hill", [60, 13, 340], 15, 8),
    piece("water", [41, 27, 10], 6, 4),
    piece("orchard", [47, 31, 15], 6, 4, 3),
    piece("brush", [35, 25]),
    piece("building", [35, 35, 10]),
    piece("building", [40.5, 37, 100], 5, 4, 3.5),
    piece("ruin", [30, 33.5, 350]),
    piece("wall", [34, 30.5, 8], 8),
    piece("hut", [63, 33, 30]),
    piece("crater", [26, 18], 2, 2),
    piece("crater", [50, 20], 2.5, 2.5),
  ].map((each) => rescaledPiece(each, 15)),
  units: [
    blue15("Mortar platoon", "mortar", [22, 7], line(3, 0.8)),
    blue15("Field battery", "field-gun", [46, 5], line(4, 1)),
    blue15("First platoon", "rifleman", [33, 14], skirmishers(7, 0.3)),
    blue15("Company command", "officer", [33, 7]),
    blue15("Tank troop", "tank", [11, 15, 345], line(3, 1.5)),
    red15("Village platoon", "rifleman", [34, 32, 188], line(3, 0.4)),
    red15("Reserve platoon", "rifleman", [20, 39], skirmishers(7, 0.3)),
    red15("Eighty-eights", "flak-gun", [57, 36, 165], line(2, 1.5)),
    red15("Rocket battery", "nebelwerfer", [44, 44], line(3, 1)),
    red15("Supply column", "truck", [65, 43, 95], column(3, 0.6)),
  ],
};

/** Layouts for the card rules. Each hex system brings its own. */
export const READY_MADE: readonly Table[] = [BOCAGE, REGIMENTS, RIDGE, STREETS, SIEGE, OASIS];

export default [OPENING_TABLE, ...READY_MADE];
