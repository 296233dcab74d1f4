import fc from "fast-check";
import { expect, test } from "vitest";
import { readTableFile } from "../../../../src/library/tables/read-table-file";
import { writeTableFile } from "../../../../src/library/tables/table-file";
import { ASL_TABLES, WORKED_EXAMPLE } from "../../../../src/systems/asl/ready-made";
import { INFANTRY_EVENTS } from "../../../../src/systems/asl/rules/units";
import { READY_MADE } from "../../../../src/systems/cards/ready-made";
import { counter, countersOn, panelOf, piece, play, present, rolls, rowOf, start, tableOf } from "./playing";

const duel = (mortar = {}, { at = "G3", terrain = [], more = [], ...table } = {}) =>
  start(
    tableOf(
      [counter("Mortar", "blue", "mortar", "G11", mortar), counter("Enemy", "red", "rifleman", at), ...more],
      terrain,
      table,
    ),
  );
const move = { type: "move", direction: 0 };
const guess = (inches) => ({ type: "fire", guess: inches });

test("the worked example plays to its printed result with the table's own dice", () => {
  const state = play(start(WORKED_EXAMPLE), "fire", "roll", "roll", "roll", rolls("33"));
  expect(panelOf(state).news.slice(0, 2)).toEqual([
    "PzKpfw IVF2: Critical hit, Shock.",
    "4-6-7 squad: Hit, NMC. It is no worse off.",
  ]);
  expect(countersOn(state)).toEqual(["Acq. −1", "ROF", "Shock", "Broken", "Wreck"]);
});

test("a mortar fires once a Player Turn unless it keeps its ROF, and its acquisition lasts", () => {
  const spent = play(duel(), "fire", rolls("36"), "nextShot", "fire", rolls("56"), "nextShot");
  expect(panelOf(play(spent, "fire")).refusal).toMatch(/no rate of fire left/);
  const later = play(spent, "nextPhase", "nextPhase");
  expect([panelOf(later).clock, rowOf(later, "Acquisition")]).toEqual(["Turn 1: Blue Defensive Fire", "−2"]);
});

test("a Gun pays to turn once, and a light mortar never", () => {
  const aside = duel({}, { at: "A11" });
  expect(rowOf(aside, "Gun turns 60°")).toBe("+3");
  expect(rowOf(play(aside, "fire", rolls("16"), "nextShot"), "DRM")).toBe("−1");
  expect(rowOf(duel({ mortar: "us-60" }, { at: "A11" }), "DRM")).toBe("0");
});

test("a leader in its hex directs a light mortar, but not a Gun or a lone SMC", () => {
  const more = [counter("Leader", "blue", "officer", "G11", { leadership: -2 })];
  const drm = (facts) => rowOf(duel(facts, { more }), "DRM");
  expect([drm({ mortar: "us-60" }), drm({}), drm({ mortar: "us-60", kind: "smc" })]).toEqual([
    "−2",
    "0",
    "0",
  ]);
});

test("a leader who directs Prep Fire keeps directing that mortar alone, and cannot move", () => {
  const more = [
    counter("Leader", "blue", "officer", "G11"),
    counter("Second", "blue", "mortar", "G11", { mortar: "us-60" }),
  ];
  const start = duel({ mortar: "us-60" }, { more });
  const leaderMoves = (state) =>
    panelOf(play(state, "nextPhase", { type: "chooseFirer", unit: 2 }, move)).refusal;
  const missed = play(start, { type: "chooseHex", hex: [6, 2] }, "fire", rolls("16"), "nextShot");
  expect(rowOf(missed, "Leader")).toBe("−1");
  const second = play(missed, { type: "chooseFirer", unit: 3 });
  expect(panelOf(second).weapon.leaders).toEqual([]);
  expect(panelOf(play(second, { type: "designateSpotter", unit: 2 })).refusal).toMatch(/directing/);
  expect(leaderMoves(missed)).toMatch(/directed.*cannot move \(A3\.3/);
  expect(
    leaderMoves(play(start, { type: "chooseLeader", unit: null }, "fire", rolls("56"), "nextShot")),
  ).toBeNull();
});

test("choosing another mortar and back changes nothing", () => {
  const swapped = (state, back) =>
    play(
      state,
      ["russian-120", back].map((choice) => ({ type: "giveMortar", choice })),
    );
  const played = [
    play(duel(), "fire", rolls("66"), "nextShot"),
    play(duel(), "fire", rolls("36"), "nextShot"),
    play(duel(), "convert"),
  ];
  for (const state of played) expect(swapped(state, "german-81").game).toEqual(state.game);
  const example = swapped(start(WORKED_EXAMPLE), "british-76");
  expect([example.table, example.game]).toEqual([WORKED_EXAMPLE, start(WORKED_EXAMPLE).game]);
});

test("a new Gun has whatever is in front of it in its arc, and keeps the corner that it first fires from", () => {
  for (const at of ["D3", "F3", "G3", "H3", "K3"]) expect(rowOf(duel({}, { at }), "DRM")).toBe("0");
  const fired = play(duel({}, { at: "K3" }), "fire", rolls("36"), "nextShot");
  expect(rowOf(play(fired, { type: "chooseHex", hex: [3, 1] }), "Gun turns 60°")).toBe("+3");
});

test("text that names no hex leaves nothing to fire at", () => {
  const state = play(
    duel(),
    { type: "chooseHex", hex: [7, 0] },
    { type: "chooseHex", hex: null },
    "fire",
    "fire",
  );
  expect(panelOf(state)).toMatchObject({ step: "aiming", refusal: "Choose a target." });
});

test("the table for guessing starts with no grid, and an exact guess at each enemy is a fair shot", () => {
  const table = ASL_TABLES.find(({ guessedRange }) => guessedRange);
  expect(present(start(table)).stage.hexes).toBeUndefined();
  const open = start({ ...table, guessedRange: false });
  for (const firer of [0, 1])
    for (const unit of [2, 3, 4, 5])
      expect(
        panelOf(play(open, { type: "chooseFirer", unit: firer }, { type: "chooseTarget", unit })).forbidden,
      ).toBeNull();
});

test("an 81 mm mortar is carried only dismantled, as 5 PP, and must be assembled to fire", () => {
  expect(panelOf(play(duel(), "nextPhase", move)).refusal).toMatch(/cannot be carried/);
  const packed = play(duel(), "convert", "nextPhase");
  expect(panelOf(play(packed, move)).refusal).toMatch(/Prep Fire cannot move/);
  const marching = play(packed, "nextPhase", "nextPhase", "nextPhase");
  expect(panelOf(marching).note).toMatch(/5 PP.* 2 of 2 movement factors/);
  expect(panelOf(play(marching, move, move, move)).refusal).toMatch(/no movement factors left/);
  const arrived = play(marching, move, move, "nextPhase");
  expect(panelOf(play(arrived, "fire")).refusal).toMatch(/dismantled/);
  expect(rowOf(play(arrived, "convert", "nextPhase"), "Range")).toBe("6");
});

test("terrain comes from the scenery on the table", () => {
  const terrain = [piece("wood", "G3"), piece("building", "G3", { material: "wooden" }), piece("hill", "G7")];
  const state = duel({}, { terrain });
  expect(panelOf(state).terrainNote).toBe("Played as level, open ground: hill.");
  expect(rowOf(play(state, "fire", rolls("43", "66")), "Wooden building")).toBe("+2");
});

test("a shot that is taken back leaves the game as it was", () => {
  const before = duel();
  expect(play(before, "fire", rolls("43", "11"), "undo").game).toBe(before.game);
  expect(play(before, "convert", "undo", "fire", rolls("43"), "undo").game).toBe(before.game);
});

test("under the house rule the panel is the same wherever the target stands, and there is no grid", () => {
  const aiming = (at) => present(duel({}, { at, guessedRange: true, terrain: [piece("wood", "C7")] }));
  for (const at of ["G10", "A3", "T1"]) expect(aiming(at).panel).toEqual(aiming("G3").panel);
  expect(aiming("G3").stage).toMatchObject({
    hexes: undefined,
    hexHighlights: [],
    labels: [],
  });
  expect(aiming("G3").stage.lines).toBeUndefined();
});

test("the acquisition counter does not mark the last guess while the next is made", () => {
  const fired = play(duel({}, { guessedRange: true }), guess(29), rolls("16"));
  expect(countersOn(fired)).toContain("Acq. −1");
  expect(countersOn(play(fired, "nextShot"))).toEqual(["ROF"]);
});

test("a locked guess cannot be called off, though its dice can be typed again", () => {
  const locked = play(duel({}, { guessedRange: true }), guess(33));
  expect(panelOf(locked).mayUndo).toBe(false);
  expect(panelOf(play(locked, rolls("12"), "undo", "undo"))).toEqual(panelOf(locked));
  const fired = play(locked, rolls("56"));
  expect(play(fired, "undo", "nextShot", "undo").game).toBe(fired.game);
});

test("pointing at a unit after a shot begins the next, and pointing at the ground does not", () => {
  const fired = play(duel(), "fire", rolls("36"));
  const point = (unit) => ({ type: "point", unit, at: { x: 5, y: 5 }, asTarget: false });
  expect(panelOf(play(fired, point(null))).step).toBe("resolved");
  expect(panelOf(play(fired, point(1)))).toMatchObject({ step: "aiming", target: 1 });
});

test("a guess attacks the hex under it, and one that the rules forbid is wasted", () => {
  const state = duel({}, { guessedRange: true });
  expect(panelOf(play(state, guess(33))).title).toBe("Mortar at G3");
  expect(panelOf(play(state, guess(29))).title).toBe("Mortar at G4");
  expect(panelOf(play(state, guess(4))).news[1]).toMatch(/wasted.*under the minimum of 2 \(C9\.4\)/);
  expect(panelOf(play(state, guess(90), rolls("11"))).news).toContain("The shot is wasted.");
});

test("the ready-made tables, and a mortar chosen in play, are saved in the table file", () => {
  const own = { caliber: 90, rof: 1, minRange: 4, maxRange: 30 };
  for (const table of [...ASL_TABLES, play(duel(), { type: "giveMortar", choice: own }).table]) {
    const { value } = readTableFile(new TextEncoder().encode(writeTableFile(table)));
    expect(start(value).game).toEqual(start(table).game);
  }
});

test("no run of actions on any table stops the game from being shown", () => {
  const plain = [
    "fire",
    "roll",
    "roll",
    "roll",
    "nextShot",
    "nextPhase",
    "convert",
    "opportunityFire",
    "undo",
    "measure",
  ];
  const tables = [...ASL_TABLES, ...READY_MADE.slice(0, 2), tableOf([counter("Tank", "red", "tank", "A1")])];
  const runs = fc.constantFrom(...tables).chain((table) => {
    const unit = fc.nat(table.units.length - 1);
    const action = fc.oneof(
      { weight: 8, arbitrary: fc.constantFrom(...plain) },
      fc.record({ type: fc.constantFrom("chooseFirer", "chooseTarget", "designateSpotter"), unit }),
      fc.record({ type: fc.constant("recordEvent"), unit, event: fc.constantFrom(...INFANTRY_EVENTS) }),
      fc.record({ type: fc.constant("move"), direction: fc.nat(5) }),
      fc.record({ type: fc.constantFrom("setGuessedRange", "setOwnDice"), on: fc.boolean() }),
      fc.nat(90).map((inches) => guess(inches + 1)),
      fc.constant({ type: "giveMortar", choice: "us-60" }),
    );
    return fc.tuple(fc.constant(table), fc.array(action, { minLength: 40, maxLength: 60 }));
  });
  fc.assert(
    fc.property(runs, ([table, actions]) => {
      let state = start(table);
      for (const action of actions) {
        state = play(state, action);
        expect(JSON.stringify(panelOf(state))).not.toMatch(/undefined|NaN/);
      }
    }),
    { numRuns: 25 },
  );
}, 120_000);
