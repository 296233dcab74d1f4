import { strToU8, Zip, ZipDeflate, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { readToEnd } from "../../../../../src/formats/steps";
import { MAX_ARMY_BYTES, readArmyFile } from "../../../../../src/modes/armoury/formats/army/army-file";
import { MOST_DEPTH } from "../../../../../src/modes/armoury/formats/army/profiles-in-xml";
import { army, largeArmy, MARSH_GUARD, profile, zipped } from "./made-up-army";

const readArmy = (file) => readToEnd(readArmyFile(typeof file === "string" ? strToU8(file) : file));
const namesIn = (file) => readArmy(file).value.rows.map((row) => row.fields.name);
const contentsOf = (file) => ({ ...readArmy(file).value, unit: undefined });
const GUN = profile("Gun", { Range: "24" });

/** A zip written as a stream declares no sizes before its data. */
function streamedZip(chunks) {
  const parts = [];
  const zip = new Zip((_, part) => parts.push(part));
  const entry = new ZipDeflate("list.ros", { level: 1 });
  zip.add(entry);
  for (const [at, chunk] of chunks.entries()) entry.push(chunk, at === chunks.length - 1);
  zip.end();
  return new Uint8Array(Buffer.concat(parts));
}

test("every weapon profile is a row, a skip or a repeat, and other profiles are not listed", () => {
  const { rows, skipped, repeats } = readArmy(MARSH_GUARD).value;
  expect(
    rows.map(({ line, fields }) => [line, fields.name, fields.fire, fields.blast, fields.shots]),
  ).toEqual([
    [3, "Reed gun", "D", "", "3"],
    [4, "Peat lobber", "I", "4", "1"],
    [5, "Eel mortar", "I", "", "1"],
  ]);
  expect(rows[0].assumed).toEqual(["D6 shots are taken as 3."]);
  expect(Object.keys(rows[2].checked.problems)).toEqual(["blast"]);
  expect(skipped).toEqual([
    { line: 6, name: "Boat hook", reason: "melee or no range" },
    { line: 7, name: "Wisp", reason: "range not understood: “2D6 paces”" },
  ]);
  expect(repeats).toBe(1);
});

describe("reads like the plain file", () => {
  const macZip = zipSync({
    "a/": new Uint8Array(),
    "__MACOSX/._a": Uint8Array.of(0, 5, 22),
    a: strToU8(MARSH_GUARD),
  });
  test.each([
    ["zipped under any name", zipped(MARSH_GUARD, "notes.txt")],
    ["zipped with no compression", zipSync({ a: strToU8(MARSH_GUARD) }, { level: 0 })],
    ["zipped as a stream", streamedZip([strToU8(MARSH_GUARD)])],
    ["zipped on a Mac", macZip],
    [
      "zipped with an index and a README",
      zipSync({
        "index.xml": strToU8("<dataIndex/>"),
        README: strToU8("<p>Ours & yours"),
        a: strToU8(MARSH_GUARD),
      }),
    ],
    ["with a byte-order mark and Windows line ends", `\uFEFF${MARSH_GUARD.replaceAll("\n", "\r\n")}`],
    ["in UTF-16", Buffer.from(`\uFEFF${MARSH_GUARD}`, "utf16le")],
    [
      "with a namespace prefix",
      MARSH_GUARD.replace(/<(\/?)(?=[a-z])/g, "<$1bs:").replace("xmlns", "xmlns:bs"),
    ],
    ["with its values in attributes", MARSH_GUARD.replace(/">([^<]+)<\/characteristic>/g, '" value="$1"/>')],
    ["with CDATA", MARSH_GUARD.replace(">Melee<", "><![CDATA[Melee]]><")],
  ])("%s", (_, file) => expect(contentsOf(file)).toEqual(contentsOf(MARSH_GUARD)));
});

test("a blank line before the declaration is forgiven, and counted", () => {
  expect(readArmy(`\n${army(GUN)}`).value.rows[0].line).toBe(4);
});

test("a zip of several army files gives the weapons of all", () => {
  const files = { a: strToU8(army(GUN)), b: strToU8(army(profile("Bow", { Rng: "18" }), "gameSystem")) };
  expect(namesIn(zipSync(files))).toEqual(["Gun", "Bow"]);
});

test("a catalogue that only links to its weapons points to the game system", () => {
  const links = '<infoLink name="Gun" type="profile"/><catalogueLink name="Fen guns"/>';
  const { rows, notes } = readArmy(army(links, "catalogue")).value;
  expect(rows).toEqual([]);
  expect(notes[0]).toMatch(/\.gst.*“Fen guns”/);
});

test("New Recruit's JSON reads like the XML, plain or zipped", () => {
  const gun = { name: "Gun", characteristics: [{ name: "Range", $text: 24 }, { name: "Notes" }] };
  const json = JSON.stringify({ roster: { forces: [{ selections: [{ profiles: [gun, gun] }] }] } });
  for (const file of [json, zipped(json), `// mine\n${json}`, ["```json", json, "```"].join("\n")]) {
    expect(contentsOf(file)).toMatchObject({
      repeats: 1,
      rows: [{ fields: contentsOf(army(GUN)).rows[0].fields }],
    });
  }
  expect(readArmy('{"catalogue": {"catalogueLinks": [{"name": "Fen guns"}]}}').value.notes[0]).toContain(
    "Fen guns",
  );
  expect(readArmy('{"shopping": []}').problem).toContain("no roster");
});

test.each([
  ["another range", profile("Bow", { Range: "45cm" })],
  ["a weapon's rules", profile("Bow", { Range: "90", Rules: "Alcance 90 cm" })],
])("bare ranges are in centimetres when %s is", (_, other) => {
  const { rows, unit } = readArmy(army(profile("Gun", { Range: "127" }) + other)).value;
  expect([unit.taken.name, rows[0].checked.weapon.maxRange]).toEqual(["centimetres", 50]);
});

test("a unit's profile that lists its weapons gives each by its own name", () => {
  const columns = {
    Weapons: "Big gun<BR><BR>Claw",
    Range: "127cm<BR><BR>(contact)",
    Firepower: "3x AP4+<BR><BR>-",
  };
  const { rows, skipped } = readArmy(army(profile("Walker", columns, "Unit"))).value;
  expect(rows).toMatchObject([{ checked: { weapon: { name: "Big gun", maxRange: 50, shots: 3 } } }]);
  expect(skipped).toMatchObject([{ name: "Claw", reason: "melee or no range" }]);
});

test("a bare range among others in both units is marked", () => {
  const guns = ['8"/20cm', '16"/40cm', "50"].map((Range) => profile(Range, { Range, ROF: "1" }));
  expect(readArmy(army(guns.join(""))).value.rows.map((row) => row.assumed.length)).toEqual([0, 0, 1]);
});

test("a soldier is not listed, and whatever looks like a weapon is", () => {
  const { rows, skipped } = readArmy(
    army(
      profile("Piquero", { M: "10", HA: "3", F: "3", R: "4" }, "Modelo") +
        profile("Captain", { "Command range": "12" }, "") +
        profile("Pica", { Fuerza: "3" }, "Arma") +
        profile("Odd gun", { "Range band 1": "12", Damage: "2" }, ""),
    ),
  ).value;
  expect([rows, skipped.map(({ name }) => name)]).toEqual([[], ["Pica", "Odd gun"]]);
});

test("more than 20 shots is a fault for the player to correct, not a silent cut", () => {
  const [row] = readArmy(army(profile("Storm", { Range: "24", A: "40" }))).value.rows;
  expect(row.checked.problems.shots).toContain("1 to 20");
});

test("a profile is found at any depth up to the limit", () => {
  const nested = (depth) => army("<a>".repeat(depth) + GUN + "</a>".repeat(depth));
  expect(namesIn(nested(MOST_DEPTH - 4))).toEqual(["Gun"]);
  expect(readArmy(nested(MOST_DEPTH * 20)).problem).toContain("nest over 10,000 deep");
});

test.each([
  ["cut short", MARSH_GUARD.slice(0, 300), /cut short at line 4, column \d+/],
  ["with a wrong closing tag", army("<a></b>"), /damaged at line 3, column 7/],
  ["of another kind", "<svg></svg>", /no army file.*“svg”/],
  ["with a custom entity", '<!DOCTYPE roster [<!ENTITY a "b">]><roster>&a;</roster>', /undefined entity/],
  ["zipped and cut short", zipped(MARSH_GUARD).subarray(0, 200), /damaged or cut short/],
  ["zipped with no army in it", zipped("a shopping list"), /holds no roster/],
  ["that is a workbook", zipped("<Types/>", "[Content_Types].xml"), /as CSV/],
  ["with a password", zipped(MARSH_GUARD).with(6, 1), /password/],
])("a file %s is refused with the cause", (_, file, cause) => expect(readArmy(file).problem).toMatch(cause));

test("a changed figure inside a zip is caught by its checksum", () => {
  const zip = Buffer.from(zipSync({ a: strToU8(army(GUN)) }, { level: 0 }));
  zip.write("94", zip.indexOf(">24<") + 1);
  expect(readArmy(zip).problem).toContain("damaged");
});

test("a zip that swells is stopped at the limit, long before its end", () => {
  const megabyte = new Uint8Array(2 ** 20).fill(32);
  const steps = readArmyFile(streamedZip(Array(120).fill(megabyte)));
  let step = steps.next();
  let last = 0;
  for (; !step.done; step = steps.next()) last = step.value;
  expect(step.value.problem).toBe("Unpacked, it is larger than the limit of 50 MB.");
  // Unpacking is the first fifth of the progress bar.
  expect(last).toBeLessThan(0.1);
});

test("a zip whose data ends early is refused without reading on through the rest", () => {
  const zip = Buffer.concat([zipped(MARSH_GUARD), Buffer.alloc(20 * 2 ** 20)]);
  zip.writeUInt32LE(zip.length, 18);
  expect([...readArmyFile(zip)].length).toBeLessThan(300);
  expect(readArmy(zip).problem).toContain("damaged");
});

test("a plain file over the limit is refused before any step", () => {
  expect(readArmyFile(new Uint8Array(MAX_ARMY_BYTES + 1)).next().value.problem).toContain("50 MB");
});

test("progress rises in small steps from 0 to 1", () => {
  const shares = [...readArmyFile(zipped(largeArmy(1_000_000)))];
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(shares.length).toBeGreaterThan(30);
  expect(shares.at(-1)).toBeGreaterThan(0.95);
  expect(shares.at(-1)).toBeLessThanOrEqual(1);
});
