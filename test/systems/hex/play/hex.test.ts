import fc from "fast-check";
import { expect, test } from "vitest";
import { seeded } from "../../../../src/chance/random";
import { ASL_TABLES } from "../../../../src/systems/asl/ready-made";
import { hasWall, terrainIn } from "../../../../src/systems/asl/rules/board";
import asl from "../../../../src/systems/asl/system";
import { READY_MADE } from "../../../../src/systems/cards/ready-made";
import { nudged, readHex } from "../../../../src/systems/hex/play/hex-choice";
import { standInHexes } from "../../../../src/systems/hex/play/standing";
import { TINTS } from "../../../../src/systems/hex/play/tints";
import { percent } from "../../../../src/systems/hex/play/working";
import { MILL_WOOD } from "../../../../src/systems/lhy/ready-made";
import { terrainAt } from "../../../../src/systems/lhy/rules/board";
import lhy from "../../../../src/systems/lhy/system";
import { hexAt, hexesOnTable, hexIsOnTable, hexLabel } from "../../../../src/table/hexes";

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

test("the tinted hexes are those whose terrain each game's rules see", () => {
  const seen = {
    asl: (board, hex) =>
      [terrainIn(board, hex), hasWall(board, hex) ? "wall" : "open"].filter((each) => each !== "open"),
    lhy: (board, hex) => terrainAt(board, hex).slice(0, 2),
  };
  for (const [id, system] of Object.entries({ asl, lhy })) {
    for (const each of [table, ...ASL_TABLES, MILL_WOOD].flatMap((laid) => [laid, { ...laid, hexSize: 2 }])) {
      const { game } = system.init(each, seeded(1));
      const expected = hexesOnTable(game.grid)
        .map((hex) => [
          hex,
          seen[id](game, hex)
            .map((terrain) => TINTS[terrain].name.toLowerCase())
            .join(", "),
        ])
        .filter(([, names]) => names);
      expect(expected.length).toBeGreaterThan(3);
      expect(system.overlay(each).tints.map(({ hex, name }) => [hex, name.toLowerCase()])).toEqual(expected);
    }
  }
  const namesIn = (system, label) =>
    system.overlay(MILL_WOOD).tints.find(({ hex }) => hexLabel(hex) === label)?.name;
  expect(["K6", "F10"].map((label) => [namesIn(asl, label), namesIn(lhy, label)])).toEqual([
    ["Shellholes", "Foxholes"],
    [undefined, "Hill"],
  ]);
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
