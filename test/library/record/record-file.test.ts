import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { DRILL_LIST } from "../../../src/coach/drill-list";
import { DRILLS } from "../../../src/coach/record";
import { readTime } from "../../../src/library/record/csv-time";
import { newsIn, roundsOfRows } from "../../../src/library/record/own-sheet";
import { writeRecordCsv } from "../../../src/library/record/record-csv";
import { readRecordFile } from "../../../src/library/record/record-file";
import { writeRecordJson } from "../../../src/library/record/record-json";
import { CENTIMETRES, INCHES } from "../../../src/table/lengths";

const frozen = (name) => readFileSync(new URL(`../../frozen/${name}`, import.meta.url), "utf8");
const openWhole = (text, now = 1e12, lengths = INCHES) =>
  readRecordFile(new TextEncoder().encode(text), now, lengths);
function open(text, now) {
  const { value, problem } = openWhole(text, now);
  return { value: value && [...value.rounds, ...roundsOfRows(value.rows ?? [], [])], problem };
}
const pairs = (text) =>
  open(text).value.flatMap(({ shots }) => shots.map(({ guess, distance }) => [guess, distance]));
const [json, csv] = [frozen("record-1.json"), frozen("record-1.csv")];

test.each([1, 2])("version %i files open", (version) => {
  const [json, csv] = [frozen(`record-${version}.json`), frozen(`record-${version}.csv`)];
  expect(open(json).value).toEqual(JSON.parse(json).rounds);
  expect(open(csv).value).toEqual(JSON.parse(json).rounds);
});

test.each([writeRecordJson, writeRecordCsv])("%o reads back whole", (write) => {
  const inches = fc.double({ min: 0.01, max: 1000, noNaN: true });
  const shot = fc.record(
    {
      at: fc.integer({ min: Date.UTC(1971), max: 4e12 }),
      guess: fc.double({ min: 0.0001, max: 1000, noNaN: true }),
      distance: inches,
      rated: fc.boolean(),
      aided: fc.boolean(),
      angle: fc.double({ min: 0, max: 90, noNaN: true }),
      hidden: fc.boolean(),
      call: fc.constantFrom("in", "out"),
      sealed: fc.constant(true),
      withheld: fc.constant(true),
    },
    { requiredKeys: ["at", "guess", "distance", "rated", "aided"] },
  );
  const drill = fc.constantFrom(...DRILLS.filter((name) => name !== "real-table"));
  fc.assert(
    fc.property(fc.array(fc.tuple(drill, fc.array(shot, { minLength: 1 }))), (drawn) => {
      const rounds = drawn.map(([drill, shots], at) => ({
        id: `=round "${at}"`,
        drill,
        at: Math.max(...shots.map((one) => one.at)),
        shots: shots.map((one, index) => ({
          ...(DRILL_LIST[drill].calls && { call: "in" }),
          ...one,
          number: index + 1,
        })),
      }));
      const damaged = [{ record: "real", round: { id: "=x", shots: 'a "b",\n' } }];
      expect(openWhole(write({ rounds, damaged })).value).toEqual({ rounds, damaged });
    }),
    { numRuns: 50 },
  );
});

test("times in seconds are read as seconds", () => {
  const seconds = json.replace(/"at":(\d+)/g, (_, at) => `"at":${at / 1000}`);
  expect(seconds).toMatch(/"at":\d{10}\D/);
  expect(open(seconds).value).toEqual(JSON.parse(json).rounds);
});

test.each([
  ["JSON", `\`\`\`json\n${json}\`\`\`\n`],
  ["JSON among words", `[Ann] My record:\r\n\r\n~~~\r\n${json}~~~\r\nGood luck!`],
  ["JSON, never closed,", `\`\`\`\n${json}`],
  ["CSV", `\`\`\`csv\n${csv}\`\`\`\n`],
])("%s in a Markdown fence reads like the bare file", (_, text) => {
  expect(open(text).value).toEqual(JSON.parse(json).rounds);
});

test("a repeated shot is read once", () => {
  expect(open(csv + csv).value).toEqual(open(csv).value);
});

test("a player's own sheet is a real-table record, in the units that it names", () => {
  const sheet = 'Club night\nTape (cm);Guess\n50,8;18,5\n12 in;10 1/2"';
  expect(open(sheet).value.map(({ drill }) => drill)).toEqual(["real-table"]);
  expect(pairs(sheet)).toEqual([
    [18.5, 20],
    [10.5, 12],
  ]);
});

test.each(["date", "shot"])("a row of averages, labelled under “%s”, is not a shot", (heading) => {
  expect(pairs(`${heading},guess,tape\n,20,22\n,30,28\nAverage:,25,25`)).toEqual([
    [20, 22],
    [30, 28],
  ]);
});

test.each([
  ["shares its first row", "24,26 10,12 30,31", "24,26 18,21 40,35", [18, 40]],
  ["has its first row corrected", "24,26 10,12 30,31", "25,26 10,12 30,31", [25]],
  ["is sorted, with a row put in", "24,26 10,12", "10,12 7,8 24,26", [7]],
  ["has a pair once more", "24,26 24,26", "24,26 24,26 24,26", [24]],
  ["has the same pair on another day", "24,26,2025-03-01", "24,26,2025-03-08 24,26,2025-03-01", [24]],
  ["has lost its dates", "24,26,2025-03-01", "24,26 9,9", [9]],
])("a second sheet that %s adds only its new rows, once", (_, first, second, guesses) => {
  const rowsOf = (rows, now) => openWhole(`guess,tape,date ${rows}`.replaceAll(" ", "\n"), now).value.rows;
  const record = roundsOfRows(rowsOf(first, 1e12), []);
  const fresh = newsIn(rowsOf(second, 2e12), record).fresh;
  expect(fresh.map(({ shot }) => shot.guess)).toEqual(guesses);
  const grown = [...record, ...roundsOfRows(fresh, record)];
  expect(newsIn(rowsOf(second, 3e12), grown).fresh).toEqual([]);
  expect(new Set([...grown, ...roundsOfRows(fresh, grown)].map(({ id }) => id)).size).toBe(3);
});

test.each([
  ["2025-03-31", "2025-03-31T00:00:00Z"],
  ["31 Mar 2025", "2025-03-31T00:00:00Z"],
  ["31-Mar-25", "2025-03-31T00:00:00Z"],
  ["31.03.25", "2025-03-31T00:00:00Z"],
  ["45747,8125", "2025-03-31T19:30:00Z"],
  ["March 31, 2025", "2025-03-31T00:00:00Z"],
  ["31.3.2025 19:30", "2025-03-31T19:30:00Z"],
  ["2025/03/31 7:30:05 PM", "2025-03-31T19:30:05Z"],
  ["2025-03-31T19:30:00-03:30", "2025-03-31T23:00:00Z"],
])("reads the time %s", (cell, time) => {
  expect(readTime(cell)).toBe(Date.parse(time));
});

test.each([
  ["a newer JSON", json.replace('"version":1', '"version":3'), /made by a newer Fall of Shot/],
  ["a newer CSV", csv.replaceAll(",1\n", ",3\n"), /made by a newer Fall of Shot/],
  ["a bad guess in JSON", json.replace('"guess":18', '"guess":0'), /Round 3, shot 1, guess is 0/],
  [
    "a date for a round's time",
    json.replace(/"at":\d+/, '"at":20250314'),
    /Round 1, at is 20250314, .*milliseconds/,
  ],
  [
    "a day count for a shot's time",
    json.replace(/("number":1,"at":)\d+/, "$145747"),
    /Round 1, shot 1, at is 45747/,
  ],
  [
    "fenced JSON with a slip, by its line in the file",
    'Mine:\n```json\n{"a":1\n"b":2}\n```',
    /line 4, .*comma/,
  ],
  ["two fenced records, and not only the second", `~~~\n${json}~~~\n`.repeat(2), /not valid JSON at line 7/],
  ["a bad guess in CSV", csv.replace(",18,", ",far,"), /Line 5: guess is “far”/],
  ["a screen shot with no round", csv.replace("m7q2", ""), /Line 4: round is missing/],
  ["a date that reads two ways", "date,guess,distance\n01/02/2025,1,2", /Line 2: date .* only one way/],
  ["a date with its year at either end", "date,guess,distance\n25-03-14,1,2", /only one way/],
  ["a day that never was", "date,guess,distance\n2025-02-30,1,2", /Line 2: date/],
  ["In or out? with no call in CSV", csv.replace(",in,", ",,"), /Line 4: call is missing/],
  ["In or out? with no call in JSON", json.replace(',"call":"in"', ""), /Round 2, shot 1, call is missing/],
  ["a table file", '{"format":"fall-of-shot/table","version":1}', /not a Fall of Shot record/],
  ["too many rows", `guess,distance\n${"1,2\n".repeat(200_001)}`, /limit of 200,000 shots/],
  ["too many shots", json.replace('"shots":[', `"shots":[${"0,".repeat(200_000)}`), /limit of 200,000 shots/],
])("refuses %s", (_, text, problem) => {
  expect(open(text).problem).toMatch(problem);
});

test.each([
  ["14/03/2025", "2025-02-01"],
  ["3/14/2025", "2025-01-02"],
  ["3/14/25", "2025-01-02"],
])("%s in the column makes 01/02/2025 mean %s", (other, date) => {
  expect(open(`date,guess,distance\n01/02/2025,1,2\n${other},1,2`).value[0].shots[0].at).toBe(
    Date.parse(date),
  );
});

test.each([
  ["guess,tape\n50.8,25 2/5", [20, 10]],
  ["guess (inches),tape (mm)\n20,254", [20, 10]],
  ['Guess in,Tape\n20,"10"""', [20, 10]],
  ["drill,guess,distance\nreal-table,20,10", [20, 10]],
])(
  "a player who reads centimetres has them in %j, but where it names a unit or is ours",
  (text, [guess, distance]) => {
    const [{ shot }] = openWhole(text, 1e12, CENTIMETRES).value.rows;
    expect(shot).toMatchObject({ guess: expect.closeTo(guess), distance: expect.closeTo(distance) });
  },
);
