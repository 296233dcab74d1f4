import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { init, present } from "../../../src/activity/shot";
import { seeded } from "../../../src/chance/random";
import { readTableFile } from "../../../src/library/tables/read-table-file";
import { writeTableFile } from "../../../src/library/tables/table-file";
import gunnery from "../../../src/systems/cards/gunnery";
import { OPENING_TABLE } from "../../../src/systems/opening-table";
import { INCHES } from "../../../src/table/lengths";
import { unitNames } from "../../../src/table/table";

const FARM = readFileSync(new URL("../../frozen/table-1.json", import.meta.url), "utf8");
const open = (text, encoding = "utf8") => readTableFile(Buffer.from(text, encoding));

function changed(change) {
  const table = JSON.parse(FARM);
  change(table);
  return JSON.stringify(table);
}

test("a version 1 file opens whole, with its defaults", () => {
  expect(open(FARM).value).toEqual({
    name: "Farm",
    size: { width: 72, depth: 48 },
    terrain: [{ kind: "wall", x: 30, y: 20, rotation: 0, width: 6, depth: 0.5, height: 1 }],
    units: [
      {
        name: "Mortar team",
        side: "blue",
        weapon: "Mortar",
        skill: 4,
        models: [{ figure: "mortar", x: 12, y: 6, rotation: 0 }],
      },
      {
        name: "Riflemen",
        side: "red",
        weapon: "Rifle",
        skill: 4,
        models: [
          {
            figure: "rifleman",
            x: 30,
            y: 30,
            rotation: 180,
            base: { shape: "rectangle", width: 25, depth: 25 },
          },
        ],
      },
    ],
  });
});

const CAFE = FARM.replace("Farm", "Café");

test.each([
  ["a byte-order mark and CRLF", Buffer.from(`\uFEFF${CAFE.replaceAll("\n", "\r\n")}`)],
  ["UTF-16 LE", Buffer.from(`\uFEFF${CAFE}`, "utf16le")],
  ["UTF-16 BE", Buffer.from(`\uFEFF${CAFE}`, "utf16le").swap16()],
  ["Windows-1252", Buffer.from(CAFE, "latin1")],
  ["a comment and a trailing comma", Buffer.from(`// mine\n${CAFE.replace("1 }]", "1, },]")}`)],
  [
    "null for what is optional",
    Buffer.from(CAFE.replace('"figure": "mortar",', '$& "base": null, "rotation": null,')),
  ],
  [
    "keys of its owner's",
    Buffer.from(CAFE.replace('"side": "red",', '$& "notes": "veterans", "weapons": 2,')),
  ],
  ["capitals", Buffer.from(CAFE.replace('"wall"', '"Wall"').replace('"red"', '"RED"'))],
])("a file with %s reads like the clean one", (_, bytes) => {
  expect(readTableFile(bytes)).toEqual({ ok: true, value: { ...open(FARM).value, name: "Café" } });
});

test.each([
  ["", "It is empty."],
  [FARM.slice(0, 90), "cut short at line 5"],
  [FARM.replace('"Farm",', '"Farm"'), "line 5, column 3: a comma is missing"],
  [
    changed((t) => Object.assign(t, { deck: { name: "Mine", cards: Array(400_000).fill(1) } })),
    "Deck, cards has more than the limit of 500.",
  ],
  ["PK\x03\x04\x14\0\0\0", "It is not a text file"],
  [FARM.replace('"version": 1', '"version": "1"'), "version is “1”, but must be a number, with no quotes"],
  [FARM.replace('"x": 12', '"x": "12"'), "model 1, x is “12”, but must be a number, with no quotes"],
  [FARM.replace('"x": 12', '"x": null'), "model 1, x is null, but must be a number"],
  [FARM.replace('"units"', '"Units"'), "It has the key “Units”, which should be “units”."],
  [
    FARM.replace('"rotation": 180', '"rotaiton": 180'),
    "model 1 has the key “rotaiton”, which should be “rotation”.",
  ],
  [FARM.replace('"x": 12', '"armor": 3, $&'), "has the key “armor”, which should be “armour”."],
  [FARM.replace('"weapon"', '"weapons"'), "Unit 1 (“Mortar team”) has the key “weapons”"],
  [FARM.replace('"height"', '"heigth"'), "Terrain 1 has the key “heigth”"],
  ["[1]", "not a Fall of Shot table file"],
  ["[".repeat(200_000), "nested too deeply"],
  [" ".repeat(5 * 1024 * 1024) + FARM, "limit of 5 MB"],
  [changed((t) => Object.assign(t, { version: 99, units: "anything" })), "made by a newer Fall of Shot"],
  [changed((t) => Object.assign(t.size, { width: 241 })), "Size, width is 241, above the limit of 240."],
  [changed((t) => Object.assign(t.units[1], { models: [] })), "Unit 2 (“Riflemen”), models is empty."],
  [changed((t) => Object.assign(t.units[1], { name: "x".repeat(201) })), "limit of 200 characters"],
  [
    changed((t) => Object.assign(t.units[1], { weapon: "Laser" })),
    "Unit 2 (“Riflemen”) has an unknown weapon, “Laser”.",
  ],
  [
    changed((t) => Object.assign(t.units[1].models[0], { figure: "dragon" })),
    "Unit 2 (“Riflemen”), model 1, figure is “dragon”",
  ],
  [
    changed((t) => Object.assign(t.units[0].models[0], { y: 48.5 })),
    "Unit 1 (“Mortar team”), model 1 is off the table",
  ],
  [changed((t) => Object.assign(t.units[0].models[0], { x: "far" })), "x is “far”, but must be a number"],
  [changed((t) => Object.assign(t.terrain[0], { x: -1 })), "Terrain 1 (wall) is off the table"],
  [
    changed((t) => Object.assign(t.units[0], { models: Array(5000).fill({}) })),
    "5,001 models, and the limit is 5,000",
  ],
  [changed((t) => Object.assign(t, { terrain: Array(1001).fill({}) })), "limit is 1,000"],
])("bad file %# is refused with its cause and place", (text, problem) => {
  expect(open(text)).toEqual({ ok: false, problem: expect.stringContaining(problem) });
});

test("a damaged file gives a refusal, or a table that survives being written and read", () => {
  const clean = Buffer.from(writeTableFile(OPENING_TABLE));
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(clean.length - 1), fc.nat(255)), { maxLength: 3 }), (changes) => {
      const bytes = Buffer.from(clean);
      for (const [at, byte] of changes) bytes[at] = byte;
      const reading = readTableFile(bytes);
      if (reading.ok) expect(open(writeTableFile(reading.value))).toEqual(reading);
      else expect(reading.problem).toMatch(/^[A-Z].+\.$/s);
    }),
    { numRuns: 500 },
  );
});

test("repeated unit names are numbered, past any that is taken", () => {
  const names = ["Orcs", "Orcs", "Orcs (3)", "Orcs"].map((name) => ({ name }));
  expect(unitNames(names)).toEqual(["Orcs", "Orcs (2)", "Orcs (3)", "Orcs (4)"]);
});

test("a name is shown on one line, and a blank one still has something to pick it by", () => {
  const names = ["Orc\u00a0horde\0", " Orc\r\nhorde", "", " "].map((name) => ({ name }));
  expect(unitNames(names)).toEqual(["Orc horde", "Orc horde (2)", "Unnamed unit", "Unnamed unit (2)"]);
});

test.each([null, ""])("a unit whose weapon is %j has none", (weapon) => {
  const { value } = open(changed((t) => Object.assign(t.units[0], { weapon })));
  expect(present(init({ gunnery, table: value, random: seeded(1) }), INCHES).panel).toMatchObject({
    firer: { unit: 0 },
    weapon: null,
  });
});

test("a version 1 file keeps every fact of both hex games", () => {
  const text = readFileSync(new URL("../../frozen/table-1-hexes.json", import.meta.url), "utf8");
  const { format: _, version: __, ...table } = JSON.parse(text);
  expect(open(text).value).toEqual(table);
  expect(open(text.replace('"japanese"', '"martian"')).problem).toMatch(/Tank.*nation.*martian/);
});

test("a file's names lose their control characters", () => {
  const bytes = Buffer.from(CAFE.replaceAll('"name": "', "$&\\u0007\\u202e"));
  expect(readTableFile(bytes)).toEqual(readTableFile(Buffer.from(CAFE)));
});
