import { boarded, gameOf } from "../../../../src/systems/lhy/rules/game";
import { hexCentre } from "../../../../src/table/hexes";

const GRID = { hexSize: 4, size: { width: 72, depth: 48 } };

const PIECES = {
  woods: { kind: "wood" },
  treeLine: { kind: "tree-line" },
  foxholes: { kind: "crater" },
  stoneBuilding: { kind: "building" },
  woodenBuilding: { kind: "building", material: "wooden" },
};

export const MIDDLE = [10, 1];

/** Each unit is `{ hex, side, ...facts }`, and each piece `[terrain, hex]`. */
export const tableOf = (units, terrain = []) => ({
  name: "Test",
  system: "lhy",
  ...GRID,
  terrain: terrain.map(([name, hex]) => ({
    ...(PIECES[name] ?? { kind: name }),
    ...hexCentre(GRID, hex),
    rotation: 0,
    width: 2,
    depth: 2,
    height: 1,
  })),
  units: units.map(({ hex, side = "blue", name, ...lhy }, index) => ({
    name: name ?? `Unit ${index}`,
    side,
    skill: 4,
    models: [{ figure: "rifleman", ...hexCentre(GRID, hex), rotation: 0 }],
    lhy,
  })),
});

export const gameWith = (units, terrain) => boarded(gameOf(tableOf(units, terrain)));
