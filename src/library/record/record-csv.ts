import { DRILL_LIST } from "../../coach/drill-list";
import { MAX_RECORD_SHOTS, type RecordedRound, type RecordedShot, recordOf } from "../../coach/record";
import { type CsvRow, type CsvTable, readCsv, writeCsv } from "../../formats/csv";
import { readJson } from "../../formats/json";
import { quoted, type Reading, read, refused } from "../../formats/reading";
import type { Lengths } from "../../table/lengths";
import {
  ANGLE,
  BAND,
  CALL,
  COUNT,
  DRILL,
  FLAG,
  type Kind,
  lengthKind,
  MISS,
  NAME,
  TEXT,
  timeKind,
  WHOLE,
} from "./csv-cells";
import { writeTime } from "./csv-time";
import {
  type DamagedRound,
  RECORD_VERSION,
  SHORTEST_INCHES,
  tooManyShots,
  type WholeRecord,
  withoutRepeats,
} from "./exported-rounds";
import type { SheetRow } from "./own-sheet";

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
  sealed: ["sealed"],
  withheld: ["unmeasured"],
  band: ["band"],
  deal: ["deal"],
  damaged: ["damaged round"],
  sealedShots: ["sealed shots"],
  sealedMiss: ["sealed median miss"],
  version: ["version"],
} as const;
type Column = keyof typeof COLUMNS;
const KEYS = Object.keys(COLUMNS) as Column[];

const row = (cells: Partial<Record<Column, string | number | boolean>>): (string | number | undefined)[] =>
  KEYS.map((key) => {
    const cell = key === "version" ? RECORD_VERSION : cells[key];
    return typeof cell === "boolean" ? (cell ? "yes" : "no") : cell;
  });

/** One row a shot, one for a round's sealed totals, and one for each damaged round. */
export function writeRecordCsv({ rounds, damaged }: WholeRecord): string {
  const rows = rounds.flatMap(({ id: round, drill, at, shots, sealedTotals: totals }) => [
    ...shots.map((shot) => row({ ...shot, drill, round, time: writeTime(shot.at), shot: shot.number })),
    ...(totals
      ? [row({ drill, round, time: writeTime(at), sealedShots: totals.shots, sealedMiss: totals.medianMiss })]
      : []),
  ]);
  const carried = damaged.map(({ record, round }) =>
    row({ drill: record === "real" ? "real-table" : "round", damaged: JSON.stringify(round) }),
  );
  return writeCsv([KEYS.map((key) => COLUMNS[key][0]), ...rows, ...carried]);
}

function damagedIn({ cells }: CsvRow<Column>): DamagedRound {
  const json = readJson(cells.damaged);
  return {
    record: recordOf(DRILL[1](cells.drill, "") ?? "real-table"),
    round: json.ok ? json.value : cells.damaged,
  };
}

/** A row that names no round gives one whose `id` is empty. */
function readRow(
  { line, cells, problem }: CsvRow<Column>,
  table: CsvTable<Column>,
  time: Kind<number>,
  now: number,
  lengths: Lengths,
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
  const named =
    !real ||
    cells.sealedShots !== "" ||
    (cells.round !== "" && cells.shot !== "" && table.headings.drill !== undefined);
  const id = (named && cell("round", NAME, true)) || "";
  const at = cell("time", time) ?? now;
  const sealedShots = cell("sealedShots", COUNT);
  if (sealedShots) {
    const medianMiss = cell("sealedMiss", MISS);
    const sealedTotals = { shots: sealedShots, ...(medianMiss !== undefined && { medianMiss }) };
    return fault ? refused(fault) : read({ id, drill, at, shots: [], sealedTotals });
  }
  const [angle, hidden, call, band, deal] = real
    ? []
    : [
        cell("angle", ANGLE),
        cell("hidden", FLAG),
        cell("call", CALL, DRILL_LIST[drill].calls),
        cell("band", BAND),
        cell("deal", TEXT),
      ];
  // Our own export is in inches, whatever the player reads.
  const perInch = table.headings.drill === undefined ? lengths.perInch : 1;
  const shot: RecordedShot = {
    number: (named ? cell("shot", WHOLE, true) : undefined) ?? 0,
    at,
    guess: cell("guess", lengthKind(0, perInch), true) ?? 0,
    distance: cell("distance", lengthKind(SHORTEST_INCHES, perInch), true) ?? 0,
    ...(angle !== undefined && { angle }),
    ...(hidden !== undefined && { hidden }),
    rated: cell("rated", FLAG) ?? real,
    aided: cell("aided", FLAG) ?? false,
    ...(band && { band }),
    ...(deal && { deal }),
    ...(call && { call }),
    ...(cell("sealed", FLAG) && { sealed: true }),
    ...(cell("withheld", FLAG) && { withheld: true }),
  };
  return fault ? refused(fault) : read({ id, drill, at, shots: [shot] });
}

/** A row that a player has added to sum up the others. */
const isTotal = ({ cells }: CsvRow<Column>): boolean =>
  cells.drill === "" &&
  [cells.time, cells.round, cells.shot].some((cell) =>
    /^(totals?|sum|average|avg|mean|median):?$/i.test(cell),
  );

/** `rows` are those of a player's own sheet, which have yet to be put into rounds. */
export type ImportedRecord = WholeRecord & { readonly rows?: readonly SheetRow[] };

/** Reads our own export, or any sheet with a guess and a distance. `now` dates the rows that have no time. */
export function readRecordCsv(text: string, now: number, lengths: Lengths): Reading<ImportedRecord> {
  // Two full records, with room for titles: past that, the file is not worth parsing.
  if ((text.match(/\d[^\r\n]*/g)?.length ?? 0) > 2 * MAX_RECORD_SHOTS + 1000) return tooManyShots();
  const sheet = readCsv(text, { columns: COLUMNS, required: ["guess", "distance"] });
  if (!sheet.ok) return refused(sheet.message);
  const table = { ...sheet, rows: sheet.rows.filter((one) => !isTotal(one) && !one.cells.damaged) };
  const real = table.rows.filter(
    ({ cells }) => (DRILL[1](cells.drill, "") ?? "real-table") === "real-table",
  ).length;
  if (Math.max(real, table.rows.length - real) > MAX_RECORD_SHOTS) return tooManyShots();

  const time = timeKind(table.rows.map(({ cells }) => cells.time));
  const parts: RecordedRound[] = [];
  const rows: SheetRow[] = [];
  for (const [index, one] of table.rows.entries()) {
    const part = readRow(one, table, time, now - table.rows.length + index, lengths);
    if (!part.ok) return part;
    if (part.value.id) parts.push(part.value);
    else rows.push(...part.value.shots.map((shot) => ({ shot, isDated: one.cells.time !== "" })));
  }
  return read({
    rounds: withoutRepeats(parts),
    ...(rows.length > 0 && { rows }),
    damaged: sheet.rows.filter(({ cells }) => cells.damaged).map(damagedIn),
  });
}
