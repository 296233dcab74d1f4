import fc from "fast-check";
import { expect, test } from "vitest";
import { perspectiveOf } from "../../src/table/perspective";
import { doubtOf, measureOn } from "../../src/table/photograph";
import { distanceBetween } from "../../src/table/plane";
import { cameraAt, SIZE } from "../modes/photo/camera";

const between = (min, max) => fc.double({ min, max, noNaN: true });
const point = fc.record({ x: between(0, 72), y: between(0, 48) });
const eye = fc.record({ x: between(0, 72), y: between(-60, -15), z: between(20, 60) });

test("four corners place every point where a camera does, both ways", () => {
  fc.assert(
    fc.property(eye, point, (from, at) => {
      const { photo, pixelOf } = cameraAt(from);
      const { toPicture, toTable } = perspectiveOf(photo.corners, SIZE);
      expect(distanceBetween(toPicture(at), pixelOf(at))).toBeLessThan(1e-6);
      expect(distanceBetween(toTable(pixelOf(at)), at)).toBeLessThan(1e-6);
    }),
  );
});

const { photo, pixelOf } = cameraAt({ x: 36, y: -45, z: 30 });

test("the sky is off the table, and a tape stops short of the camera", () => {
  expect(measureOn(photo, [pixelOf({ x: 9, y: 9 }), { x: 1000, y: -5000 }]).refusal).toBe("off-table");
  const { inFront } = perspectiveOf(photo.corners, SIZE);
  const [from, to] = inFront({ x: 36, y: 10 }, { x: 36, y: -500 });
  expect(from).toEqual({ x: 36, y: 10 });
  // The camera's own plane meets the table 30 × 30 / 69 inches behind its feet.
  expect(Math.abs(to.y + 45 + 900 / 69)).toBeLessThan(2);
  expect(inFront({ x: 0, y: -400 }, { x: 0, y: -500 })).toBeNull();
});

test("from straight above, the doubt is what the marks' slips add up to", () => {
  const corners = [
    [0, 480],
    [720, 480],
    [720, 0],
    [0, 0],
  ].map(([x, y]) => ({ x, y }));
  // Along the near edge, each end and each near corner slips by 0.2″: twice the root of four squares.
  expect(doubtOf({ size: SIZE, corners }, [corners[0], corners[1]])).toBeCloseTo(0.8, 1);
});
