import { hexCentre } from "../../src/table/hexes";

const PIECES = {
  woods: { kind: "wood" },
  treeLine: { kind: "tree-line" },
  foxholes: { kind: "crater" },
  shellholes: { kind: "crater" },
  stoneBuilding: { kind: "building" },
  woodenBuilding: { kind: "building", material: "wooden" },
};

/** A case's `[0, 0]`, far from every edge. */
const ORIGIN = [800, 400];

export const onTable = ([q, r]) => [ORIGIN[0] + q, ORIGIN[1] + r];
export const inCase = ([q, r]) => [q - ORIGIN[0], r - ORIGIN[1]];

/** Each unit is `{ hex, side, ...facts }`, and each piece `[terrain, hex]`. */
export function hexTable(system, units, terrain = [], hexSize = 4) {
  const grid = { hexSize, size: { width: 8000, depth: 8000 } };
  const at = (hex) => ({ ...hexCentre(grid, onTable(hex)), rotation: 0 });
  return {
    name: "Case",
    system,
    ...grid,
    terrain: terrain.map(([name, hex]) => ({
      ...(PIECES[name] ?? { kind: name }),
      ...at(hex),
      width: 1,
      depth: 1,
      height: 1,
    })),
    units: units.map(({ hex, side = "blue", ...facts }) => ({
      name: "Unit",
      side,
      models: [{ figure: "rifleman", ...at(hex) }],
      [system]: facts,
    })),
  };
}
