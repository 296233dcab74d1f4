import { expect, test } from "vitest";
import { clubRoom, FLOOR_INCHES } from "../../../src/scene/room/club-room";
import { parts, pointsOf } from "../scenery/sculpted-parts";

test.each([
  [12, 12],
  [72, 48],
  [12, 240],
  [240, 240],
])("a %i by %i table stands on the floor, with nothing over its playing surface", (width, depth) => {
  const { middle, walls } = clubRoom({ width, depth }, parts);
  const outside = ({ x, y }) => Math.max(-x, x - width, -y, y - depth);
  const points = pointsOf(middle);
  const rim = points.filter(({ z }) => z >= 0).map(outside);
  expect(Math.min(...rim)).toBeCloseTo(0);
  expect(Math.max(...rim)).toBeCloseTo(1.6);
  expect(Math.min(...points.map(({ z }) => z))).toBeCloseTo(-FLOOR_INCHES, 1);
  for (const wall of walls) expect(Math.min(...pointsOf(wall).map(outside))).toBeGreaterThan(48);
});
