import { expect, test } from "vitest";
import { checkTable, writeTableFile } from "../../src/library/tables/table-file";
import { edited } from "../../src/modes/table/play/editor/edits";
import { formationOf } from "../../src/table/formation";
import { newUnit } from "../../src/table/new-unit";
import { eyeOf } from "../../src/table/sight";
import { miniatureOf, STANDARD_SIZE } from "../../src/table/table";
import { newPiece } from "../../src/table/terrain";

const FILE = {
  format: "fall-of-shot/table",
  version: 2,
  scale: 15,
  terrain: [{ kind: "building", x: 30, y: 30, width: 3, depth: 2 }],
  units: [
    {
      name: "Platoon",
      side: "red",
      models: [
        { figure: "rifleman", x: 5, y: 5 },
        { figure: "rifleman", x: 9, y: 5, height: 1, base: { shape: "round", width: 20 } },
      ],
    },
  ],
};

test("what a 15 mm file leaves out follows its scale, and what it gives stays", () => {
  const { terrain, units } = checkTable(FILE).value;
  const [usual, given] = units[0].models.map(miniatureOf);
  expect(usual).toMatchObject({ height: 0.67, base: { shape: "rectangle", width: 50, depth: 32 } });
  expect(eyeOf(usual, []).z).toBeCloseTo(0.6, 2);
  expect(given).toMatchObject({ height: 1, base: { shape: "round", width: 20 } });
  expect(terrain[0]).toMatchObject({ width: 3, depth: 2, height: 2.14 });
});

test("a file states its scale once, and is version 2 only when it has a smaller one", () => {
  const table = checkTable({ ...FILE, mat: "Snow" }).value;
  const text = writeTableFile(table);
  expect(text.match(/scale/g)).toHaveLength(1);
  expect(checkTable(JSON.parse(text)).value).toEqual({ ...table, mat: "snow" });
  expect(JSON.parse(text).version).toBe(2);
  expect(JSON.parse(writeTableFile(checkTable({ ...FILE, scale: 28 }).value)).version).toBe(1);
  expect(checkTable({ ...FILE, scale: 20 }).problem).toBe("Scale is 20, but must be one of: 28, 15, 10.");
});

test("a change of scale keeps ranks base to base, resizes the scenery, and holds for what is added", () => {
  const table = {
    name: "",
    size: STANDARD_SIZE,
    terrain: [newPiece("wall", 9, 9), newPiece("wood", 60, 9), newPiece("building", 60, 40)],
    units: [newUnit("spearman", "blue", { x: 36, y: 20, rotation: 0 })],
  };
  const small = edited({ table, selection: null }, { type: "setScale", scale: 15 });
  expect(formationOf(small.table.units[0])).toEqual({ kind: "ranks", count: 20, files: 5, gap: 0 });
  expect(small.table.terrain.map(({ width, depth, height }) => [width, depth, height])).toEqual([
    [6, 0.27, 0.32],
    [10, 7, 2.14],
    [3.21, 2.14, 2.14],
  ]);
  const added = edited(small, { type: "addUnit", figure: "rifleman" }).table;
  expect(added.units.map(({ models }) => miniatureOf(models[0]).base.width)).toEqual([40, 50]);
  expect(edited(small, { type: "addPiece", kind: "hedge" }).table.terrain[3].height).toBe(0.54);
  const back = edited(small, { type: "setScale", scale: 28 }).table;
  expect(back.units).toEqual(table.units);
  expect(back).not.toHaveProperty("scale");
});
