import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { chanceFrom, seeded } from "../../../../src/chance/random";
import { rollerOf } from "../../../../src/chance/rolls";
import gunnery from "../../../../src/systems/fantasy/gunnery";
import forecaster from "../../../../src/systems/fantasy/play/forecaster";
import { OGRES, ORCS } from "../../../../src/systems/fantasy/play/muster";
import { WEAPON_NAMES } from "../../../../src/systems/fantasy/rules/facts";
import { ALONE, regiment, skirmishers } from "../../../../src/table/new-unit";
import { modelKey } from "../../../../src/table/table";
import { newPiece } from "../../../../src/table/terrain";
import { blue, gameOn, machine, red, situationOf, tableOf } from "../battle";

const DUEL = gameOn(tableOf([machine("Cannon"), red("Orc", "orc", [30, 36])]));

const battle = (weapon, turn = 20) => ({
  ...gameOn(
    tableOf(
      [
        machine(weapon),
        red("Orcs", "orc", [30, 30, 180 + turn], regiment(5, 4), ORCS),
        red("Ogres", "ogre", [31, 35], regiment(3, 1), { ...OGRES, ward: 5 }),
        blue("Scouts", "rifleman", [35, 26], skirmishers(5)),
      ],
      { terrain: [newPiece("building", 30, 40)] },
    ),
  ),
  fates: { "2:0": { woundsLost: 2 }, "1:3": { removed: true } },
});

test("hits in 36 on a 25 mm base, for each inch short of its centre", () => {
  const hits = Array.from(
    { length: 15 },
    (_, short) => forecaster.odds(situationOf(DUEL, 30 - short)).touchesTarget,
  );
  expect(hits.map((chance) => Number((36 * chance).toFixed(9)))).toEqual([
    0, 0, 6, 5, 11, 9, 15, 12, 18, 14, 20, 15, 15, 10, 10,
  ]);
});

describe.each(WEAPON_NAMES)("%s", (weapon) => {
  const guess = weapon.endsWith("annon") ? 16.3 : 24.6;

  test("real shots agree with the odds shown", () => {
    const situation = situationOf(battle(weapon), guess);
    const { field, order } = situation;
    const roll = rollerOf(chanceFrom(seeded(weapon)));
    const shots = Array.from({ length: 4000 }, () =>
      gunnery.resolve(situation, gunnery.fire(situation, roll), roll),
    );
    const agrees = (expected, measure) => {
      const values = shots.map((shot) => Number(measure(shot)));
      const mean = values.reduce((sum, value) => sum + value) / values.length;
      const variance = values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / values.length;
      expect(Math.abs(mean - expected)).toBeLessThanOrEqual(4 * Math.sqrt(variance / values.length) + 1e-3);
    };
    const lost = (side) => (shot) =>
      field.models.filter(
        (model) => model !== order.firer && model.side === side && shot.fates[modelKey(model.ref)]?.removed,
      ).length;
    const odds = forecaster.odds(situation);
    const shown = (name) => odds.figures.find((figure) => figure.name === name);
    expect(odds.losses.red.mean).toBeGreaterThan(0.5);
    agrees(shown("Hits target").chance, ({ hits }) => hits.some(({ model }) => model === order.target));
    agrees(
      shown("Removes target").chance,
      ({ fates }) => fates[modelKey(order.target.ref)]?.removed ?? false,
    );
    agrees(shown("Expected hits").mean, ({ hits }) => hits.length);
    agrees(shown("Expected wounds").mean, ({ hits }) => hits.reduce((sum, hit) => sum + hit.woundsLost, 0));
    for (const side of ["blue", "red"]) {
      agrees(odds.losses[side].mean, lost(side));
      for (const [count, chance] of odds.losses[side].spread.entries())
        agrees(chance, (shot) => lost(side)(shot) === count);
    }
  });

  test("the curve is the odds of each guess, and a spread is all the chance there is", () => {
    fc.assert(
      fc.property(
        fc.integer({ min: 0, max: 359 }),
        fc.double({ min: 0.2, max: 0.6, noNaN: true }),
        (turn, share) => {
          const game = battle(weapon, turn);
          const { points } = forecaster.curve(situationOf(game, 12));
          const point = points[Math.floor(share * points.length)];
          const { touchesTarget, losses, landings } = forecaster.odds(situationOf(game, point.guess));
          expect(point.hits.target).toBeCloseTo(touchesTarget, 9);
          expect(point.red).toBeCloseTo(losses.red.mean, 9);
          expect(point.blue).toBeCloseTo(losses.blue.mean, 9);
          expect(losses.red.spread.reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 9);
          expect(landings.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(5 / 6, 9);
        },
      ),
      { numRuns: 2, seed: 1 },
    );
  });

  test("for a perfect eye, no model and guess beats Best shot by more than 2%", () => {
    const game = gameOn(
      tableOf([
        machine(weapon),
        red("Orcs", "orc", [33, 30, 200], regiment(3, 3)),
        red("Ogre", "ogre", [20, 30]),
      ]),
    );
    const situation = situationOf(game, 12);
    const at = (target, guess) => ({ ...situation, order: { ...situation.order, target, guess } });
    const { target, guess } = forecaster.bestShot(situation, () => 0);
    const most = Math.max(
      ...situation.field.models
        .slice(1)
        .flatMap((model) => forecaster.curve(at(model, 12)).points.map(({ red }) => red)),
    );
    expect(gunnery.refusal(situation.field, at(target, guess).order)).toBeNull();
    expect(forecaster.odds(at(target, guess)).losses.red.mean).toBeGreaterThan(0.98 * most);
  }, 30_000);
});

test("a template set down freely has the odds of the guess that would put it there", () => {
  const game = gameOn(tableOf([machine("Stone thrower"), red("Orcs", "orc", [30, 36], regiment(5, 5))]));
  const free = forecaster.odds(situationOf(game, 1), { x: 30, y: 38 });
  expect(free.losses.red.mean).toBeCloseTo(1.324279835, 6);
});

test.each([
  [1, 9.9, 47],
  [2, 9.4, 43],
  [3, 9.3, 39],
])("a player who is out by %d″ does best to call %d″ short, and hits %d%", (error, short, percent) => {
  const { guess, hitsTarget } = forecaster.bestShot(situationOf(DUEL, 1), () => error);
  expect(30 - guess).toBeCloseTo(short, 6);
  expect(Math.round(100 * hitsTarget)).toBe(percent);
});

test("Best shot passes over what the crew cannot see, and aims at a monster that one ball cannot kill", () => {
  const units = [
    machine("Cannon"),
    red("Hidden", "orc", [30, 36], regiment(3, 5)),
    red("Giant", "ogre", [55, 25], ALONE, { wounds: 6 }),
  ];
  const best = (terrain, some = units) =>
    forecaster.bestShot(situationOf(gameOn(tableOf(some, { terrain })), 1), () => 2)?.target.ref.unit;
  expect(best([])).toBe(1);
  expect(best([newPiece("wood", 30, 22)])).toBe(2);
  expect(best([newPiece("wood", 30, 22)], units.slice(0, 2))).toBeUndefined();
});
