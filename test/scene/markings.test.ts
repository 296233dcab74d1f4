import { expect, test } from "vitest";
import { ballAt, sketchCannonballs } from "../../src/scene/markings/cannonballs";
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

test("a bare tape is level and runs exactly from its start to its end, over a hill", () => {
  const blade = cornersOf(sketchStage({ ...stage, tapes: [{ ...tape(27.3), bare: true }] }, OVER).over);
  expect(Math.min(...blade.map(({ x }) => x))).toBeCloseTo(40, 9);
  expect(Math.max(...blade.map(({ x }) => x))).toBeCloseTo(67.3, 9);
  expect(new Set(blade.map(({ z }) => z)).size).toBe(1);
});

test("a tape or a dashed line has the same parts at any length, so there is nothing to count", () => {
  const parts = (inches) => {
    const lines = [{ ...tape(inches), style: "dashed" }];
    const { strokes, under, over, solid } = sketchStage(
      { ...stage, terrain: [], tapes: [tape(inches)], lines },
      OVER,
    );
    return [strokes.length, under.length, over.length, solid.length];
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

test.each([0.5, 27.3])("the case and the hook of a tape of %d inches lie within its length", (inches) => {
  const xs = cornersOf(sketchStage({ ...stage, tapes: [tape(inches)] }, OVER).solid).map(({ x }) => x);
  expect(Math.min(...xs)).toBeCloseTo(40, 9);
  expect(Math.max(...xs)).toBeCloseTo(40 + inches, 9);
});

test("a tape that asks for marks has one every so many inches", () => {
  const strokesAt = (marksEvery) =>
    sketchStage({ ...stage, tapes: [{ ...tape(27.3), marksEvery }] }, OVER).strokes.filter(
      (_, index) => index % 13 === 0,
    );
  expect(strokesAt(6).filter((x) => !strokesAt(undefined).includes(x))).toEqual([46, 52, 58, 64]);
});

test("a covered base is tinted within its outline: plain if whole, and striped if partial", () => {
  const tint = (kind) =>
    sketchStage({ ...stage, marks: [{ id: "m", kind, model: { unit: 0, model: 0 } }] }, OVER).onBases;
  const reds = (kind) => new Set(tint(kind).filter((_, index) => index % 7 === 3));
  expect([reds("whole").size, reds("partial").size]).toEqual([1, 2]);
  for (const { x, y } of cornersOf([...tint("whole"), ...tint("partial")]))
    expect(Math.hypot(x - 36, y - 5)).toBeLessThan(12.5 / 25.4 + 1e-9);
});

test("a cannonball strikes half way through its timing, hops, and rests at the end of its furrow", () => {
  const shot = {
    id: "ball",
    from: { x: 10, y: 5, z: 0.7 },
    strike: { x: 10, y: 25 },
    rest: { x: 10, y: 33 },
  };
  expect([0, 0.5, 1].map((progress) => ballAt(shot, progress, []))).toEqual([
    shot.from,
    { ...shot.strike, z: 0 },
    { ...shot.rest, z: 0 },
  ]);
  expect(ballAt(shot, 0.6, []).z).toBeGreaterThan(0.5);
  const furrowAt = (seconds) =>
    cornersOf(
      sketchCannonballs({ ...stage, cannonballs: [{ ...shot, timing: { start: 0, seconds: 2 } }] }, seconds)
        .under,
    );
  expect(furrowAt(0.9)).toEqual([]);
  expect(Math.max(...furrowAt(OVER).map(({ y }) => y))).toBeCloseTo(33);
  expect(ballAt({ ...shot, rest: shot.strike }, 0.8, [])).toEqual({ ...shot.strike, z: 0 });
});
