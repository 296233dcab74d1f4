import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { extentOf } from "../../../../src/modes/table/play/editor/placing";
import { present } from "../../../../src/modes/table/play/editor/present";
import { init, step } from "../../../../src/modes/table/play/editor/step";
import { READY_MADE } from "../../../../src/systems/cards/ready-made";
import { placeOf } from "../../../../src/table/formation";
import { CENTIMETRES, INCHES } from "../../../../src/table/lengths";
import { succession } from "../../../../src/table/succession";
import { STANDARD_SIZE } from "../../../../src/table/table";

const EMPTY = init({ name: "Empty", size: STANDARD_SIZE, terrain: [], units: [] });
const GROUND = { kind: "ground" };
const run = (state, ...actions) => actions.flat().reduce(step, state);
const pick = (x, y, more = {}) => ({ type: "pick", subject: GROUND, at: { x, y }, shift: false, ...more });
const drag = (subject, [x, y], to, more = {}) =>
  ["start", "move", "end"].map((phase) => ({
    type: "drag",
    phase,
    subject,
    from: { x, y },
    to: { x: to[0], y: to[1] },
    shift: false,
    ...more,
  }));
const take = (hand) => ({ type: "take", hand });
const [ORCS, WALL] = [take({ type: "addUnit", figure: "orc" }), take({ type: "addPiece", kind: "wall" })];
const model = (unit) => ({ kind: "model", model: { unit, model: 0 } });
const round = (value) => Math.round(value * 100) / 100;
const places = ({ table }) =>
  [...table.units.map(({ models }) => placeOf(models)), ...table.terrain].map(({ x, y, rotation }) =>
    [x, y, rotation].map(round),
  );

describe("what is in hand", () => {
  test("is set down at each pick, on the side that was chosen", () => {
    const laid = run(
      EMPTY,
      ORCS,
      pick(10, 8),
      pick(20, 8),
      { type: "chooseSide", side: "red" },
      pick(30, 40),
      pick(40, 40),
    );
    expect(laid.table.units.map(({ side }) => side)).toEqual(["blue", "blue", "red", "red"]);
    expect(places(laid)).toEqual([
      [10, 8, 0],
      [20, 8, 0],
      [30, 40, 180],
      [40, 40, 180],
    ]);
  });

  test("is set down once by a double click", () => {
    const onWall = pick(31, 21, { subject: { kind: "piece", index: 0 } });
    const onOrc = pick(9, 9, { subject: model(0) });
    const laid = run(EMPTY, ORCS, pick(10, 8), pick(10, 8), onOrc, WALL, pick(30, 20), pick(30, 20), onWall);
    expect(places(laid)).toHaveLength(2);
  });

  test("snaps, as does a drag, and stays wholly on the table", () => {
    const laid = run(EMPTY, WALL, pick(13.4, 20.2, { snapInches: 6 }), pick(71, 10));
    expect(places(laid)).toEqual([
      [12, 18, 0],
      [69, 10, 0],
    ]);
    const moved = run(laid, drag({ kind: "piece", index: 1 }, [70, 10], [50.4, 16], { snapInches: 6 }));
    expect(places(moved)[1]).toEqual([48, 18, 0]);
  });
});

describe("several things", () => {
  const laid = run(EMPTY, ORCS, pick(10, 10), pick(60, 10), WALL, pick(10, 20), pick(60, 30));
  const boxed = run(laid, { type: "chooseTool", tool: "box" }, drag(GROUND, [20, 25], [2, 2]));

  test("are selected by one box, after which a drag orbits again", () => {
    expect(boxed.selection).toEqual({ kind: "several", units: [0], pieces: [0] });
    expect(boxed.history).toBe(laid.history);
    expect(present(boxed, INCHES).stage.pointer).toBeUndefined();
  });

  test.each([
    [
      "move",
      drag(model(0), [10, 10], [15, 12]),
      [
        [15, 12, 0],
        [60, 10, 0],
        [15, 22, 0],
        [60, 30, 0],
      ],
    ],
    [
      "stop at the edge",
      drag(model(0), [10, 10], [-9, 10]),
      [
        [3, 10, 0],
        [60, 10, 0],
        [3, 20, 0],
        [60, 30, 0],
      ],
    ],
    [
      "turn",
      { type: "turn", degrees: 180 },
      [
        [10, 10.95, 180],
        [60, 10, 0],
        [10, 0.95, 180],
        [60, 30, 0],
      ],
    ],
    [
      "are copied",
      { type: "duplicate" },
      [
        [10, 10, 0],
        [60, 10, 0],
        [17, 10, 0],
        [10, 20, 0],
        [60, 30, 0],
        [17, 20, 0],
      ],
    ],
    [
      "are deleted",
      { type: "delete" },
      [
        [60, 10, 0],
        [60, 30, 0],
      ],
    ],
  ])("%s together, in one step of undo", (_, edit, expected) => {
    const after = run(boxed, edit);
    expect(places(after)).toEqual(expected);
    expect(places(run(after, { type: "undo" }))).toEqual(places(boxed));
  });

  test("leave the others their place in the game when they go", () => {
    const now = succession(boxed.table, run(boxed, { type: "delete" }).table);
    expect([0, 1].map(now.unit)).toEqual([null, 0]);
  });
});

test("nothing hangs over the edge of a table that has shrunk", () => {
  const side = fc.integer({ min: 12, max: 72 });
  fc.assert(
    fc.property(fc.constantFrom(...READY_MADE), side, side, (ready, width, depth) => {
      const { table, refusal } = step(init(ready), { type: "resizeTable", size: { width, depth } });
      fc.pre(refusal === null);
      const { left, right, near, far } = extentOf([
        ...table.terrain,
        ...table.units.flatMap(({ models }) => models),
      ]);
      expect(Math.max(-left, -near, right - width, far - depth)).toBeLessThan(0.001);
    }),
  );
});

test("a layout that would be cut off closes up, and one that would not stays put", () => {
  const laid = run(EMPTY, ORCS, pick(40, 10), pick(60, 10));
  const resized = (width, depth) => places(step(laid, { type: "resizeTable", size: { width, depth } }));
  expect(resized(36, 24)).toEqual([
    [20, 10, 0],
    [30, 10, 0],
  ]);
  expect(resized(66, 24)).toEqual(places(laid));
});

test.each([
  [INCHES, 11 + 7],
  [CENTIMETRES, 17 + 11],
])("the grid is in the player's unit (%#)", (lengths, lines) => {
  const { stage } = present(init({ ...EMPTY.table, size: lengths.tables[0] }), lengths);
  expect(stage.lines).toHaveLength(lines);
  expect(lengths.size(stage.lines[0].from.x)).toMatch(/^(6″|10\scm)$/);
});
