import fc from "fast-check";
import { expect, test } from "vitest";
import { FIGURE_NAMES } from "../../src/table/figures";
import { formationOf, formed, roomFor } from "../../src/table/formation";
import { distanceBetween } from "../../src/table/plane";

const figure = fc.constantFrom(...FIGURE_NAMES);
const place = fc.record({ x: fc.nat(72), y: fc.nat(48), rotation: fc.nat(359) });
const gap = fc.nat(20).map((tenths) => tenths / 10);

test("ranks and files are read back from where the models stand", () => {
  const files = fc.integer({ min: 1, max: 12 });
  fc.assert(
    fc.property(
      figure,
      place,
      files,
      fc.integer({ min: 1, max: 30 }),
      gap,
      (figure, at, files, behind, gap) => {
        const formation = { kind: "ranks", count: files + behind, files, gap };
        expect(formationOf({ models: formed([{ figure, ...at }], formation, at) })).toEqual(formation);
      },
    ),
  );
});

test("a skirmish group keeps its gap between every two bases", () => {
  fc.assert(
    fc.property(figure, place, fc.integer({ min: 2, max: 40 }), gap, (figure, at, count, gap) => {
      const models = formed([{ figure, ...at }], { kind: "skirmish", count, files: 1, gap }, at);
      const apart = models.flatMap((a, index) => models.slice(0, index).map((b) => distanceBetween(a, b)));
      expect(Math.min(...apart)).toBeGreaterThanOrEqual(roomFor(models).across + gap - 0.001);
    }),
  );
});
