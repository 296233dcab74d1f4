import fc from "fast-check";
import { expect, test } from "vitest";
import { coverageOf, furthestInches, nearestInches } from "../../src/table/coverage";
import { contains, edgeToward } from "../../src/table/footprint";
import { along, distanceBetween, turned } from "../../src/table/plane";

const hundredths = (min, max) => fc.integer({ min: min * 100, max: max * 100 }).map((value) => value / 100);
const base = fc.record({
  shape: fc.constantFrom("oval", "rectangle"),
  x: fc.constant(0),
  y: fc.constant(0),
  rotation: fc.oneof(fc.constant(0), hundredths(0, 360)),
  width: hundredths(0.5, 5),
  depth: hundredths(0.5, 5),
});
const point = fc.record({
  x: fc.oneof(fc.constant(0), hundredths(-6, 6)),
  y: fc.oneof(fc.constant(0), hundredths(-6, 6)),
});

test("the nearest and furthest parts of a base agree with a walk round its outline", () => {
  fc.assert(
    fc.property(base, point, (footprint, from) => {
      const gaps = Array.from({ length: 3600 }, (_, step) => {
        const direction = turned({ x: 1, y: 0 }, step / 10);
        return distanceBetween(from, along(footprint, direction, edgeToward(footprint, direction)));
      });
      expect(Math.abs(furthestInches(footprint, from) - Math.max(...gaps))).toBeLessThan(0.03);
      expect(
        Math.abs(nearestInches(footprint, from) - (contains(footprint, from) ? 0 : Math.min(...gaps))),
      ).toBeLessThan(0.03);
    }),
    { numRuns: 200 },
  );
});

test.each(["oval", "rectangle"])(
  "a turned %s that only touches the rim is clear, and a hair closer is partial",
  (shape) => {
    const at = (x) =>
      coverageOf({ x: 0, y: 0, diameter: 3 }, { shape, x, y: 0, rotation: 90, width: 2, depth: 1 });
    expect([at(2), at(2 - 1e-7)]).toEqual(["clear", "partial"]);
  },
);

test("an oval whose ends lie on the rim is whole", () => {
  const oval = { shape: "oval", x: 5, y: 5, rotation: 33, width: 3, depth: 1 };
  expect(coverageOf({ x: 5, y: 5, diameter: 3 }, oval)).toBe("whole");
  expect(coverageOf({ x: 5, y: 5, diameter: 3 - 1e-7 }, oval)).toBe("partial");
});
