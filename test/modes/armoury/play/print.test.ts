import fc from "fast-check";
import { expect, test } from "vitest";
import {
  deckSheets,
  SHEET_INCHES,
  templateSheets,
  weaponSheets,
} from "../../../../src/modes/armoury/play/print-sheets";
import { OUR_DECK } from "../../../../src/systems/cards/rules/deck";
import { OUR_WEAPONS, weaponsWith } from "../../../../src/systems/cards/rules/weapons";
import { INCHES } from "../../../../src/table/lengths";

test("templates that fit a sheet are each printed once, whole and apart", () => {
  const diameters = fc.uniqueArray(
    fc.integer({ min: 5, max: 69 }).map((tenths) => tenths / 10),
    { maxLength: 12 },
  );
  fc.assert(
    fc.property(diameters, (wanted) => {
      const sheets = templateSheets(wanted, INCHES).map(({ templates }) => templates);
      expect(
        sheets
          .flat()
          .map(({ diameter }) => diameter)
          .sort(),
      ).toEqual([...wanted].sort());
      for (const templates of sheets) {
        for (const [index, { x, y, diameter }] of templates.entries()) {
          expect(Math.min(x, y, SHEET_INCHES.width - x, SHEET_INCHES.height - y)).toBeGreaterThan(
            diameter / 2,
          );
          for (const other of templates.slice(index + 1)) {
            expect(Math.hypot(other.x - x, other.y - y)).toBeGreaterThan((diameter + other.diameter) / 2);
          }
        }
      }
    }),
  );
});

test("a 10″ template comes in four parts that join up", () => {
  const centres = templateSheets([10], INCHES).map(({ templates: [{ x, y }] }) =>
    [x.toFixed(1), y.toFixed(1)].join(),
  );
  expect(centres).toEqual(["5.1,5.1", "-2.1,5.1", "5.1,-3.5", "-2.1,-3.5"]);
});

test("every card of the deck is printed, and then its damage table", () => {
  const sheets = deckSheets(OUR_DECK);
  expect(sheets.flatMap(({ things = [] }) => things)).toEqual(OUR_DECK.cards);
  expect(sheets.at(-1).table).toEqual(OUR_DECK.damageTable);
});

test("a corner that the template does not reach takes no sheet", () => {
  expect(
    templateSheets([18], INCHES)
      .map(({ title }) => title)
      .join(),
  ).not.toContain("row 3 of 3, column 3");
  expect(templateSheets([18], INCHES)).toHaveLength(8);
});

test("our weapons fill one sheet, and the player's own run on to the next", () => {
  const weapons = weaponsWith([{ ...OUR_WEAPONS[0], name: "Sling" }]);
  expect(weaponSheets(weapons).map((sheet) => sheet.things)).toEqual([OUR_WEAPONS, weapons.slice(-1)]);
});
