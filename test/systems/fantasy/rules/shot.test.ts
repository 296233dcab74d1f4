import fc from "fast-check";
import { expect, test } from "vitest";
import { chanceFrom, seeded } from "../../../../src/chance/random";
import { rollerOf } from "../../../../src/chance/rolls";
import gunnery from "../../../../src/systems/fantasy/gunnery";
import { WEAPON_NAMES } from "../../../../src/systems/fantasy/rules/facts";
import { needsOf } from "../../../../src/systems/fantasy/rules/wounds";
import { ALONE, regiment } from "../../../../src/table/new-unit";
import { along, turned } from "../../../../src/table/plane";
import { newPiece } from "../../../../src/table/terrain";
import { artillery, blue, fired, gameOn, machine, play, red, situationOf, tableOf } from "../battle";

const hitsOf = ({ phase }) => phase.resolved.hits.map(({ model }) => `${model.ref.unit}:${model.ref.model}`);
const SIXES = Array(20).fill(6);
const fourThenTen = (units, more?) =>
  fired(gameOn(tableOf([machine("Cannon"), ...units], more)), 20, artillery(4), artillery(10), ...SIXES);

function resolved(table, guess, seed) {
  const situation = situationOf(gameOn(table, { target: { unit: 1, model: 0 } }), guess);
  return gunnery.resolve(situation, null, rollerOf(chanceFrom(seeded(seed))));
}

test("the roll to wound, for Toughness from 3 under Strength to 5 over", () => {
  const blow = { strength: 4, wounds: "1", saveWorseBy: 1 };
  const needs = (profile) => needsOf(blow, { toughness: 3, wounds: 1, ...profile });
  expect([1, 2, 3, 4, 5, 6, 7, 8, 9].map((toughness) => needs({ toughness }).wound)).toEqual([
    2,
    2,
    3,
    4,
    5,
    6,
    6,
    null,
    null,
  ]);
  expect([1, 5, 6].map((save) => needs({ save }).save)).toEqual([2, 6, null]);
  expect([1, 6].map((ward) => needs({ ward }).ward)).toEqual([2, 6]);
});

test("a ball hits no more than one model a rank, or a file from the flank", () => {
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 359 }), fc.nat(), (turn, seed) => {
      const table = tableOf([machine("Cannon"), red("Orcs", "orc", [30, 36, turn], regiment(6, 4))]);
      const { flight, hits } = resolved(table, 21, seed);
      const models = hits.map(({ model }) => model.ref.model);
      const apart = (rankOf) => new Set(models.map(rankOf)).size === models.length;
      expect(apart((model) => Math.floor(model / 6)) || apart((model) => model % 6)).toBe(true);
      if (flight.kind === "ball") expect(flight.path.rest).toBeGreaterThanOrEqual(flight.path.strike);
    }),
    { seed: 1 },
  );
});

test("turning the whole table changes no shot, and nobody loses more Wounds than they have", () => {
  const shots = fc.tuple(fc.constantFrom(...WEAPON_NAMES), fc.integer({ min: 1, max: 359 }), fc.nat());
  fc.assert(
    fc.property(shots, ([weapon, degrees, seed]) => {
      const units = [
        machine(weapon),
        red("Ogres", "ogre", [31, 30, 160], regiment(4, 3), { wounds: 2, save: 4 }),
      ];
      const spun = units.map((unit) => ({
        ...unit,
        models: unit.models.map((model) => ({
          ...model,
          ...along({ x: 5, y: 9 }, turned(model, degrees), 1),
          rotation: model.rotation + degrees,
        })),
      }));
      const guess = weapon.endsWith("annon") ? 15.3 : 23.3;
      const { fates, hits } = resolved(tableOf(units), guess, seed);
      expect(resolved(tableOf(spun), guess, seed).fates).toEqual(fates);
      expect(hits.every(({ woundsLost }) => woundsLost <= 2)).toBe(true);
    }),
    { seed: 1 },
  );
});

test("a ball hits friends and other units in the same rank's depth, and clears a lone edge", () => {
  const half = 25 / 2 / 25.4;
  const beside = (x, y) => ({
    ...red("Beside", "orc", [0, 0]),
    models: [{ figure: "orc", x, y, rotation: 0, height: 0.5 }],
  });
  const units = [red("Orc", "orc", [30, 36]), blue("Scout", "archer", [30.3, 38]), beside(30 - half, 33)];
  expect(hitsOf(fourThenTen(units))).toEqual(["1:0", "2:0"]);
  expect(hitsOf(fourThenTen([...units, beside(30 + half, 33)]))).toEqual(["1:0", "2:0", "3:0"]);
});

test("a ball that strikes inside a building sticks, and hits the model under it", () => {
  const terrain = [newPiece("building", 30, 31)];
  const game = fourThenTen([red("Orcs", "orc", [30, 30.4], regiment(1, 2))], { terrain });
  expect(game.phase.resolved.flight.path).toMatchObject({ strike: 24, rest: 24 });
  expect(hitsOf(game)).toEqual(["1:0"]);
});

test("of two bases under the template's centre, the first listed is the centre model", () => {
  const square = { shape: "rectangle", width: 25.4, depth: 25.4 };
  const models = [37, 36].map((y) => ({ figure: "orc", x: 30, y, rotation: 0, base: square }));
  const game = gameOn(tableOf([machine("Stone thrower"), { ...red("Orcs", "orc", [0, 0]), models }]));
  const { hits } = fired(game, 30.5, 1, 1, ...SIXES).phase.resolved;
  expect(hits.map(({ place, blow }) => [place, blow.strength])).toEqual([
    ["centre", 8],
    ["whole", 4],
  ]);
});

test("wounds carry over from shot to shot, and the last Wound takes no die", () => {
  const game = gameOn(tableOf([machine("Cannon"), red("Ogre", "ogre", [30, 36], ALONE, { wounds: 3 })]));
  const wounded = fired(game, 20, artillery(6), artillery(6), 2, 4);
  expect(wounded.fates).toEqual({ "1:0": { woundsLost: 2 } });
  expect(fired(wounded, 20, artillery(6), artillery(6), 2).fates).toEqual({ "1:0": { removed: true } });
});

test("a misfire delays the machine until it next fires, or takes it and its crew", () => {
  const gun = machine("Cannon");
  const crewed = { ...gun, models: [...gun.models, { figure: "swordsman", x: 32, y: 4, rotation: 0 }] };
  const game = gameOn(tableOf([crewed, red("Orc", "orc", [30, 36])]));
  const delayed = fired(game, 20, artillery("misfire"), 3);
  expect(delayed.fates["0:0"].marker).toBe("delayed");
  expect(fired(delayed, 20, artillery("misfire"), 4).fates["0:0"].marker).toBeUndefined();
  expect(fired(game, 20, artillery("misfire"), 1).fates).toEqual({
    "0:0": { removed: true },
    "0:1": { removed: true },
  });
});

test("a friend is no target", () => {
  const game = gameOn(tableOf([machine("Cannon"), blue("Scout", "archer", [30, 36])]));
  expect(play(game, { type: "fire", guess: 20 }).phase.refusal).toBe("no-target");
});
