import fc from "fast-check";
import { expect, test } from "vitest";
import { charge } from "../../../../src/systems/fantasy/rules/charge";
import { baseFootprint } from "../../../../src/table/base";
import { nearestInches } from "../../../../src/table/coverage";
import { along, turned } from "../../../../src/table/plane";
import { miniatureOf } from "../../../../src/table/table";

const SQUARE = { shape: "rectangle", width: 25.4, depth: 25.4 };
const model = (x, y, rotation = 0, base = SQUARE) => miniatureOf({ figure: "orc", x, y, rotation, base });
/** Four inches wide, with its front edge along y = 0. */
const CHARGERS = [-1.5, -0.5, 0.5, 1.5].map((x) => model(x, -0.5));

const inches = (min, max) => fc.integer({ min: min * 100, max: max * 100 }).map((value) => value / 100);
const targets = fc
  .tuple(
    inches(-12, 12),
    inches(3, 16),
    inches(0, 360),
    fc.constantFrom(SQUARE, { shape: "round", width: 40 }, { shape: "oval", width: 60, depth: 105 }),
  )
  .map((given) => model(...given));

test("a charge of exactly the reach succeeds, and a hair more does not", () => {
  expect(charge(CHARGERS, [model(0, 8.5)], 4)).toMatchObject({ reaches: true, wheel: null });
  expect(charge(CHARGERS, [model(0, 8.500001)], 4).reaches).toBe(false);
});

test("the arc's own edge is in it, and a unit alongside or behind is not", () => {
  expect(charge(CHARGERS, [model(7.5, 4.5)], 4).refused).toBeUndefined();
  for (const [x, y] of [
    [7.51, 4.5],
    [2.5, -0.5],
    [0, -4],
  ])
    expect(charge(CHARGERS, [model(x, y)], 4)).toEqual({ refused: "unseen" });
});

test("no point of the target is cheaper, and the wheel and the move bring the chargers into contact", () => {
  fc.assert(
    fc.property(targets, (target) => {
      const found = charge(CHARGERS, [target], 4);
      fc.pre(!found.refused);
      const base = baseFootprint(target);
      for (let x = -2.2; x < 2.2; x += 0.1) {
        for (let y = -2.2; y < 2.2; y += 0.1) {
          const point = { x: target.x + x, y: target.y + y };
          if (nearestInches(base, point) > 0) continue;
          const aside = Math.max(0, Math.abs(point.x) - 2);
          const cost = 4 * Math.atan(aside / point.y) + Math.hypot(aside, point.y);
          if (cost < found.distance - 1e-9) throw new Error(`${cost} beats ${found.distance}`);
        }
      }
      expect((found.wheel?.inches ?? 0) + found.move.inches).toBeCloseTo(found.distance, 6);
      expect(nearestInches(base, found.move.to)).toBeCloseTo(0, 6);
      const gaps = found.inContact.map((at) =>
        nearestInches(baseFootprint({ ...at, base: SQUARE }), found.move.to),
      );
      expect(Math.min(...gaps)).toBeCloseTo(0, 6);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test("turning both units changes nothing", () => {
  fc.assert(
    fc.property(targets, inches(0, 360), (target, degrees) => {
      const spun = (each) => ({
        ...each,
        ...along({ x: 30, y: 20 }, turned(each, degrees), 1),
        rotation: each.rotation + degrees,
      });
      const [before, after] = [charge(CHARGERS, [target], 4), charge(CHARGERS.map(spun), [spun(target)], 4)];
      expect(after.distance ?? -1).toBeCloseTo(before.distance ?? -1, 8);
    }),
    { seed: 1 },
  );
});
