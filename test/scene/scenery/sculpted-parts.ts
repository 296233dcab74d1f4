import { readFileSync } from "node:fs";
import { readGlb } from "../../../src/scene/load-glb";
import { partsOf } from "../../../src/scene/scenery/parts";
import { TERRAIN } from "../../../src/table/terrain";

const file = readFileSync(new URL("../../../models/scenery/scenery.glb", import.meta.url));

export const parts = partsOf(await readGlb(new Uint8Array(file).buffer));

export const pieceOf = (kind, changes = {}) => ({
  kind,
  x: 30,
  y: 20,
  rotation: 0,
  ...TERRAIN[kind].usual,
  ...changes,
});

/** A shape's vertices, in the table's axes. */
export const pointsOf = ({ positions }) =>
  Array.from({ length: positions.length / 3 }, (_, index) => ({
    x: positions[index * 3],
    y: -positions[index * 3 + 2],
    z: positions[index * 3 + 1],
  }));

export const trianglesIn = (shapes) => shapes.reduce((sum, { indices }) => sum + indices.length / 3, 0);

/** Twenty pieces, as a club might lay them out. */
export const TYPICAL = Object.entries({
  hill: 2,
  wood: 3,
  building: 2,
  ruin: 1,
  wall: 5,
  hedge: 4,
  crater: 2,
  grain: 1,
})
  .flatMap(([kind, count]) => Array(count).fill(kind))
  .map((kind, index) =>
    pieceOf(kind, { x: 8 + (index % 5) * 14, y: 6 + Math.floor(index / 5) * 12, rotation: index * 37 }),
  );
