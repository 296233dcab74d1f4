import fc from "fast-check";
import { expect, test } from "vitest";
import { gapsFor, gapThatHolds, hitsAt } from "../../../../src/modes/table/play/checker/gaps";
import { basesOf, coverageAt, worstCase } from "../../../../src/modes/table/play/checker/worst-case";
import { CENTIMETRES, INCHES } from "../../../../src/table/lengths";

const square = (width) => ({ shape: "rectangle", width, depth: width });
const REGIMENT = { files: 5, ranks: 5, base: square(20), gap: 0, diameter: 3 };

function countsAt(bases, at, diameter) {
  const coverage = coverageAt(bases, at, diameter);
  const [whole, partial] = ["whole", "partial"].map(
    (under) => coverage.filter((one) => one === under).length,
  );
  return { touched: whole + partial, hits: whole + partial / 2, whole };
}

test("a 3″ template on 5 × 5 bases of 20 mm touches 23", () => {
  expect(worstCase(REGIMENT).touched.most).toBe(23);
});

test("bases that fit the template exactly are whole", () => {
  expect(worstCase({ ...REGIMENT, base: { shape: "round", width: 25.4 } }).whole.most).toBe(5);
  // A block of 3″ by 4″ has a diagonal of 5″.
  expect(worstCase({ ...REGIMENT, files: 3, ranks: 4, base: square(25.4), diameter: 5 }).whole.most).toBe(12);
});

test("each answer is true where it is drawn, and no place anywhere on the block beats it", () => {
  const mm = fc.constantFrom(20, 25, 25.4, 32, 40, 50);
  const block = fc.record({
    files: fc.integer({ min: 1, max: 7 }),
    ranks: fc.integer({ min: 1, max: 5 }),
    base: fc.oneof(
      fc.record({ shape: fc.constant("round"), width: mm }),
      fc.record({ shape: fc.constantFrom("rectangle", "oval"), width: mm, depth: mm }),
    ),
    gap: fc.constantFrom(0, 0.1, 0.5, 1, 2),
    diameter: fc.constantFrom(1, 2, 3, 5),
  });
  fc.assert(
    fc.property(block, (block) => {
      const [worst, bases] = [worstCase(block), basesOf(block)];
      const corner = bases.at(-1);
      const tried = Array.from({ length: 1600 }, (_, index) => {
        const at = { x: ((index % 40) / 20 - 1) * (corner.x + 1), y: (index / 800 - 1) * (corner.y + 1) };
        return countsAt(bases, at, block.diameter);
      });
      for (const [measure, { most, at }] of Object.entries(worst)) {
        expect(countsAt(bases, at, block.diameter)[measure]).toBe(most);
        expect(Math.max(...tried.map((counts) => counts[measure]))).toBeLessThanOrEqual(most);
      }
    }),
    { numRuns: 25 },
  );
});

test("the chart's gaps are round in either unit, and end where one base is caught", () => {
  expect(gapsFor(3, INCHES).map(INCHES.figure).slice(0, 3)).toEqual(["0", "0.1", "0.2"]);
  expect(gapsFor(3, CENTIMETRES).map(CENTIMETRES.figure).slice(0, 3)).toEqual(["0", "0.25", "0.5"]);
  const points = gapsFor(3, INCHES).map((gap) => hitsAt(REGIMENT, gap));
  expect(points.at(-1)).toEqual({ gap: 3, hits: 1 });
  const enough = gapThatHolds(points, 4);
  expect(enough.hits).toBeLessThanOrEqual(4);
  expect(points[points.indexOf(enough) - 1].hits).toBeGreaterThan(4);
});
