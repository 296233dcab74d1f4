import fc from "fast-check";
import { expect, test } from "vitest";
import { threadBetween } from "../../src/table/hex-thread";
import * as hexes from "../../src/table/hexes";

const grid = { hexSize: 2, size: { width: 72, depth: 48 } } as const;
const hex = fc.tuple(fc.integer({ min: -9, max: 9 }), fc.integer({ min: -9, max: 9 }));
const keys = (list) => list.map(hexes.hexKey).sort();

test("hex [0, 0] is on the far left corner, and r grows toward the player", () => {
  expect(hexes.hexCentre(grid, [0, 0])).toEqual({ x: 0, y: 48 });
  expect(hexes.hexCentre(grid, [0, 10])).toEqual({ x: 0, y: 28 });
});

test("every point of the table is in a listed hex, whose label reads back", () => {
  const listed = new Set(keys(hexes.hexesOnTable(grid)));
  const coordinate = (max) => fc.double({ min: 0, max, noNaN: true });
  fc.assert(
    fc.property(coordinate(72), coordinate(48), (x, y) => {
      const found = hexes.hexAt(grid, { x, y });
      expect(listed).toContain(hexes.hexKey(found));
      expect(hexes.parseHexLabel(hexes.hexLabel(found).toLowerCase())).toEqual(found);
    }),
  );
});

test("a thread along a hexside grazes the hex on each side", () => {
  expect(threadBetween([0, 0], [1, 1])).toEqual({ crossed: [], grazed: [{ left: [1, 0], right: [0, 1] }] });
});

test("a thread meets the hexes that a fine walk along it passes through", () => {
  fc.assert(
    fc.property(hex, hex, (from, to) => {
      const { crossed, grazed } = threadBetween(from, to);
      const [a, b] = [hexes.hexCentre(grid, from), hexes.hexCentre(grid, to)];
      const walked = new Set();
      for (let t = 0.000137; t < 1; t += 0.0005) {
        walked.add(
          hexes.hexKey(hexes.nearestHex(grid, { x: a.x + (b.x - a.x) * t, y: a.y + (b.y - a.y) * t })),
        );
      }
      for (const other of [from, to, ...grazed.flatMap(({ left, right }) => [left, right])]) {
        walked.delete(hexes.hexKey(other));
      }
      expect(keys(crossed)).toEqual([...walked].sort());
    }),
    { numRuns: 60 },
  );
});
