import { expect, test } from "vitest";
import { gridOf, paintGround } from "../../../src/scene/scenery/ground-paint";
import { specsFor } from "../../../src/scene/scenery/piece-specs";
import { SceneryCache } from "../../../src/scene/scenery/scenery-cache";
import { layShadows } from "../../../src/scene/scenery/shadows";
import { miniatureOf, STANDARD_SIZE, TABLE_LIMITS } from "../../../src/table/table";
import { TERRAIN_NAMES } from "../../../src/table/terrain";
import { parts, pieceOf, TYPICAL, trianglesIn } from "./sculpted-parts";

const grid = gridOf(STANDARD_SIZE);
const blank = () => new Uint8ClampedArray(grid.columns * grid.rows * 4);
const build = (terrain, figures = [], cache = new SceneryCache(STANDARD_SIZE, parts)) =>
  cache.build(specsFor({ ground: 1, terrain, figures }));
const trianglesOf = ({ models, turf }) => trianglesIn([...models, ...turf]);

function lightAround(terrain) {
  const cells = blank();
  layShadows(cells, grid, build(terrain).shadows);
  return (x, y) =>
    cells[(Math.floor(y * grid.perInch) * grid.columns + Math.floor(x * grid.perInch)) * 4 + 3];
}

test("a typical table takes under 55,000 triangles", () => {
  expect(trianglesOf(build(TYPICAL))).toBeLessThan(55_000);
});

test.each([1, 20])(
  "the most pieces allowed, at %i times their usual size, take under 600,000 triangles",
  (times) => {
    const terrain = Array.from({ length: TABLE_LIMITS.pieces }, (_, index) => {
      const piece = pieceOf(TERRAIN_NAMES[index % TERRAIN_NAMES.length], { x: index % 72, y: index % 47 });
      return { ...piece, width: piece.width * times, depth: piece.depth * times };
    });
    expect(trianglesOf(build(terrain))).toBeLessThan(600_000);
  },
);

test("moving one piece rebuilds only that piece, and moving a model in the open rebuilds nothing", () => {
  const cache = new SceneryCache(STANDARD_SIZE, parts);
  const before = build(TYPICAL, [], cache);
  expect(build(TYPICAL, [miniatureOf({ figure: "tank", x: 1, y: 47, rotation: 0 })], cache)).toBe(before);
  const after = build(TYPICAL.with(9, { ...TYPICAL[9], x: 60 }), [], cache);
  expect(after.models.flatMap((shape, index) => (shape === before.models[index] ? [] : [index]))).toEqual([
    9,
  ]);
});

test("a building's shadow falls away from the lamp", () => {
  const light = lightAround([pieceOf("building")]);
  expect(light(34, 21.5)).toBeLessThan(150);
  expect(light(25.5, 19)).toBe(255);
});

test("a hill shades the ground beside it and not its own top, and a pond shades nothing", () => {
  const light = lightAround([pieceOf("hill", { height: 2 }), pieceOf("water", { x: 60 })]);
  expect(light(37.4, 20.5)).toBeLessThan(180);
  expect([light(30, 20), light(60, 20)]).toEqual([255, 255]);
});

test("a piece that hangs over one edge casts no shadow at the other", () => {
  const light = lightAround([pieceOf("building", { x: 72 })]);
  expect(light(71, 20)).toBeLessThan(150);
  expect(light(0.5, 20)).toBe(255);
});

const painted = (seed) => {
  const cells = blank();
  paintGround(cells, grid, seed);
  return Buffer.from(cells.buffer);
};

test("a seed always paints the same ground, and another seed another", () => {
  expect(painted(4).equals(painted(4))).toBe(true);
  expect(painted(4).equals(painted(5))).toBe(false);
});

test("the ground's mottling does not repeat along or across the table", () => {
  const cells = painted(4);
  const mottle = (column, row) => cells[(row * grid.columns + column) * 4 + 2] - 128;
  const likeness = (right, away) => {
    let [shared, whole] = [0, 0];
    for (let row = 0; row + away < grid.rows; row += 5) {
      for (let column = 0; column + right < grid.columns; column += 5) {
        shared += mottle(column, row) * mottle(column + right, row + away);
        whole += mottle(column, row) ** 2;
      }
    }
    return shared / whole;
  };
  for (let shift = Math.round(3 * grid.perInch); shift < 36 * grid.perInch; shift += 1)
    expect(Math.max(likeness(shift, 0), likeness(0, shift))).toBeLessThan(0.5);
});
