import fc from "fast-check";
import { expect, test } from "vitest";
import { chanceFrom, seeded } from "../../../../src/chance/random";
import { rollerOf } from "../../../../src/chance/rolls";
import { fireAction, salvoOf } from "../../../../src/systems/lhy/rules/fire-action";
import { markersAt, sightIn } from "../../../../src/systems/lhy/rules/game";
import { MORTAR_TYPES } from "../../../../src/systems/lhy/rules/mortars";
import { salvoOdds } from "../../../../src/systems/lhy/rules/odds";
import { resolveHex, unresolvedHexes } from "../../../../src/systems/lhy/rules/resolution";
import { neighbours } from "../../../../src/table/hexes";
import { gameWith, MIDDLE } from "./board";

const [far, farRight, nearRight, near, nearLeft] = neighbours(MIDDLE);
const POST = [10, 5];

const skirmish = (nation) =>
  gameWith(
    [
      { hex: POST, kind: "leader", nation },
      { hex: MIDDLE, side: "red", kind: "squad" },
      { hex: MIDDLE, side: "red", kind: "leader", cohesion: 8 },
      { hex: MIDDLE, side: "red", kind: "afv" },
      { hex: MIDDLE, kind: "carrier" },
      { hex: far, side: "red", kind: "mg", disrupted: true },
      { hex: near, kind: "section" },
      { hex: nearRight, side: "red", kind: "squad" },
      { hex: nearRight, kind: "squad", assaulting: true },
    ],
    [
      ["woods", MIDDLE],
      ["stoneBuilding", nearRight],
      ["water", nearLeft],
      ["marsh", farRight],
    ],
  );

const RUNS = 3000;

test.each([
  ["under60", "american", false],
  ["section60", "american", true],
  ["section81", "german", false],
  ["platoon81", "russian", false],
])("playing out a %s (%s) agrees with its odds", (mortar, nation, secondSalvo) => {
  const chance = chanceFrom(seeded(mortar));
  const roll = rollerOf(chance);
  const call = { observer: 0, mortar, ammo: "he", hex: MIDDLE };
  const fresh = skirmish(nation);
  const game = secondSalvo
    ? fireAction(fresh, { ...call, mortar: "section81" }, MIDDLE, roll, () => {})
    : fresh;
  const odds = salvoOdds(game, salvoOf(game, call, MIDDLE), "blue");
  const expected = { friend: odds.friendHarmed, "Unit 4 vehicle": odds.friendlyVehicleHit };
  for (const { hex, marked, tests } of odds.hexes) {
    expected[`marked ${hex}`] = marked;
    for (const { unit, disrupted, casualty } of tests)
      Object.assign(expected, { [`${unit.name} disrupted`]: disrupted, [`${unit.name} casualty`]: casualty });
  }

  const seen = {};
  for (let run = 0; run < RUNS; run += 1) {
    const events = new Set();
    const tell = ({ step, unit, harm }) => {
      if (!unit || harm === "none") return;
      events.add(`${unit.name} ${step === "vehicle" ? step : harm === "disrupted" ? harm : "casualty"}`);
      if (step === "test" && unit.side === "blue") events.add("friend");
    };
    const fired = fireAction(game, call, MIDDLE, roll, tell);
    for (const { hex } of odds.hexes)
      if (markersAt(fired, hex).length > markersAt(game, hex).length) events.add(`marked ${hex}`);
    for (const hex of unresolvedHexes(fired)) resolveHex(fired, hex, chance.uniform(), roll, tell);
    for (const event of events) seen[event] = (seen[event] ?? 0) + 1 / RUNS;
  }
  for (const [event, p] of Object.entries(expected)) {
    const fourSigma = 4 * Math.sqrt((p * (1 - p)) / RUNS) + 1e-9;
    expect(Math.abs((seen[event] ?? 0) - p), event).toBeLessThanOrEqual(fourSigma);
  }
});

test("hindered sight never makes the target hex more dangerous", () => {
  const game = skirmish("american");
  for (const mortar of MORTAR_TYPES) {
    const unharmed = (hindered) =>
      salvoOdds(game, { mortar, ammo: "he", nation: "american", hindered, target: MIDDLE }, "blue").hexes[0]
        .tests[0].unharmed;
    expect(unharmed(true)).toBeGreaterThan(unharmed(false));
  }
});

test("sight is the same both ways", () => {
  const hex = fc.tuple(fc.integer({ min: 6, max: 12 }), fc.integer({ min: -2, max: 4 }));
  const piece = fc.tuple(fc.constantFrom("woods", "orchard", "orchard", "hill"), hex);
  fc.assert(
    fc.property(
      fc.array(piece, { maxLength: 10 }),
      fc.array(hex, { maxLength: 4 }),
      hex,
      hex,
      (terrain, smoke, a, b) => {
        const game = { ...gameWith([], terrain), markers: smoke.map((at) => ({ ammo: "smoke", hex: at })) };
        expect(sightIn(game, a, b).view).toBe(sightIn(game, b, a).view);
      },
    ),
  );
});
