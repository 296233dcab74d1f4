import { tableStage } from "../../src/activity/table-stage";

const piece = (kind, x, y, width, depth, height) => ({ kind, x, y, rotation: 0, width, depth, height });
const unit = (side, places) => ({
  name: side,
  side,
  skill: 4,
  models: places.map(([x, y]) => ({ figure: "rifleman", x, y, rotation: 0 })),
});

/** One man in the open, one in a wood, one on a hill, and a file of three. */
export const sampleStage = tableStage({
  name: "Sample",
  size: { width: 72, depth: 48 },
  terrain: [
    piece("wood", 15, 30, 10, 8, 4),
    piece("hill", 55, 30, 14, 10, 2),
    piece("wall", 20, 10, 6, 0.5, 0.6),
  ],
  units: [
    unit("blue", [[36, 5]]),
    unit("red", [
      [15, 31],
      [55, 30],
      [36, 40],
      [36, 41],
      [36, 42],
    ]),
  ],
});
