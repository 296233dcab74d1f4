import { expect, test } from "vitest";
import { init, step } from "../../src/modes/table/play/editor/step";
import { OPENING_TABLE } from "../../src/systems/opening-table";
import { withChanges } from "../../src/table/changes";
import { idsOf } from "../../src/table/succession";
import { unitNames } from "../../src/table/table";

const edited = (...actions) => actions.reduce(step, init(OPENING_TABLE)).table;
const unit = (index) => ({ type: "select", choice: { kind: "unit", index } });

test("two tabs that edit the same table at once both keep their edits", () => {
  const mine = edited(
    unit(0),
    { type: "delete" },
    unit(0),
    { type: "place", place: { x: 50 } },
    { type: "addUnit", figure: "orc" },
  );
  const theirs = edited(
    unit(1),
    { type: "setUnit", facts: { name: "Bertha" } },
    { type: "addUnit", figure: "archer" },
    { type: "addPiece", kind: "hut" },
  );
  const { units, terrain } = withChanges(OPENING_TABLE, mine, theirs);
  expect(units[0]).toMatchObject({ name: "Bertha", models: [{ x: 50 }] });
  expect(units.slice(-2).map(({ name }) => name)).toEqual(["Orcs", "Archers"]);
  expect(new Set(idsOf(units)).size).toBe(10);
  expect(terrain.at(-1).kind).toBe("hut");
});

test("what another tab left alone keeps its identity", () => {
  const theirs = structuredClone(edited(unit(1), { type: "turn", degrees: 15 }));
  const merged = withChanges(OPENING_TABLE, theirs, OPENING_TABLE);
  expect(merged).toEqual(theirs);
  expect(merged.terrain).toBe(OPENING_TABLE.terrain);
  expect(merged.units[0]).toBe(OPENING_TABLE.units[0]);
});

test("names of the greatest length stay within it, and apart, when they gain a number", () => {
  const names = unitNames([..."aabb"].map((last) => ({ name: "x".repeat(199) + last })));
  expect(names.map(({ length }) => length)).toEqual([200, 200, 200, 200]);
  expect(new Set(names).size).toBe(4);
});
