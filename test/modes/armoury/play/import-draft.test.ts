import { expect, test } from "vitest";
import { readToEnd } from "../../../../src/formats/steps";
import { EMPTY_ARMOURY } from "../../../../src/library/arms/armoury-document";
import { readWeaponCsv } from "../../../../src/modes/armoury/formats/weapon-csv";
import { init, step } from "../../../../src/modes/armoury/play/import-draft";
import { present } from "../../../../src/modes/armoury/play/import-panel";
import { applyImport } from "../../../../src/modes/armoury/play/import-plan";
import { CENTIMETRES, INCHES } from "../../../../src/table/lengths";

const previewOf = (rows, ...actions) =>
  actions.reduce(
    step,
    init("guns.csv", readToEnd(readWeaponCsv(Buffer.from(`name,fire,max range\n${rows}`))).value),
  );
const added = (preview, armoury = EMPTY_ARMOURY) => applyImport(armoury, present(preview, armoury).plan);
const ranges = ({ weapons }) => weapons.map(({ name, maxRange }) => `${name} ${maxRange}`);

test("a row at fault comes first and is left out until it is corrected", () => {
  const preview = previewOf("Bow,D,20\nLobber,I,40");
  const panel = present(preview, EMPTY_ARMOURY);
  expect(
    panel.rows.items.map((at) => [panel.found.rows[at].fields.name, panel.plan.outcomes[at]?.kind]),
  ).toEqual([
    ["Lobber", undefined],
    ["Bow", "added"],
  ]);
  expect(panel).toMatchObject({
    addLabel: "Add 1 weapon",
    lackingBlast: 1,
    caution: expect.stringContaining("left out"),
  });
  expect(added(step(preview, { type: "giveBlast", blast: "4", lengths: INCHES })).weapons[0]).toMatchObject({
    name: "Lobber",
    blast: 4,
  });
});

test("only picked rows are added, with their corrections", () => {
  const preview = previewOf("Bow,D,20\nSling,D,12", { type: "pick", row: 0, picked: false });
  const fields = { ...preview.found.rows[1].fields, maxRange: "15" };
  expect(ranges(added(step(preview, { type: "correct", row: 1, fields, lengths: INCHES })))).toEqual([
    "Sling 15",
  ]);
});

test("a blast that is given in centimetres leaves the file's inches as they were", () => {
  const preview = previewOf("Lobber,I,24", { type: "giveBlast", blast: "7.62", lengths: CENTIMETRES });
  expect(added(preview).weapons[0]).toMatchObject({ maxRange: 24, blast: 3 });
});

test("a namesake is kept beside the player's weapon unless they choose to replace it", () => {
  const armoury = added(previewOf("Bow,D,20\nSling,D,12"));
  const preview = previewOf("Bow,D,30\nSling,D,12");
  expect(ranges(added(preview, armoury))).toEqual(["Bow 20", "Sling 12", "Bow (2) 30"]);
  expect(ranges(added(step(preview, { type: "replace", replace: true }), armoury))).toEqual([
    "Bow 30",
    "Sling 12",
  ]);
});

test("importing the same file again offers nothing to add", () => {
  const preview = previewOf("Bow,D,20\nBow,D,30");
  expect(present(preview, added(preview))).toMatchObject({
    canAdd: false,
    caution: expect.stringContaining("already"),
  });
});

test("thousands of rows are shown a page at a time, and picking follows the search across pages", () => {
  const rows = Array.from({ length: 5000 }, (_, at) => `${at % 10 ? "Bow" : "Sling"} ${at},D,20`).join("\n");
  const preview = previewOf(
    rows,
    { type: "pickListed", picked: false },
    { type: "filter", to: { search: "sling" } },
    { type: "pickListed", picked: true },
    { type: "turn", list: "page", to: 9 },
  );
  const panel = present(preview, EMPTY_ARMOURY);
  expect(panel.rows).toMatchObject({ first: 451, last: 500, total: 500 });
  expect(panel.addLabel).toBe("Add 500 weapons");
});

test("one switch reads the file in centimetres, and keeps the corrections and picks", () => {
  const preview = previewOf(
    "Bow,D,50\nLobber,I,127",
    { type: "giveBlast", blast: "3", lengths: INCHES },
    { type: "pick", row: 1, picked: false },
    { type: "readIn", unit: CENTIMETRES },
  );
  expect(added(preview).weapons).toMatchObject([{ name: "Lobber", maxRange: 50, blast: 3 }]);
});
