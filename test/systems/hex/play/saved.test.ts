import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { seeded } from "../../../../src/chance/random";
import { BEHIND_THE_WOOD } from "../../../../src/systems/asl/ready-made";
import asl from "../../../../src/systems/asl/system";
import { MILL_WOOD } from "../../../../src/systems/lhy/ready-made";
import lhy from "../../../../src/systems/lhy/system";
import { hexLabel } from "../../../../src/table/hexes";
import { CENTIMETRES, INCHES } from "../../../../src/table/lengths";

const actionOf = (action) =>
  typeof action === "string"
    ? { type: action }
    : Array.isArray(action)
      ? { type: "roll", faces: action }
      : action;
const play = (system, state, ...actions) => actions.map(actionOf).reduce(system.step, state);
const OWN_DICE = { type: "setOwnDice", on: true };
const stored = (system, state) => JSON.parse(JSON.stringify(system.save(state)));
const panelOf = (system, state) => ({ ...system.present(state, INCHES).panel, mayUndo: null, refusal: null });
const withIds = (table) => ({ ...table, units: table.units.map((unit, id) => ({ ...unit, id })) });
const edited = (table, index, edit) => ({
  ...table,
  units: table.units.with(index, edit(table.units[index])),
});
const without = (table, index) => ({ ...table, units: table.units.toSpliced(index, 1) });
const shifted = (by) => (unit) => ({
  ...unit,
  models: unit.models.map((model) => ({ ...model, y: model.y + by })),
});

/** The farm squad is broken, and the second shot waits for its effect roll. */
const aslGame = play(
  asl,
  asl.init(withIds(BEHIND_THE_WOOD), seeded(1)),
  OWN_DICE,
  { type: "chooseTarget", unit: 3 },
  { type: "designateSpotter", unit: 1 },
  ...["fire", [1, 3], [3, 4], [4, 4], "nextShot", "fire", [1, 3]],
);

/** The lorry has moved, the rifle squad is reduced, and the next hex waits for its die. */
const lhyGame = play(
  lhy,
  lhy.init(withIds(MILL_WOOD), seeded(1)),
  OWN_DICE,
  { type: "setMissionModifier", value: 1 },
  { type: "chooseUnit", unit: 6 },
  { type: "move", direction: 3 },
  ...["request", [4], "advance", [6], "advance"],
);

describe.each([
  [
    "asl",
    asl,
    aslGame,
    ["fire", "nextShot", "nextPhase", "convert", "opportunityFire"],
    ["chooseFirer", "designateSpotter"],
  ],
  ["lhy", lhy, lhyGame, ["request", "advance", "withdraw", "fallBack"], ["chooseObserver", "chooseUnit"]],
])("a game of %s", (id, system, game, plain, choices) => {
  test("opens from its first saved version, with its dice still falling", () => {
    const { value } = system.restore(
      JSON.parse(readFileSync(`test/frozen/${id}-game-1.json`, "utf8")),
      game.table,
    );
    expect(panelOf(system, value)).toEqual(panelOf(system, game));
    expect(panelOf(system, value).step).toBe("rolling");
    expect(play(system, value, "roll", "roll").game).toEqual(play(system, game, "roll", "roll").game);
  });

  test("is read back as it was saved, after any play and any edits", () => {
    const action = fc.oneof(
      {
        weight: 8,
        arbitrary: fc.record({
          type: fc.constantFrom(...plain, "roll", "roll", "undo", "measure"),
          guess: fc.integer({ min: 1, max: 90 }),
        }),
      },
      fc.record({ type: fc.constantFrom("chooseTarget", ...choices), unit: fc.nat(20) }),
      fc.record({ type: fc.constant("move"), direction: fc.nat(5) }),
      fc.record({ type: fc.constantFrom("setGuessedRange", "setOwnDice"), on: fc.boolean() }),
      fc.record({ type: fc.constant("edit"), unit: fc.nat(20), edit: fc.nat(3) }),
    );
    const edits = [
      (table, unit) => (table.units.length > 2 ? without(table, unit) : table),
      (table, unit) => edited(table, unit, shifted(-4)),
      (table, unit) =>
        edited(table, unit, (each) => ({
          ...each,
          [id]: { kind: each[id]?.kind === "afv" ? "squad" : "afv" },
        })),
      (table) => ({ ...table, size: { ...table.size, depth: table.size.depth + 5 } }),
    ];
    fc.assert(
      fc.property(fc.array(action, { minLength: 10, maxLength: 25 }), (actions) => {
        let state = game;
        for (const each of actions) {
          const unit = each.unit % state.table.units.length;
          state =
            each.type === "edit"
              ? system.adopt(state, edits[each.edit](state.table, unit))
              : system.step(state, { ...each, unit });
          const { value, problem } = system.restore(stored(system, state), state.table);
          expect(problem).toBeUndefined();
          expect(panelOf(system, value)).toEqual(panelOf(system, state));
          expect(stored(system, value)).toEqual(stored(system, state));
        }
      }),
      { numRuns: 12, seed: 1 },
    );
  }, 60_000);

  test("that is damaged anywhere is refused or opened, and never throws", () => {
    const saved = stored(system, game);
    const pathsIn = (value, path) => [
      path,
      ...Object.entries(Object(typeof value === "object" && value))
        .slice(0, 14)
        .flatMap(([key, each]) => pathsIn(each, [...path, key])),
    ];
    const paths = pathsIn(saved, []).filter(
      (path) => path.length > 0 && !(path[1] === "forces" && Number(path[2]) > 0),
    );
    for (const path of paths) {
      for (const wrong of [undefined, "x", 3, -40]) {
        const damaged = structuredClone(saved);
        path.slice(0, -1).reduce((value, key) => value[key], damaged)[path.at(-1)] = wrong;
        const reading = system.restore(damaged, game.table);
        if (reading.ok) system.present(reading.value, INCHES);
        expect(reading.ok || reading.problem.length > 10, path.join()).toBe(true);
      }
    }
    expect(system.restore(saved, without(game.table, 0)).ok).toBe(false);
    expect(system.restore({ ...saved, version: 2 }, game.table).problem).toMatch(/newer Fall of Shot/);
  }, 60_000);

  test("is untouched by a new name for its table, and can still be taken back", () => {
    const renamed = system.adopt(game, structuredClone({ ...game.table, name: "Other" }));
    expect(system.present(renamed, INCHES).panel).toEqual(system.present(game, INCHES).panel);
    expect(play(system, renamed, "undo", "undo").game).toEqual(play(system, game, "undo", "undo").game);
  });
});

test("ASL goes on after units are deleted, moved, renamed and changed", () => {
  let table = edited(aslGame.table, 3, (unit) => ({ ...unit, name: "Survivors", asl: { morale: 8 } }));
  table = without(edited(table, 4, shifted(-4)), 2);
  const state = asl.adopt(aslGame, table);
  expect(state.log).toBe(aslGame.log);
  expect(state.game.forces[2].unit).toMatchObject({ name: "Survivors", status: "broken", morale: 8 });
  expect(state.game.forces.map(({ hex }) => hexLabel(hex))).toEqual(["G11", "H10", "M4", "J5", "P4"]);
  expect(state.game.forces[0].weapon).toMatchObject({ spotter: { unit: 1 }, acquisition: { level: 1 } });
  expect(panelOf(asl, state).wanted.name).toBe("Effect");
  const before = play(asl, state, "undo", "undo");
  expect([before.table, before.game.forces[2].unit.status]).toEqual([table, "goodOrder"]);
  // With its spotter gone the shot is dropped, and not wasted.
  const blind = asl.adopt(aslGame, without(aslGame.table, 1));
  expect([blind.underway, blind.game.forces[0].weapon.spotter]).toEqual([null, null]);
});

test("in LHY only the unit that an edit moved changes hex, and the fire stays where it fell", () => {
  const where = ({ game }, name) => hexLabel(game.forces.find((force) => force.name === name).hex);
  const state = lhy.adopt(lhyGame, { ...without(edited(lhyGame.table, 1, shifted(4)), 0), terrain: [] });
  expect(["1st squad", "Lorry", "3rd squad"].map((name) => where(state, name))).toEqual(["K9", "N12", "N12"]);
  expect(state.game).toMatchObject({ markers: lhyGame.game.markers, missionModifier: 1, terrain: [] });
  expect([state.game.forces[6].rides, state.game.forces[7].steps, state.log]).toEqual([5, 1, lhyGame.log]);
  const deeper = lhy.adopt(lhyGame, { ...lhyGame.table, size: { width: 72, depth: 56 } });
  expect([
    where(deeper, "Rifle squad"),
    where(deeper, "Lorry"),
    hexLabel(deeper.game.markers[0].hex),
  ]).toEqual(["K7", "N14", "K7"]);
});

test("a guess is worded in the player's unit, in the report and in the log", () => {
  const start = lhy.init({ ...MILL_WOOD, guessedRange: true }, seeded(1));
  const fired = play(lhy, start, { type: "request", guess: 20 }, "measure");
  expect(JSON.stringify(lhy.present(fired, CENTIMETRES))).not.toContain("″");
  expect(lhy.present(fired, CENTIMETRES).panel.news[0]).toContain("50.8");
  const open = play(lhy, fired, { type: "setGuessedRange", on: false });
  expect(lhy.present(open, CENTIMETRES).panel.log[0]).toMatch(/\(K5, guessed 50\.8\scm\)/);
});
