import { paintGround } from "../../src/scene/scenery/ground-paint";
import { specsFor } from "../../src/scene/scenery/piece-specs";
import { SceneryCache } from "../../src/scene/scenery/scenery-cache";
import { layShadows } from "../../src/scene/scenery/shadows";
import { STANDARD_SIZE } from "../../src/table/table";
import { parts, TYPICAL } from "../scene/scenery/sculpted-parts";
import { atMost, median } from "./bench";

/** The work that a change of scenery takes before anything is drawn, timed in Node. */
export default async function scenery() {
  const cache = new SceneryCache(STANDARD_SIZE, parts);
  const { grid } = cache;
  const cells = new Uint8ClampedArray(grid.columns * grid.rows * 4);
  const lay = (ground, terrain) =>
    layShadows(cells, grid, cache.build(specsFor({ ground, terrain, figures: [] })).shadows);
  const timed = (change) =>
    median(
      Array.from({ length: 21 }, (_, turn) => {
        const began = performance.now();
        change(turn);
        return performance.now() - began;
      }),
    );
  const dealt = timed((turn) => {
    paintGround(cells, grid, turn);
    lay(turn, TYPICAL);
  });
  const wood = TYPICAL.findIndex(({ kind }) => kind === "wood");
  const dragged = timed((turn) => lay(1, TYPICAL.with(wood, { ...TYPICAL[wood], x: 20 + turn })));
  return [
    atMost("painting a new table and building its 20 pieces", dealt, 100, "ms"),
    atMost("rebuilding a dragged wood and its shadow", dragged, 16, "ms"),
  ];
}
