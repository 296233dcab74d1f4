import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { checkTable, writeTableFile } from "../../../../src/library/tables/table-file";
import { pieceNote } from "../../../../src/modes/table/play/editor/piece-note";
import * as editor from "../../../../src/modes/table/play/editor/present";
import { init, step } from "../../../../src/modes/table/play/editor/step";
import asl from "../../../../src/systems/asl/system";
import { READY_MADE } from "../../../../src/systems/cards/ready-made";
import { FIGURE_NAMES } from "../../../../src/table/figures";
import { FORMATION_KINDS } from "../../../../src/table/formation";
import { INCHES } from "../../../../src/table/lengths";
import { succession } from "../../../../src/table/succession";
import { isOnTable, STANDARD_SIZE } from "../../../../src/table/table";
import { TERRAIN_NAMES } from "../../../../src/table/terrain";

const present = (state) => editor.present(state, INCHES);
const EMPTY = { name: "Empty", size: STANDARD_SIZE, terrain: [], units: [] };
const run = (state, ...actions) => actions.reduce(step, state);
const drag = (subject, from, to, shift = false) =>
  ["start", "move", "end"].map((phase) => ({ type: "drag", phase, subject, from, to, shift }));
const handle = (state, id) => present(state).stage.handles.find((each) => each.id === id).at;
const model = (unit, index) => ({ kind: "model", model: { unit, model: index } });
const orcs = run(
  init(EMPTY),
  { type: "addUnit", figure: "orc" },
  { type: "form", formation: { files: 5, count: 25 } },
  { type: "place", place: { x: 30, y: 20 } },
);
const wall = run(init(EMPTY), { type: "addPiece", kind: "wall" });

describe("a unit", () => {
  test("forms five ranks of five, base to base, about its middle", () => {
    const { models } = orcs.table.units[0];
    expect(models).toHaveLength(25);
    expect(models[12]).toMatchObject({ x: 30, y: 20 });
    expect(models[0].x).toBeCloseTo(30 - 50 / 25.4, 3);
    expect(models[0].y).toBeCloseTo(20 + 50 / 25.4, 3);
  });

  test("opens up for larger bases", () => {
    const { models } = step(orcs, { type: "setBase", base: { shape: "oval", width: 50.8, depth: 76.2 } })
      .table.units[0];
    expect(models[0]).toMatchObject({ x: 26, y: 26 });
  });

  test("is dragged as one body, in one step of undo, and stops at the edge", () => {
    const moved = run(orcs, ...drag(model(0, 3), { x: 30, y: 20 }, { x: -40, y: 25 }));
    expect(moved.table.units[0].models[0].x).toBeCloseTo(12.5 / 25.4, 3);
    expect(moved.table.units[0].models[12].y).toBe(25);
    expect(moved.history.past).toHaveLength(orcs.history.past.length + 1);
  });

  test("lets one model be dragged out with Shift", () => {
    const moved = run(orcs, ...drag(model(0, 12), { x: 30, y: 20 }, { x: 40, y: 20 }, true));
    const changed = moved.table.units[0].models.filter((each, at) => each !== orcs.table.units[0].models[at]);
    expect(changed).toMatchObject([{ x: 40, y: 20 }]);
  });

  test("gains files when its corner is pulled", () => {
    const from = handle(orcs, "resize");
    const wider = run(orcs, ...drag({ kind: "handle", id: "resize" }, from, { x: from.x + 1, y: from.y }));
    expect(present(wider).panel.selected.formation).toMatchObject({ files: 7, count: 35 });
  });

  test("goes when its last model is deleted", () => {
    const lone = run(init(EMPTY), { type: "addUnit", figure: "tank" });
    const picked = step(lone, { type: "pick", subject: model(0, 0), at: { x: 0, y: 0 }, shift: true });
    expect(step(picked, { type: "delete" }).table.units).toEqual([]);
  });

  test("keeps facts that the editor does not know, as does the table", () => {
    const unit = { ...orcs.table.units[0], asl: { kind: "squad" }, lhy: { steps: 2 } };
    const table = { ...orcs.table, units: [unit], system: "asl", weapons: [], deck: { name: "Mine" } };
    const after = run(
      init(table),
      { type: "select", choice: { kind: "unit", index: 0 } },
      { type: "setFigure", figure: "archer" },
      { type: "setUnit", facts: { name: "Bows", weapon: undefined } },
      { type: "duplicate" },
    ).table;
    expect(after).toMatchObject({ system: "asl", weapons: [], deck: { name: "Mine" } });
    expect(after.units[1]).toMatchObject({ name: "Bows", asl: { kind: "squad" }, lhy: { steps: 2 } });
    expect(after.units[1]).not.toHaveProperty("weapon");
  });
});

describe("a piece", () => {
  test("turns and grows by its handles", () => {
    const grip = handle(wall, "turn");
    const quarterRound = { x: 36 - (grip.y - 24), y: 24 + (grip.x - 36) };
    const turned = run(wall, ...drag({ kind: "handle", id: "turn" }, grip, quarterRound));
    expect(turned.table.terrain[0].rotation).toBe(90);
    const from = handle(turned, "resize");
    const longer = run(turned, ...drag({ kind: "handle", id: "resize" }, from, { ...from, y: from.y + 2 }));
    expect(longer.table.terrain[0]).toMatchObject({ x: 36, y: 24, width: 10, depth: 0.5 });
  });

  test("goes back when a drag is cancelled", () => {
    const [start, move] = drag({ kind: "piece", index: 0 }, { x: 36, y: 24 }, { x: 10, y: 10 });
    const after = run(wall, start, move, { ...move, phase: "cancel" });
    expect(after.table).toEqual(wall.table);
    expect(after.history.past).toEqual(wall.history.past);
  });
});

test.each([
  [{ type: "resizeTable", size: { width: 241, depth: 48 } }, "must be from 12″ to 240″"],
  [{ type: "form", formation: { count: 5001 } }, "must be from 1 to 5,000"],
  [{ type: "form", formation: { kind: "line", count: 100 } }, "Orcs would not fit"],
  [{ type: "place", place: { x: 80 } }, "from 0″ to 72″"],
])("%j is refused, and the table stays as it was", (edit, words) => {
  const after = step(orcs, edit);
  expect(present(after).panel.refusal).toContain(words);
  expect(after.table).toBe(orcs.table);
});

test("the table's limits on models and pieces hold", () => {
  const host = run(
    orcs,
    { type: "resizeTable", size: { width: 240, depth: 240 } },
    { type: "form", formation: { files: 100, count: 5000 } },
  );
  expect(step(host, { type: "addUnit", figure: "tank" }).refusal).toEqual({ code: "tooManyModels" });
  const walled = init({ ...EMPTY, terrain: Array(1000).fill(wall.table.terrain[0]) });
  expect(step(walled, { type: "addPiece", kind: "wood" }).refusal).toEqual({ code: "tooManyPieces" });
});

const number = (min, max) => fc.integer({ min: min * 10, max: max * 10 }).map((tenths) => tenths / 10);
const point = fc.record({ x: number(-20, 100), y: number(-20, 70) });
const index = fc.nat(6);
const subject = fc.oneof(
  fc.record({ kind: fc.constant("piece"), index }),
  fc.record({ kind: fc.constant("model"), model: fc.record({ unit: index, model: index }) }),
  fc.record({ kind: fc.constant("handle"), id: fc.constantFrom("turn", "resize") }),
);
const action = (type, fields = {}) =>
  fc.record({ type: fc.constant(type), ...fields }).map((one) => [{ ...one }]);
const some = (fields) => fc.record(fields, { requiredKeys: [] });
const gestures = fc.oneof(
  action("addPiece", { kind: fc.constantFrom(...TERRAIN_NAMES) }),
  action("addUnit", { figure: fc.constantFrom(...FIGURE_NAMES) }),
  action("setFigure", { figure: fc.constantFrom(...FIGURE_NAMES) }),
  action("resizeTable", { size: fc.record({ width: number(8, 100), depth: number(8, 100) }) }),
  action("pick", { subject, at: point, shift: fc.boolean() }),
  action("nudge", { by: point }),
  action("turn", { degrees: number(-400, 400) }),
  action("setPiece", { facts: some({ width: number(0, 30), height: number(0, 9) }) }),
  action("setUnit", { facts: some({ name: fc.string(), skill: fc.nat(7) }) }),
  action("setBase", { base: fc.record({ shape: fc.constant("round"), width: fc.nat(120) }) }),
  action("form", { formation: some({ kind: fc.constantFrom(...FORMATION_KINDS), count: fc.nat(40) }) }),
  action("take", {
    hand: fc.constantFrom({ type: "addUnit", figure: "orc" }, { type: "addPiece", kind: "hill" }),
  }),
  action("chooseTool", { tool: fc.constantFrom(null, "box") }),
  action("select", {
    choice: fc.record({
      kind: fc.constant("several"),
      units: fc.uniqueArray(index),
      pieces: fc.uniqueArray(index),
    }),
  }),
  action("duplicate"),
  action("delete"),
  action("undo"),
  action("redo"),
  fc.tuple(subject, point, point, fc.boolean()).map((args) => drag(...args)),
);

test("undoing every edit restores the start, redoing them restores the end, and nothing leaves the table", () => {
  fc.assert(
    fc.property(
      fc.constantFrom(EMPTY, ...READY_MADE),
      fc.array(gestures, { maxLength: 30, size: "max" }),
      (table, edits) => {
        const end = run(init(table), ...edits.flat());
        const { size, terrain, units } = end.table;
        const things = [...terrain, ...units.flatMap((unit) => unit.models)];
        expect(things.filter((thing) => !isOnTable(size, thing))).toEqual([]);
        expect(units.every((unit) => unit.models.length > 0)).toBe(true);
        const undone = run(end, ...end.history.past.map(() => ({ type: "undo" })));
        expect({ ...undone.table, freeId: undefined }).toEqual(table);
        const redone = run(undone, ...end.history.past.map(() => ({ type: "redo" })));
        expect({ ...redone.table, freeId: undefined }).toEqual({ ...end.table, freeId: undefined });
      },
    ),
  );
});

test("a new name for the table is one step of undo", () => {
  const renamed = run(wall, { type: "renameTable", name: "Walled" });
  const undone = run(renamed, { type: "undo" });
  expect(undone.table).toEqual(wall.table);
  expect(run(undone, { type: "redo" }).table.name).toBe("Walled");
});

test("through any edits, a game finds each model that is left, and takes no newcomer for an old one", () => {
  // A copy keeps its original's mark, so each new model is told by being absent a step earlier.
  const marked = (table) => ({
    ...table,
    units: table.units.map((unit, at) => ({
      ...unit,
      models: unit.models.map((each, index) => ({ ...each, mark: `${at}:${index}` })),
    })),
  });
  const idsIn = (list) => list.map(({ id }, at) => id ?? at);
  const keysIn = ({ units }) =>
    units.flatMap((unit, at) => idsIn(unit.models).map((id) => `${unit.id ?? at}:${id}`));
  fc.assert(
    fc.property(fc.array(gestures, { maxLength: 40, size: "max" }), (edits) => {
      const start = marked(READY_MADE[1]);
      const seen = new Set(keysIn(start));
      let state = init(start);
      for (const edit of edits.flat()) {
        const before = new Set(keysIn(state.table));
        state = step(state, edit);
        const keys = keysIn(state.table);
        expect(new Set(keys).size).toBe(keys.length);
        if (!["undo", "redo", "drag"].includes(edit.type))
          expect(keys.filter((key) => seen.has(key) && !before.has(key))).toEqual([]);
        for (const key of keys) seen.add(key);
      }
      const { units, terrain } = state.table;
      for (const list of [units, terrain, ...units.map((unit) => unit.models)])
        expect(list.filter(({ id }, at) => id === at)).toEqual([]);
      const now = succession(start, state.table);
      for (const [unit, { models }] of start.units.entries())
        for (const [model, { mark }] of models.entries()) {
          const ref = now.model({ unit, model });
          if (ref) expect(units[ref.unit].models[ref.model].mark).toBe(mark);
        }
    }),
  );
});

test("a regiment that is cut down and built up again has new models in its rear ranks", () => {
  const form = (count) => ({ type: "form", formation: { count } });
  const now = succession(orcs.table, run(orcs, form(20), form(25)).table);
  expect([19, 20].map((model) => now.model({ unit: 0, model }))).toEqual([{ unit: 0, model: 19 }, null]);
});

test("undo takes back this tab's edit, and leaves another tab's", () => {
  const moved = step(orcs, { type: "place", place: { x: 40 } });
  const theirs = run(
    init(structuredClone(moved.table)),
    { type: "renameTable", name: "Theirs" },
    { type: "addPiece", kind: "wood" },
    { type: "select", choice: { kind: "unit", index: 0 } },
    { type: "setUnit", facts: { name: "Horde" } },
  );
  const { table, selection } = run(moved, { type: "adopt", table: theirs.table }, { type: "undo" });
  expect(table).toMatchObject({ name: "Theirs", terrain: [{ kind: "wood" }], units: [{ name: "Horde" }] });
  expect(table.units[0].models).toEqual(orcs.table.units[0].models);
  expect(selection).toMatchObject({ kind: "unit", index: 0 });
});

describe("a 5 × 4 regiment with a gap of 1/8″", () => {
  const formation = { kind: "ranks", files: 5, count: 20, gap: 0.125 };
  const regiment = step(orcs, { type: "form", formation });
  const straggling = run(regiment, ...drag(model(0, 0), { x: 30, y: 20 }, { x: 40, y: 30 }, true));
  const reopened = (table) =>
    step(init(checkTable(JSON.parse(writeTableFile(table))).value), {
      type: "select",
      choice: { kind: "unit", index: 0 },
    });

  test.each([regiment, straggling])(
    "keeps its formation in a file, and gains a rank in it (%#)",
    ({ table }) => {
      expect(present(reopened(table)).panel.selected.formation).toEqual(formation);
      const { models } = step(reopened(table), { type: "form", formation: { count: 25 } }).table.units[0];
      expect(new Set(models.map(({ y }) => y)).size).toBe(5);
      expect(models[1].x - models[0].x).toBeCloseTo(25 / 25.4 + 0.125, 3);
    },
  );

  test("is read from a file of the first release, which stored none, with a model out of place too", () => {
    const { formation: _, ...unit } = regiment.table.units[0];
    const models = unit.models.with(12, { ...unit.models[12], x: 50 });
    for (const each of [unit, { ...unit, models }])
      expect(present(reopened({ ...EMPTY, units: [each] })).panel.selected.formation).toEqual(formation);
  });
});

test.each([
  ["wood", 5, "In this game it marks 1 hex as “Woods”."],
  ["hedge", 5, "This game has no such terrain, so it counts for nothing."],
  ["wood", 0.5, "It covers no hex's centre, so no hex is marked “Woods”."],
])("in ASL a %s %d″ across is described by ASL's rules", (kind, width, words) => {
  const piece = { kind, x: 0.4, y: 47.6, rotation: 0, width, depth: width, height: 1 };
  expect(pieceNote(piece, EMPTY, asl.overlay)).toBe(words);
});
