import { ALONE, regiment, skirmishers } from "../../table/new-unit";
import { STANDARD_SIZE, type Table } from "../../table/table";
import { piece } from "../opening-table";
import { blue, KNIGHTS, OGRES, ORCS, red, SOLDIERS } from "./play/muster";

const GUN_LINE: Table = {
  name: "Fantasy: the gun line",
  system: "fantasy",
  fantasy: { edition: 6 },
  size: STANDARD_SIZE,
  terrain: [
    piece("hill", [35, 6.5, 0], [20, 10, 1.5]),
    piece("hill", [57, 42, 352], [16, 9, 1]),
    piece("wood", [6, 27, 75], [12, 8, 4]),
    piece("wood", [67, 22, 100], [10, 7, 4]),
    piece("ruin", [20, 25, 20], [5, 4, 3]),
    piece("wall", [56, 14, 6], [9, 0.5, 0.6]),
  ],
  units: [
    blue("Great cannon", "cannon", [32, 7.5], ALONE, { weapon: "Great cannon" }),
    blue("Mortar", "bombard", [39, 7]),
    blue("Cannon", "cannon", [63, 8, 20]),
    blue("Spearmen", "spearman", [21, 10], regiment(5, 4), SOLDIERS),
    blue("Swordsmen", "swordsman", [48.5, 10], regiment(5, 4), { save: 4 }),
    blue("Archers", "archer", [56, 12, 6], regiment(10, 1)),
    blue("Knights", "knight", [10, 9, 352], regiment(6, 1), KNIGHTS),
    red("Orc warband", "orc", [33, 36.5], regiment(5, 5), ORCS),
    red("Orc mob", "orc", [44, 35, 172], regiment(6, 4), ORCS),
    red("Ogres", "ogre", [22, 38, 188], regiment(3, 2), OGRES),
    red("Orc raiders", "orc", [59, 31], skirmishers(7), { toughness: 4 }),
    red("Stone thrower", "trebuchet", [57, 42.5, 160]),
  ],
};

const FLANK: Table = {
  name: "Fantasy: knights on the flank",
  system: "fantasy",
  fantasy: { edition: 7 },
  size: STANDARD_SIZE,
  terrain: [
    piece("hill", [9, 15, 80], [16, 11, 1.5]),
    piece("hill", [46, 5.5, 0], [17, 9, 1]),
    piece("building", [55, 25, 12], [6, 4, 4]),
    piece("hedge", [62, 27, 12], [7, 0.8, 1]),
    piece("wood", [13, 40, 15], [13, 8, 4]),
    piece("ruin", [26, 33, 340], [5, 4, 3]),
  ],
  units: [
    blue("Cannon", "cannon", [9, 18.5, 282]),
    blue("Stone thrower", "trebuchet", [43, 5]),
    blue("Mortar", "bombard", [50, 6]),
    blue("Town spears", "spearman", [33, 10], regiment(6, 4), SOLDIERS),
    blue("Hired ogres", "ogre", [61, 11, 10], regiment(3, 1), OGRES),
    red("Black knights", "knight", [36, 24, 190], regiment(6, 1), KNIGHTS),
    red("Men-at-arms", "spearman", [45, 34], regiment(6, 5), SOLDIERS),
    red("Foot knights", "swordsman", [35, 38, 185], regiment(5, 4), { save: 3, ward: 6 }),
    red("Bowmen", "archer", [62, 29.5, 192], regiment(8, 2)),
    red("Ogre champion", "ogre", [52, 40], ALONE, { toughness: 5, wounds: 4, save: 4, ward: 5 }),
    red("Trebuchet", "trebuchet", [64, 42, 160]),
  ],
};

export default [GUN_LINE, FLANK];
