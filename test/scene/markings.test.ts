import { expect, test } from "vitest";
import { draped, LIFT_INCHES } from "../../src/scene/markings/drape";
import { sketchStage } from "../../src/scene/markings/sketch-stage";
import { sampleStage as stage } from "./sample-stage";

const OVER = Number.POSITIVE_INFINITY;

/** The table points of a list of triangle corners. */
const cornersOf = (floats) =>
  Array.from({ length: floats.length / 7 }, (_, index) => {
    const [x, z, minusY] = floats.slice(index * 7);
    return { x, y: -minusY, z };
  });

const tape = (inches, timing) => ({
  id: "tape",
  from: { x: 40, y: 30 },
  to: { x: 40 + inches, y: 30 },
  timing,
});

test("the tape is level and runs exactly from its start to its end, over a hill", () => {
  const blade = cornersOf(sketchStage({ ...stage, tapes: [tape(27.3)] }, OVER).over);
  expect(Math.min(...blade.map(({ x }) => x))).toBeCloseTo(40, 9);
  expect(Math.max(...blade.map(({ x }) => x))).toBeCloseTo(67.3, 9);
  expect(new Set(blade.map(({ z }) => z)).size).toBe(1);
});

test("a tape or a dashed line has the same parts at any length, so there is nothing to count", () => {
  const parts = (inches) => {
    const lines = [{ ...tape(inches), style: "dashed" }];
    const { strokes, under, over } = sketchStage(
      { ...stage, terrain: [], tapes: [tape(inches)], lines },
      OVER,
    );
    return [strokes.length, under.length, over.length];
  };
  expect(parts(30)).toEqual(parts(4));
});

test("a tape is not there before its time, and runs out during it", () => {
  const timed = { ...stage, tapes: [tape(20, { start: 1, seconds: 1 })] };
  const tipAt = (seconds) => Math.max(...cornersOf(sketchStage(timed, seconds).over).map(({ x }) => x));
  expect(sketchStage(timed, 0.9).over).toEqual([]);
  expect(tipAt(1.2)).toBeGreaterThan(40);
  expect(tipAt(1.2)).toBeLessThan(tipAt(1.6));
  expect(tipAt(2)).toBeCloseTo(60);
});

test("a template is its true size, before and after it slides, and past the table's edge", () => {
  const [from, at] = [
    { x: 55, y: 30 },
    { x: 73, y: 10 },
  ];
  const templates = [{ id: "blast", at, diameter: 5, slide: { from, start: 1, seconds: 1 } }];
  for (const [seconds, centre, ground] of [
    [0.5, from, 2],
    [OVER, at, 0],
  ]) {
    const sheet = cornersOf(sketchStage({ ...stage, templates }, seconds).under);
    expect(Math.max(...sheet.map(({ x, y }) => Math.hypot(x - centre.x, y - centre.y)))).toBeCloseTo(2.5, 9);
    for (const { z } of sheet) expect(z - ground).toBeCloseTo(0.16);
  }
});

test("a line climbs a hill at its edge and comes down at the other", () => {
  const path = draped(
    [
      { x: 40, y: 30 },
      { x: 70, y: 30 },
    ],
    [stage.terrain[1]],
  );
  const rounded = path.map(({ x, z }) => `${x.toFixed(0)}@${(z - LIFT_INCHES).toFixed(0)}`);
  expect(rounded).toEqual(["40@0", "48@0", "48@2", "62@2", "62@0", "70@0"]);
});
