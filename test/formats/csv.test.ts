import fc from "fast-check";
import { expect, test } from "vitest";
import { readCsv, readCsvNumber, writeCsv } from "../../src/formats/csv";

const layout = { columns: { name: ["name"], reach: ["max range", "range"] }, required: ["name", "reach"] };
const cellsIn = (text) =>
  readCsv(text, layout).rows.map(({ cells }) => [cells.name, readCsvNumber(cells.reach)]);

test.each(
  Object.entries({
    clean: "name,max range\nMortar,48.5\nRifle,24\n",
    "semicolons and decimal commas": "name;max range\r\nMortar;48,5\r\nRifle;24",
    tabs: "name\tmax range\rMortar\t48.5\rRifle\t24\r",
    "a sep line": "\uFEFFsep=~\nname~max range\nMortar~48.5\nRifle~24",
    "a title and empty rows": "Range, by name\n\nname,max range\n,\nMortar,48.5\n\nRifle,24\n,,\n",
    "other headings in another order": 'Notes,MAX_RANGE (in), Name \nold,"48,5",Mortar\n,24, "Rifle"',
    "a note and a repeated header": "name,range\nMortar,48.5\n# page 2\nname,range\nRifle,24,,",
  }),
)("reads a file with %s", (_, text) => {
  expect(cellsIn(text)).toEqual([
    ["Mortar", 48.5],
    ["Rifle", 24],
  ]);
});

test("line numbers count titles, empty rows and line breaks inside a cell", () => {
  const { rows } = readCsv('Title\nname,range\n"Two\nlines",1\n\nRifle,2', layout);
  expect(rows.map((row) => row.line)).toEqual([3, 6]);
});

test("an unquoted decimal comma is flagged, not cut off", () => {
  expect(readCsv("name,range\nMortar,48,5", layout).rows[0].problem).toMatch(/3 cells and the header has 2/);
});

test.each([
  [" \n", /empty/],
  ["Mortar,48", /no header row/],
  ["name,weight\nMortar,3", /line 1 has no column “max range”/],
  ["name,range,max range", /two columns/],
  ['name,range\nRifle,24\n"Mortar,48\nGun,3', /Line 3 has a quotation mark/],
])("refuses %j", (text, message) => {
  expect(readCsv(text, layout).message).toMatch(message);
});

test("a formula is written as text, and a negative number as a number", () => {
  expect(writeCsv([["=1+1", "@a\nb", -2]])).toBe(`"'=1+1","'@a\nb",-2\r\n`);
});

test("text reads back as it was written", () => {
  const text = fc.string({ unit: fc.constantFrom(..."a=+-@'\",;#| \n\té") }).map((name) => name.trim());
  fc.assert(
    fc.property(fc.array(text), (names) => {
      const rows = names.map((name) => [name, 1]);
      expect(cellsIn(writeCsv([["name", "range"], ...rows]))).toEqual(rows);
    }),
    { numRuns: 500 },
  );
});
