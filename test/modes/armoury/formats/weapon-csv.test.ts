import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readToEnd } from "../../../../src/formats/steps";
import { ARMOURY_LIMITS } from "../../../../src/library/arms/armoury-document";
import { readWeaponCsv, writeWeaponCsv } from "../../../../src/modes/armoury/formats/weapon-csv";
import { faultsOf } from "../../../../src/modes/armoury/play/import-panel";
import { weaponFacts } from "../../../../src/systems/cards/rules/facts";
import { OUR_WEAPONS } from "../../../../src/systems/cards/rules/weapons";
import { anyWeapons } from "./arbitrary-arms";

const readFile = (file) => readToEnd(readWeaponCsv(Buffer.from(file)));
const weaponsIn = (file) => readFile(file).value.rows.map((row) => row.checked.weapon);

const HEADER = "name,fire,min range,max range,blast,power,penetration,shots";
const ROWS = "Arquebuse à croc,D,0,20,,1,,1\nPeat lobber,I,10,50,2.5,2,,3\nShore gun,DI,12,,5,0,4,1\n";
const CLEAN = `${HEADER}\n${ROWS}`;
const WEAPONS = [
  {
    name: "Arquebuse à croc",
    fire: "D",
    minRange: 0,
    maxRange: 20,
    blast: null,
    power: 1,
    penetration: null,
    shots: 1,
  },
  {
    name: "Peat lobber",
    fire: "I",
    minRange: 10,
    maxRange: 50,
    blast: 2.5,
    power: 2,
    penetration: null,
    shots: 3,
  },
  {
    name: "Shore gun",
    fire: "DI",
    minRange: 12,
    maxRange: null,
    blast: 5,
    power: 0,
    penetration: 4,
    shots: 1,
  },
];

describe("reads the same weapons", () => {
  const reversed = CLEAN.split("\n")
    .map((line) => line.split(",").reverse().join(","))
    .join("\n");
  test.each([
    ["from the clean file", CLEAN],
    ["with semicolons and decimal commas", CLEAN.replaceAll(",", ";").replace("2.5", "2,5")],
    ["with tabs", CLEAN.replaceAll(",", "\t")],
    ["with a byte-order mark and Windows line ends", `\uFEFF${CLEAN.replaceAll("\n", "\r\n")}`],
    ["in UTF-16", Buffer.from(`\uFEFF${CLEAN}`, "utf16le")],
    ["in Windows-1252", Buffer.from(CLEAN, "latin1")],
    ["with the header in capitals", CLEAN.replace(HEADER, HEADER.toUpperCase())],
    ["with the columns in another order", reversed],
    ["with a title and empty rows", `My guns,,\n\n${CLEAN.replaceAll("\n", "\n,,,\n")}`],
    ["with no header", ROWS.replaceAll(",", "\t")],
    [
      "with words, marks and dashes",
      CLEAN.replace("DI,12,,5,0,4,1", "direct/indirect,12″,unlimited,5 in,-,+4,1.0"),
    ],
    ["with a number in scientific format", CLEAN.replace("2.5", "2.5E+00")],
    ["inside a code fence", ["```csv", CLEAN, "```"].join("\n")],
    ["with a row repeated", CLEAN + ROWS],
  ])("%s", (_, file) => expect(weaponsIn(file)).toEqual(WEAPONS));
});

test("only name and fire are needed, and what is assumed is said", () => {
  const { rows, notes } = readFile("Name,Fire,Points\nSling,d,3").value;
  expect(rows[0].checked.weapon).toEqual({ ...WEAPONS[0], name: "Sling", maxRange: null, power: 0 });
  expect(notes.join(" ")).toMatch(/every range is unlimited.*not read: “Points”/);
});

test("a unit in a heading is applied, and one range column may hold a span", () => {
  const [weapon] = weaponsIn("name;fire;Range (cm);Blast (mm)\nLobber;I;25,4-127;76,2");
  expect([weapon.minRange, weapon.maxRange, weapon.blast].map((inches) => inches.toFixed(6))).toEqual([
    "10.000000",
    "50.000000",
    "3.000000",
  ]);
});

test("a bad row is named by its line and column, and the good rows are still read", () => {
  const { rows, columns } = readFile(`Guns\n${HEADER}\n\nA,X,,far\nB,I,30,20,,3,,21\nC,D`).value;
  expect(rows.flatMap((row) => faultsOf(row, columns))).toEqual([
    "Line 4, column 2 (fire): “X” is not D, I or DI.",
    expect.stringContaining("Line 4, column 4 (max range): “far”: That does not read as a length."),
    "Line 5, column 3 (min range): The minimum is above the maximum range.",
    "Line 5, column 5 (blast): Indirect fire places a template. Give its diameter.",
    "Line 5, column 6 (power): “3” is not a whole number from 0 to 2.",
    "Line 5, column 8 (shots): “21” is not a whole number from 1 to 20.",
  ]);
  expect(rows[2].checked.ok).toBe(true);
});

test("a row with more cells than the header is skipped, not misread", () => {
  const { rows, skipped } = readFile("name,fire,blast\nLobber,I,2,5").value;
  expect(rows).toEqual([]);
  expect(skipped).toMatchObject([{ line: 2, name: "Lobber" }]);
});

test("a file with no fire column, or past a limit, is refused with the cause", () => {
  expect(readFile("name,range\nSling,12").problem).toContain("“fire”");
  expect(readFile(CLEAN.padEnd(5 * 2 ** 20 + 1)).problem).toContain("5 MB");
  expect(readFile(CLEAN + "a\n".repeat(500_000)).problem).toContain("500,000 rows");
});

test("exported weapons import unchanged, and pass the table file's own check", () => {
  expect(weaponsIn(writeWeaponCsv(OUR_WEAPONS))).toEqual(OUR_WEAPONS);
  fc.assert(
    fc.property(anyWeapons, (weapons) => {
      const back = weaponsIn(writeWeaponCsv(weapons));
      expect(back).toEqual(weapons);
      expect(back.map((weapon) => weaponFacts.parse(weapon))).toEqual(weapons);
    }),
  );
});

test("the largest armoury's export imports again", () => {
  const long = {
    fire: "DI",
    minRange: 1 / 3e5,
    maxRange: 100 / 3,
    directRange: 10 / 3,
    blast: 1 / 3,
    power: 2,
  };
  const weapons = Array.from({ length: ARMOURY_LIMITS.weapons }, (_, at) => ({
    ...long,
    name: String.fromCharCode(0x4e00 + (at % 250), 0x4e00 + Math.floor(at / 250)).padEnd(200, "砲"),
    penetration: 99,
    shots: 20,
  }));
  const back = weaponsIn(`\uFEFF${writeWeaponCsv(weapons)}`);
  expect([back.length, back.at(-1)]).toEqual([weapons.length, weapons.at(-1)]);
});

test("a name that a spreadsheet would run is exported as text", () => {
  expect(writeWeaponCsv([{ ...WEAPONS[0], name: "=1+1" }])).toContain("'=1+1");
});

test("the first release's CSV still opens", () => {
  const frozen = readFileSync(new URL("../../../frozen/weapons-1.csv", import.meta.url));
  expect(weaponsIn(frozen)).toEqual([WEAPONS[0], WEAPONS[1], { ...WEAPONS[2], directRange: 40 }]);
});

const problemsIn = (file) => readFile(file).value.rows[0].checked.problems;

test.each(["name,fire,range\nBayonet,D,-", "Bayonet,D,-", "name,fire,max range\nBayonet,D,n/a"])(
  "%j is not given unlimited range",
  (file) => expect(problemsIn(file).maxRange).toContain("no range or no limit"),
);

test("the one range of a row with no header is its maximum", () => {
  expect(weaponsIn("Sling\tD\t12")[0]).toMatchObject({ minRange: 0, maxRange: 12 });
});

test.each([
  ["blast (radius)", "1.5", { blast: 3 }],
  ["Blast radius (cm)", "3.81", { blast: expect.closeTo(3) }],
  ["Range in cm", "127", { maxRange: 50 }],
  ["max_range_cm", "127", { maxRange: 50 }],
  ["Range (inches)", "24 1/2", { maxRange: 24.5 }],
  ["Range (min)", "6", { minRange: 6, maxRange: null }],
])("the heading %s is heeded", (heading, cell, figures) =>
  expect(weaponsIn(`name,fire,${heading}\nGun,D,${cell}`)[0]).toMatchObject(figures),
);

test.each(["max range (hexes)", "Range in squares"])("%s is refused by name", (heading) =>
  expect(readFile(`name,fire,${heading}\nGun,D,12`).problem).toContain(`“${heading}” is in`),
);

test.each(["24-Jun", "Dec-72", "24. Jun", "6/24/2025", "2025-06-24", "45832"])(
  "the span that became %s is said to be a date",
  (cell) =>
    expect(problemsIn(`name,fire,range\nGun,D,${cell}`)).toEqual({
      maxRange: expect.stringContaining("is a date"),
    }),
);

test.each([
  ['"Big Bertha" howitzer\tD\nBow\tD', '"Big Bertha" howitzer'],
  ['"Big Bertha" howitzer,D\nBow,D', '"Big Bertha" howitzer'],
  ['"Long Tom\tD\t\t90\nBow\tD\t\t24"', '"Long Tom'],
  ["<b>Hill</b> gun\tD\nBow\tD", "<b>Hill</b> gun"],
  ["name,fire\nHi\u0007ll\u202e\u000bgun\u001b,D\nBow,D", "Hill gun"],
])("the first name in %j is %s", (rows, name) =>
  expect(weaponsIn(rows).map((weapon) => weapon.name)).toEqual([name, "Bow"]),
);
