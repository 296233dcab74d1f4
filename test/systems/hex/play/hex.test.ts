import fc from "fast-check";
import { expect, test } from "vitest";
import { READY_MADE } from "../../../../src/systems/cards/ready-made";
import { nudged, readHex } from "../../../../src/systems/hex/play/hex-choice";
import { standInHexes } from "../../../../src/systems/hex/play/standing";
import { overlayTintedBy } from "../../../../src/systems/hex/play/tints";
import { percent } from "../../../../src/systems/hex/play/working";
import { hexAt, hexesOnTable, hexIsOnTable, hexLabel, piecesCovering } from "../../../../src/table/hexes";

const grid = { hexSize: 4, size: { width: 72, depth: 48 } };
const [table] = READY_MADE;

test("a hex is read from its label, and one off the table is refused by name", () => {
  expect(hexLabel(readHex(grid, " f 7").value)).toBe("F7");
  expect(readHex(grid, "F70").problem).toBe("F70 is off the table.");
});

test("a nudge moves by one label and never leaves the table", () => {
  const from = readHex(grid, "F7").value;
  const nudges = ["left", "right", "far", "near"];
  expect(nudges.map((nudge) => hexLabel(nudged(grid, from, nudge)))).toEqual(["E7", "G7", "F6", "F8"]);
  fc.assert(
    fc.property(fc.constantFrom(...hexesOnTable(grid)), fc.constantFrom(...nudges), (hex, nudge) =>
      hexIsOnTable(grid, nudged(grid, hex, nudge)),
    ),
  );
});

test("the tinted hexes are those whose terrain the rules see", () => {
  const { tints } = overlayTintedBy((covering) => (covering.length ? { colour: "", name: "" } : null))(table);
  const covered = hexesOnTable(grid).filter((hex) => piecesCovering(grid, table.terrain, hex).length > 0);
  expect(tints.map(({ hex }) => hex)).toEqual(covered);
});

test("a unit's figures stand in its hex", () => {
  const hex = [6, 2];
  const figures = standInHexes(table, grid, [
    { hex, models: 1 },
    { hex: [1, 1], models: 0 },
    { hex, models: 3 },
  ]);
  expect(figures.map((figure) => hexAt(grid, figure))).toEqual([hex, hex, hex, hex]);
});

test("a chance never reads as impossible or certain unless it is", () => {
  expect([0, 0.0001, 5 / 18, 0.9999, 1].map(percent)).toEqual(["0.0%", "<0.1%", "27.8%", ">99.9%", "100.0%"]);
});
