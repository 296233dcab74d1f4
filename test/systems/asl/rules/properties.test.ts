import fc from "fast-check";
import { expect, test } from "vitest";
import { everyRoll } from "../../../../src/chance/dice";
import { chanceFrom, seeded } from "../../../../src/chance/random";
import { rollerOf } from "../../../../src/chance/rolls";
import { aimAt, coverIn, fireShot } from "../../../../src/systems/asl/rules/attack";
import { facingOf, rotationOf, turnToward } from "../../../../src/systems/asl/rules/covered-arc";
import { MORTAR_IDS, VEHICLE_STATES } from "../../../../src/systems/asl/rules/facts";
import { chanceOfSelection, fateOf, unitOdds } from "../../../../src/systems/asl/rules/odds";
import { randomSelection } from "../../../../src/systems/asl/rules/rolls";
import { sightBetween } from "../../../../src/systems/asl/rules/sight";
import { hexCentre } from "../../../../src/table/hexes";
import { rotationFacing } from "../../../../src/table/plane";
import { firingOf, groundOf, unitOf } from "../../../cases/asl-given";

const between = (min, max) => fc.integer({ min, max });
const hexes = fc.tuple(between(-7, 7), between(-7, 7));
const firings = fc
  .record({
    mortar: fc.constantFrom(...MORTAR_IDS),
    firer: fc.constantFrom("crew", "squad", "loneSmc"),
    spotted: fc.boolean(),
    pinned: fc.boolean(),
    turn: between(0, 1),
  })
  .map(firingOf);
const infantry = fc.record({
  kind: fc.constantFrom("squad", "halfSquad", "crew"),
  status: fc.constantFrom("goodOrder", "pinned", "broken"),
  morale: between(6, 8),
  concealed: fc.boolean(),
  foxhole: fc.boolean(),
});
const vehicles = fc.record({
  kind: fc.constantFrom("afv", "unarmored"),
  status: fc.constantFrom("ok", "immobilized", "shocked"),
  openTopped: fc.boolean(),
});
const targets = fc.record({
  hex: fc.constant("A"),
  range: between(1, 60),
  hindrance: between(0, 3),
  terrain: fc.constantFrom("open", "woods", "stoneBuilding"),
  wall: fc.boolean(),
  units: fc
    .tuple(fc.array(vehicles, { maxLength: 1 }), fc.array(infantry, { minLength: 1, maxLength: 3 }))
    .map((units) => units.flat().map(unitOf)),
});
const total = (chances) => [...chances].reduce((sum, chance) => sum + chance, 0);

test("no shot makes a unit better, or changes one that it misses", () => {
  const order = [...VEHICLE_STATES, "goodOrder", "pinned", "broken", "eliminated"];
  fc.assert(
    fc.property(firings, targets, fc.nat(), (firing, target, seed) => {
      const outcome = fireShot({ firing, target, acquisition: null }, rollerOf(chanceFrom(seeded(seed))));
      for (const [at, before] of target.units.entries()) {
        const after = outcome.units[at];
        expect(order.indexOf(after.status)).toBeGreaterThanOrEqual(order.indexOf(before.status));
        if (outcome.hits[at] === "miss") expect(after).toBe(before);
        if (outcome.hits[at] === "critical") expect(outcome.roll.original).toBe(2);
      }
    }),
    { numRuns: 500 },
  );
});

test("each unit's odds add up to 1", () => {
  fc.assert(
    fc.property(firings, targets, (firing, target) => {
      for (const { hits, results, fates } of unitOdds(
        target.units,
        firing,
        aimAt(target, null),
        coverIn(target),
      )) {
        expect(total(hits.values())).toBeCloseTo(1, 9);
        expect(total(fates.values())).toBeCloseTo(1, 9);
        expect(total(results.values())).toBeCloseTo(1 - (hits.get("miss") ?? 0), 9);
      }
    }),
    { numRuns: 40 },
  );
});

test.each([
  ["a tank beside a squad", "british-76", { kind: "afv" }],
  [
    "a broken half-squad that shares casualties with a squad",
    "german-50",
    { kind: "halfSquad", status: "broken" },
  ],
])(
  "the odds for %s are those of playing out every roll",
  (_, mortar, given) => {
    const firing = firingOf({ mortar, spotted: true });
    const units = [unitOf(given), { ...unitOf(), name: "the other" }];
    // So long a shot that few rolls go on to an effect, which keeps the count small.
    const target = { hex: [0, 0], range: 10, hindrance: 2, terrain: "open", wall: false, units };
    const counted = new Map();
    const played = everyRoll((dice) => {
      // The other unit's check cannot change this one's fate.
      const roll = (wanted) => (wanted.name.endsWith("the other") ? [1, 1] : rollerOf(dice)(wanted));
      return fateOf(units[0], fireShot({ firing, target, acquisition: null }, roll).units[0]);
    });
    for (const { result, chance } of played) counted.set(result, (counted.get(result) ?? 0) + chance);
    const [{ fates }] = unitOdds(units, firing, aimAt(target, null), coverIn(target));
    expect(counted.size).toBeGreaterThan(1);
    for (const [fate, chance] of counted) expect(fates.get(fate), fate).toBeCloseTo(chance, 9);
  },
  60_000,
);

test("the chance of Random Selection is that of counting its dice", () => {
  for (const candidates of [1, 2, 3, 4]) {
    for (const places of [1, 2, 3]) {
      const names = Array(candidates).fill("");
      const firsts = everyRoll((dice) => randomSelection(rollerOf(dice), names, places).chosen[0]);
      const counted = total(firsts.map(({ result, chance }) => (result ? chance : 0)));
      expect(chanceOfSelection(candidates, places)).toBeCloseTo(counted, 12);
    }
  }
});

test("a line of sight is blocked from both ends or from neither", () => {
  fc.assert(
    fc.property(hexes, hexes, fc.array(hexes, { maxLength: 40 }), (from, to, woods) => {
      const ground = groundOf({ terrain: { woods } });
      expect(sightBetween(ground, from, to).blocked).toBe(sightBetween(ground, to, from).blocked);
    }),
  );
});

test("a Gun that has turned to a hex, or is set up facing it, need not turn again", () => {
  const grid = { hexSize: 4, size: { width: 72, depth: 48 } };
  fc.assert(
    fc.property(hexes, hexes, between(0, 5), (from, to, facing) => {
      expect(turnToward(turnToward(facing, from, to).facing, from, to).steps).toBe(0);
      const setUp = facingOf(rotationFacing(hexCentre(grid, from), hexCentre(grid, to)));
      expect(turnToward(setUp, from, to).steps).toBe(0);
      expect(facingOf(rotationOf(facing))).toBe(facing);
    }),
  );
});
