import { expect, test } from "vitest";
import { peakOf } from "../../../../src/activity/forecaster";
import { everyRoll } from "../../../../src/chance/dice";
import { chanceFrom, seeded } from "../../../../src/chance/random";
import gunnery from "../../../../src/systems/cards/gunnery";
import { removes } from "../../../../src/systems/cards/rules/damage";
import { OUR_DECK } from "../../../../src/systems/cards/rules/deck";
import { drawsOf } from "../../../../src/systems/cards/rules/draws";
import { lossCurve } from "../../../../src/systems/cards/rules/loss-curve";
import { oddsOf } from "../../../../src/systems/cards/rules/odds";
import { cardsIn, fullPile } from "../../../../src/systems/cards/rules/pile";
import { damage, fire } from "../../../../src/systems/cards/rules/shot";
import { caseShot } from "../../../cases/card-cases";

const FULL = fullPile(OUR_DECK);
const firer = { x: 10, y: 5.5, base: { shape: "round", width: 25.4 } };
const squad = [0, 1, 2, 3, 4, 5].map((at) => ({ x: 10 + (at % 3) * 1.2, y: 30 + Math.floor(at / 3) * 1.3 }));
const tank = { x: 10, y: 30, body: "armoured", armour: 7 };
const crater = { kind: "crater", x: 11.2, y: 30, width: 2, depth: 2, height: 0.2 };
const odds = (given, pile = FULL) => {
  const { field, order } = caseShot({ firer, models: squad, ...given });
  return oddsOf(field, order, drawsOf(OUR_DECK, pile));
};

test("only the cards left in the deck count", () => {
  const far = FULL.filter((index) => OUR_DECK.cards[index].inches === 4);
  const lone = { weapon: "Mortar", models: [squad[0]], guess: 24 };
  expect(odds(lone, far).touchesTarget).toBe(0);
  expect(odds(lone, [0, ...far]).touchesTarget).toBeCloseTo(1 / 9);
  expect(odds(lone, [0, ...far]).landings).toHaveLength(9);
});

test("a tank gun's AP destroys a tank on a hit and a 4 or more", () => {
  const { touchesTarget, removesTarget } = odds({
    weapon: "Tank gun",
    mode: "direct",
    ammunition: "ap",
    models: [tank],
  });
  expect(touchesTarget).toBeCloseTo(1 / 2);
  expect(removesTarget).toBeCloseTo(1 / 4);
});

test("a machine gun's four dice give a binomial spread", () => {
  const { spread } = odds({ weapon: "Machine gun", mode: "direct" }).losses.red;
  expect(spread.map((chance) => Math.round(chance * 16))).toEqual([1, 4, 6, 4, 1]);
});

test("a target out of reach is safe", () => {
  expect(odds({ weapon: "Pistol", mode: "direct" })).toMatchObject({
    touchesTarget: 0,
    losses: { red: { mean: 0 } },
  });
});

test("each point of the curve is the odds of that guess", () => {
  const { field, order } = caseShot({ firer, models: squad, weapon: "Mortar", guess: 20 });
  const curve = lossCurve(field, order, drawsOf(OUR_DECK, FULL)).points;
  expect(curve[0].guess).toBe(4);
  expect(Math.max(...curve.map(({ red }) => red))).toBeGreaterThan(2);
  for (const { guess, red, blue } of curve) {
    const { losses } = odds({ weapon: "Mortar", guess });
    expect([red, blue]).toEqual([losses.red.mean, losses.blue.mean]);
  }
});

test("no guess in tenths of an inch beats the curve's peak", () => {
  const { field, order } = caseShot({ firer, models: squad, weapon: "Mortar", guess: 20 });
  const curve = lossCurve(field, order, drawsOf(OUR_DECK, FULL));
  const losses = Array.from(
    { length: 200 },
    (_, at) => odds({ weapon: "Mortar", guess: (150 + at) / 10 }).losses.red.mean,
  );
  expect(peakOf(curve, ({ red }) => red).red).toBeCloseTo(Math.max(...losses), 9);
});

test("a flat peak is given at its middle, and a side that loses nothing has none", () => {
  const points = [0, 2, 2, 2, 1, 2].map((red, guess) => ({ guess, red, blue: 0 }));
  expect(peakOf({ points }, ({ red }) => red).guess).toBe(2);
  expect(peakOf({ points }, ({ blue }) => blue)).toBeUndefined();
  expect(peakOf({ points }, ({ red }) => red / 1000)).toBeUndefined();
});

test.each([
  { weapon: "Mortar", guess: 25, terrain: [crater] },
  { weapon: "Siege mortar", guess: 21.5 },
  { weapon: "Tank gun", mode: "direct", skill: 3, terrain: [crater] },
  { weapon: "Tank hunter", mode: "direct", skill: 5, models: [tank] },
  { weapon: "Machine gun", mode: "direct", models: squad.slice(0, 3), terrain: [crater] },
])("4,000 real shots from a part-used deck agree with the odds: $weapon", (given) => {
  const shots = 4000;
  const pile = FULL.filter((index) => index % 3 !== 0);
  const chance = chanceFrom(seeded(given.weapon));
  const { field, order } = caseShot({ firer, models: squad, ...given });
  const draw = () => chance.pick(cardsIn(OUR_DECK, pile));
  const results = Array.from({ length: shots }, () => {
    const { harms } = damage(field, order, fire(field, order, chance), OUR_DECK.damageTable, chance, draw);
    return {
      touched: harms.some(({ model }) => model === order.target),
      lost: harms.filter(({ effect }) => removes(effect)).length,
    };
  });
  const agrees = (happened, exact) => {
    const fourErrors = 4 * Math.sqrt(Math.abs(exact * (1 - exact)) / shots) + 1e-9;
    expect(Math.abs(results.filter(happened).length / shots - exact)).toBeLessThan(fourErrors);
  };
  const { touchesTarget, losses } = odds(given, pile);
  agrees(({ touched }) => touched, touchesTarget);
  for (let count = 0; count <= squad.length; count += 1)
    agrees(({ lost }) => lost === count, losses.red.spread[count] ?? 0);
});

test("a Nebelwerfer's three cards touch a lone man unless all three stray", () => {
  const far = FULL.filter((index) => OUR_DECK.cards[index].inches === 4);
  const { touchesTarget } = odds({ weapon: "Nebelwerfer", models: [squad[0]], guess: 24 }, [0, 1, ...far]);
  expect(touchesTarget).toBeCloseTo(1 - (8 / 10) * (7 / 9) * (6 / 8), 12);
});

test.each([
  { mode: "indirect", shots: 3, left: 5 },
  { mode: "indirect", shots: 3, left: 1 },
  { mode: "direct", shots: 3, left: 4 },
  { mode: "direct", shots: 3, left: 2 },
])("a salvo's odds are those of every way that it can fall: %j", ({ mode, shots, left }) => {
  const deck = { ...OUR_DECK, cards: [0, 4, 13, 29, 35, 35].map((index) => OUR_DECK.cards[index]) };
  const pile = fullPile(deck).slice(-left);
  const shot = caseShot({ firer, models: squad, terrain: [crater], weapon: "Field gun", mode, guess: 22 });
  const order = { ...shot.order, weapon: { ...shot.order.weapon, shots, blast: 2, power: 0 } };
  const situation = { field: { ...shot.field, deck }, order, pile };
  const ways = everyRoll((dice) => {
    // A die's six faces come to a hit or a miss.
    const roll = (wanted) => [
      wanted.left ? wanted.left[dice.roll(wanted.left.length) - 1] : 3 * dice.roll(2),
    ];
    return gunnery.resolve(situation, gunnery.fire(situation, roll), roll);
  });
  const mean = (of) =>
    expect.closeTo(
      ways.reduce((sum, { result, chance }) => sum + chance * Number(of(result)), 0),
      9,
    );
  expect(oddsOf(shot.field, order, drawsOf(deck, pile))).toMatchObject({
    touchesTarget: mean(({ caught }) => caught.some(({ model }) => model === order.target)),
    removesTarget: mean(({ fates }) => Boolean(fates["1:0"]?.removed)),
    losses: {
      red: { mean: mean(({ fates }) => Object.values(fates).filter(({ removed }) => removed).length) },
    },
  });
});
