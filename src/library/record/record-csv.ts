import { hashOf } from "../../chance/random";
import { MAX_RECORD_SHOTS, type RecordedRound, type RecordedShot } from "../../coach/record";
import { type CsvRow, type CsvTable, readCsv, writeCsv } from "../../formats/csv";
import { quoted, type Reading, read, refused } from "../../formats/reading";
import { ANGLE, CALL, COUNT, DRILL, FLAG, type Kind, LENGTH, MISS, NAME, timeKind, WHOLE } from "./csv-cells";
import { writeTime } from "./csv-time";
import { exportedRounds, RECORD_VERSION, tooManyShots, withoutRepeats } from "./exported-rounds";

const COLUMNS = {
  time: ["time", "date", "when"],
  drill: ["drill"],
  round: ["round"],
  shot: ["shot"],
  guess: ["guess", "your guess", "guess in", "guess inches", "guess cm"],
  distance: [
    "distance",
    "true distance",
    "distance in",
    "distance inches",
    "distance cm",
    "tape",
    "tape reading",
    "measured",
    "actual",
  ],
  angle: ["angle"],
  hidden: ["hidden"],
  rated: ["rated"],
  aided: ["aided"],
  call: ["call"],
  sealedShots: ["sealed shots"],
  sealedMiss: ["sealed median miss"],
  version: ["version"],
} as const;
type Column = keyof typeof COLUMNS;
const KEYS = Object.keys(COLUMNS) as Column[];

const yesNo = (flag: boolean | undefined): string => (flag === undefined ? "" : flag ? "yes" : "no");

/** One row a shot, and one for the totals of a round's sealed shots. */
export function writeRecordCsv(rounds: readonly RecordedRound[]): string {
  const rows = exportedRounds(rounds).flatMap(({ id, drill, at, shots, sealedTotals }) => {
    const row = (cells: Partial<Record<Column, string | number>>): (string | number | undefined)[] => {
      const all = { drill, round: id, version: RECORD_VERSION, ...cells };
      return KEYS.map((key) => all[key]);
    };
    const fired = shots.map(({ number, at, guess, distance, angle, hidden, rated, aided, call }) =>
      row({
        time: writeTime(at),
        shot: number,
        guess,
        distance,
        angle,
        hidden: yesNo(hidden),
        rated: yesNo(rated),
        aided: yesNo(aided),
        call,
      }),
    );
    if (!sealedTotals) return fired;
    return [
      ...fired,
      row({ time: writeTime(at), sealedShots: sealedTotals.shots, sealedMiss: sealedTotals.medianMiss }),
    ];
  });
  return writeCsv([KEYS.map((key) => COLUMNS[key][0]), ...rows]);
}

/** Where a row with no round of its own goes. */
type Fallback = { readonly id: string; readonly number: number; readonly at: number };

function readRow(
  { line, cells, problem }: CsvRow<Column>,
  table: CsvTable<Column>,
  time: Kind<number>,
  fallback: Fallback,
): Reading<RecordedRound> {
  if (problem) return refused(`Line ${line} cannot be read. ${problem}`);
  let fault: string | undefined;
  const cell = <T>(key: Column, [must, reader]: Kind<T>, needed = false): T | undefined => {
    const text = cells[key];
    const value = text === "" ? undefined : reader(text, table.headings[key] ?? "");
    if (value === undefined && (needed || text !== ""))
      fault ??= `Line ${line}: ${table.headings[key] ?? COLUMNS[key][0]} is ${text === "" ? "missing" : quoted(text)}, but must be ${must}.`;
    return value;
  };
  const version = cell("version", WHOLE) ?? RECORD_VERSION;
  if (version > RECORD_VERSION)
    return refused(
      `It was made by a newer Fall of Shot (version ${version}; this one reads up to ${RECORD_VERSION}).`,
    );

  // A sheet with no drill column is the player's own, from a real table. It must never pass for screen shots.
  const drill = cell("drill", DRILL, table.headings.drill !== undefined) ?? "real-table";
  const real = drill === "real-table";
  const named = !real || (cells.round !== "" && cells.shot !== "" && table.headings.drill !== undefined);
  const id = (named && cell("round", NAME, true)) || fallback.id;
  const at = cell("time", time) ?? fallback.at;
  const sealedShots = cell("sealedShots", COUNT);
  if (sealedShots) {
    const medianMiss = cell("sealedMiss", MISS);
    const sealedTotals = { shots: sealedShots, ...(medianMiss !== undefined && { medianMiss }) };
    return fault ? refused(fault) : read({ id, drill, at, shots: [], sealedTotals });
  }
  const [angle, hidden, call] = real
    ? []
    : [cell("angle", ANGLE), cell("hidden", FLAG), cell("call", CALL, drill === "in-or-out")];
  const shot: RecordedShot = {
    number: (named ? cell("shot", WHOLE, true) : undefined) ?? fallback.number,
    at,
    guess: cell("guess", LENGTH, true) ?? 0,
    distance: cell("distance", LENGTH, true) ?? 0,
    ...(angle !== undefined && { angle }),
    ...(hidden !== undefined && { hidden }),
    rated: cell("rated", FLAG) ?? real,
    aided: cell("aided", FLAG) ?? false,
    ...(call && { call }),
  };
  return fault ? refused(fault) : read({ id, drill, at, shots: [shot] });
}

const SHEET_ROUND = 10;

/** A row that a player has added to sum up the others. */
const isTotal = ({ cells }: CsvRow<Column>): boolean =>
  cells.drill === "" &&
  [cells.time, cells.round, cells.shot].some((cell) =>
    /^(totals?|sum|average|avg|mean|median):?$/i.test(cell),
  );

/** Reads our own export, or any sheet with a guess and a distance. `now` dates the rows that have no time. */
export function readRecordCsv(text: string, now: number): Reading<RecordedRound[]> {
  // Two full records, with room for titles: past that, the file is not worth parsing.
  if ((text.match(/\d[^\r\n]*/g)?.length ?? 0) > 2 * MAX_RECORD_SHOTS + 1000) return tooManyShots();
  const sheet = readCsv(text, { columns: COLUMNS, required: ["guess", "distance"] });
  if (!sheet.ok) return refused(sheet.message);
  const table = { ...sheet, rows: sheet.rows.filter((row) => !isTotal(row)) };
  const real = table.rows.filter(
    ({ cells }) => (DRILL[1](cells.drill, "") ?? "real-table") === "real-table",
  ).length;
  if (Math.max(real, table.rows.length - real) > MAX_RECORD_SHOTS) return tooManyShots();

  const time = timeKind(table.rows.map(({ cells }) => cells.time));
  const parts: RecordedRound[] = [];
  for (const [index, row] of table.rows.entries()) {
    const place = index % SHEET_ROUND;
    const fallback = { id: "", number: place + 1, at: now - table.rows.length + index };
    const part = readRow(row, table, time, fallback);
    if (!part.ok) return part;
    parts.push(
      part.value.id === ""
        ? { ...part.value, id: sheetRoundId(index - place, parts[index - place] ?? part.value, table) }
        : part.value,
    );
  }
  return read(withoutRepeats(parts));
}

/** Ten rows are named after their first, so that a sheet that has grown adds only its new rows. */
function sheetRoundId(index: number, { at, shots: [shot] }: RecordedRound, table: CsvTable<Column>): string {
  const time = table.rows[index]?.cells.time ? at : "";
  // Padded, because rounds of the same date come in the order of their names.
  return `sheet-${String(index / SHEET_ROUND + 1).padStart(5, "0")}-${hashOf(`${time}/${shot?.guess}/${shot?.distance}`).toString(36)}`;
}
