import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { UNITS } from "../../src/kit/lengths";
import { CENTIMETRES, INCHES } from "../../src/table/lengths";

const figure = (text) => Number.parseFloat(text ?? "0");
const inches = fc.double({ min: 0.1, max: 200, noNaN: true });
const either = fc.constantFrom(INCHES, CENTIMETRES);

test("a bare number is in the player's unit, and one that names a unit is in that", () => {
  expect(CENTIMETRES.read("61").inches).toBeCloseTo(24.016, 3);
  expect(CENTIMETRES.read("60,5").inches).toBeCloseTo(23.819, 3);
  expect([CENTIMETRES.read('24"').inches, INCHES.read("24").inches]).toEqual([24, 24]);
  expect(CENTIMETRES.distance(CENTIMETRES.read("60").inches)).toBe("60.0\u00a0cm");
});

test("a size in centimetres has one decimal, and a limit has two", () => {
  expect([1.5, 4, 30 / 2.54].map(CENTIMETRES.size)).toEqual(["3.8\u00a0cm", "10.2\u00a0cm", "30\u00a0cm"]);
  expect([CENTIMETRES.exact(12), INCHES.size(1.25), INCHES.exact(12)]).toEqual([
    "30.48\u00a0cm",
    "1.25″",
    "12″",
  ]);
});

test("24 1/4 at 30″ is 5.7″ short, as its figures have it", () => {
  expect(INCHES.compared(24.25, 30)).toEqual({ one: "24.3″", other: "30.0″", gap: "5.7″" });
});

test("a base at 24.04″ is not shown within a reach of 24″", () => {
  expect(INCHES.compared(24, 24.04, 0)).toEqual({ one: "24.00″", other: "24.04″", gap: "0.04″" });
});

test("the figures shown add up, and agree with the verdict", () => {
  const offsets = fc.integer({ min: -20_000, max: 20_000 }).map((offset) => offset / 10_000);
  fc.assert(
    fc.property(either, inches, offsets, fc.constantFrom(0, 1, 1.5), (lengths, one, offset, margin) => {
      const shown = lengths.compared(one + 2, one + 2 + offset, margin);
      expect(Math.abs(figure(shown.one) - figure(shown.other))).toBeCloseTo(figure(shown.gap), 9);
      expect(figure(shown.gap) <= margin * lengths.perInch + 1e-9).toBe(Math.abs(offset) <= margin);
    }),
  );
});

test("version 1 of the setting opens", () => {
  const stored = JSON.parse(readFileSync(new URL("../frozen/units-1.json", import.meta.url), "utf8"));
  expect(UNITS.format.read(stored).value).toEqual({ name: "centimetres" });
});
