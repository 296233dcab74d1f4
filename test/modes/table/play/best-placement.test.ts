import fc from "fast-check";
import { expect, test } from "vitest";
import { findWeapon, lineOf } from "../../../../src/activity/order";
import { USUAL_SETTINGS } from "../../../../src/activity/shot/state";
import { bestShot, bestSpot } from "../../../../src/modes/table/play/preview/best-placement";
import { hopelessInRanks } from "../../../../src/modes/table/play/preview/like-places";
import gunnery from "../../../../src/systems/cards/gunnery";
import { refusalOf } from "../../../../src/systems/cards/rules/order";
import { OUR_WEAPONS } from "../../../../src/systems/cards/rules/weapons";
import { battlefieldOf } from "../../../../src/table/battlefield";
import { coverageOf } from "../../../../src/table/coverage";
import { pointAt } from "../../../../src/table/firing-line";
import { newUnit } from "../../../../src/table/new-unit";

const man = (x, y, more) => ({ figure: "rifleman", x, y, rotation: 0, ...more });
const unit = (side, models) => ({ name: side, side, skill: 4, models });
const fieldOf = (enemies, friends = [], terrain = []) =>
  battlefieldOf({
    name: "Test",
    size: { width: 24, depth: 24 },
    terrain,
    units: [unit("blue", [man(3, 2)]), unit("red", enemies), unit("blue", friends)],
  });
const orderOn = ({ models: [firer, target] }, weapon, mode = "indirect") => ({
  firer,
  target,
  weapon,
  mode,
  guess: weapon.minRange,
  ammunition: "blast",
  conventions: USUAL_SETTINGS,
});

/** Counted afresh here, so that the search is not its own judge. */
function score({ models }, { diameter, partialWorth }, { x, y }) {
  let sum = 0;
  for (const { side, footprint } of models) {
    const under = coverageOf({ x, y, diameter }, footprint);
    if (under !== "clear" && side === "blue") return -1;
    sum += { whole: 1, partial: partialWorth, clear: 0 }[under];
  }
  return sum;
}

const inches = fc.integer({ min: 1000, max: 1600 }).map((hundredths) => hundredths / 100);
const mm = fc.constantFrom(20, 25, 25.4, 32, 50, 60);
const base = fc.oneof(
  fc.record({ shape: fc.constant("round"), width: mm }),
  fc.record({ shape: fc.constantFrom("rectangle", "oval"), width: mm, depth: mm }),
);
const model = fc
  .tuple(inches, inches, fc.record({ base, rotation: fc.nat(359) }))
  .map((args) => man(...args));
const field = fc
  .tuple(fc.array(model, { minLength: 1, maxLength: 10 }), fc.array(model, { maxLength: 2 }))
  .map((sides) => fieldOf(...sides));
const goal = fc.record({
  diameter: fc.constantFrom(1, 2, 3, 5),
  partialWorth: fc.constantFrom(0, 0.5, 1),
  friends: fc.constant("blue"),
});
const GOAL = { diameter: 3, partialWorth: 0.5, friends: "blue" };

test("the best spot is at least as good as any on a grid of twentieths of an inch", {
  timeout: 60_000,
}, () => {
  fc.assert(
    fc.property(field, goal, (field, goal) => {
      const best = bestSpot(field, goal);
      let most = 0;
      for (let x = 130; x <= 390; x += 1)
        for (let y = 130; y <= 390; y += 1)
          most = Math.max(most, score(field, goal, { x: x / 20, y: y / 20 }));
      expect(best.place ? score(field, goal, best.place) : 0).toBe(best.score);
      expect(best.score).toBeGreaterThanOrEqual(most);
    }),
    { numRuns: 25 },
  );
});

test("the best shot is legal, and at least as good as any guess in fiftieths at any model", {
  timeout: 60_000,
}, () => {
  fc.assert(
    fc.property(field, goal, fc.integer({ min: 12, max: 24 }), (field, goal, maxRange) => {
      const order = orderOn(field, { ...findWeapon("Light mortar", OUR_WEAPONS), maxRange });
      const { place, score: claimed } = bestShot(gunnery, field, order, goal);
      const scoreOf = (target, guess) => score(field, goal, pointAt(lineOf({ ...order, target }), guess));
      let most = 0;
      for (const target of field.models.slice(1))
        for (let guess = 300; guess <= maxRange * 50; guess += 1)
          most = Math.max(most, scoreOf(target, guess / 50));
      expect(claimed).toBeGreaterThanOrEqual(most);
      expect(place ? scoreOf(place.target, place.guess) : 0).toBe(claimed);
      if (place) expect(refusalOf(field, { ...order, target: place.target, guess: place.guess })).toBeNull();
    }),
    { numRuns: 40 },
  );
});

test("a base as wide as the template is covered whole", () => {
  const lone = fieldOf([man(12.34, 13.57, { base: { shape: "round", width: 76.2 } })]);
  expect(bestSpot(lone, GOAL)).toMatchObject({ score: 1, place: { x: 12.34, y: 13.57 } });
});

test("there is no placement when a friend stands on the only enemy", () => {
  expect(bestSpot(fieldOf([man(12, 12)], [man(12, 12)]), GOAL)).toMatchObject({ place: null, score: 0 });
});

test("a lone model is best shot at with the true distance", () => {
  const lone = fieldOf([man(3, 20.5)]);
  expect(
    bestShot(gunnery, lone, orderOn(lone, findWeapon("Mortar", OUR_WEAPONS)), GOAL).place.guess,
  ).toBeCloseTo(18, 0);
});

test("direct fire passes over a better target that it cannot see", () => {
  const wall = { kind: "wall", x: 3, y: 10, rotation: 0, width: 5, depth: 1, height: 4 };
  const hidden = fieldOf([man(3, 20), man(4, 20), man(20, 5)], [], [wall]);
  const { place } = bestShot(
    gunnery,
    hidden,
    orderOn(hidden, findWeapon("Tank gun", OUR_WEAPONS), "direct"),
    GOAL,
  );
  expect(place).toMatchObject({ x: 20, y: 5, guess: null });
});

test("no place in a regiment is dropped that would beat the score, and many that would not are", () => {
  const regiments = fc.record({
    figure: fc.constantFrom("orc", "spearman", "rifleman", "knight"),
    rotation: fc.nat(359),
    gap: fc.constantFrom(0, 0.125, 0.5),
  });
  let dropped = 0;
  fc.assert(
    fc.property(regiments, goal, ({ figure, rotation, gap }, wanted) => {
      const formation = { kind: "ranks", count: 144, files: 12, gap };
      const field = fieldOf(newUnit(figure, "red", { x: 30, y: 30, rotation }, { formation }).models);
      const isHopeless = hopelessInRanks(field.models, wanted);
      for (let step = 0; step < 400; step += 1) {
        const centre = { x: 24 + ((step * 0.618) % 12), y: 24 + step * 0.03 };
        const region = { centre, reach: 0.01 };
        expect(isHopeless(region, score(field, wanted, centre) - 0.5)).toBe(false);
        dropped += Number(isHopeless(region, 100));
      }
    }),
    { numRuns: 20 },
  );
  expect(dropped).toBeGreaterThan(2000);
});
