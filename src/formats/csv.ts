import Papa from "papaparse";
import { NOT_TEXT } from "./reading";

export type CsvColumns<Key extends string> = {
  /** Each column's headings, the usual one first. Case, spaces, punctuation and a unit in brackets are ignored. */
  readonly columns: Readonly<Record<Key, readonly string[]>>;
  readonly required: readonly NoInfer<Key>[];
};

export type CsvRow<Key extends string> = {
  /** The line of the file on which the row starts, from 1. */
  readonly line: number;
  /** Trimmed. A column that the file lacks is empty. */
  readonly cells: Readonly<Record<Key, string>>;
  /** How many cells it has, empty ones too. */
  readonly width: number;
  /** Why the row's cells cannot be trusted, when it has more of them than the header. */
  readonly problem?: string;
};

export type CsvTable<Key extends string> = {
  readonly ok: true;
  readonly rows: readonly CsvRow<Key>[];
  /** The heading, as written, of each column that the file has. */
  readonly headings: Readonly<Partial<Record<Key, string>>>;
  /** From 1, for messages. */
  readonly columnNumbers: Readonly<Partial<Record<Key, number>>>;
  readonly unknownHeadings: readonly string[];
};

export type CsvRead<Key extends string> = CsvTable<Key> | { readonly ok: false; readonly message: string };

const SEPARATORS = [",", ";", "\t", "|"];
const HEADER_WITHIN_CHARACTERS = 65_536;
const HEADER_WITHIN_ROWS = 100;

/** A spreadsheet runs a cell that starts like this as a formula. Apostrophes count, so that escaping can be undone. */
const FORMULA = /^'*\s*[=+\-@]/;

const UNIT =
  /(?<!\p{L})(?:in )?([cmk]?m|(?:centi|milli)?met(?:re|er)s|inch(?:es)?|ft|feet|yards|yds?|hex(?:es)?|squares|spaces|zones|paces|tiles|bw|mu)(?!\p{L})/iu;

/** A heading such as "Max range (cm)" gives the unit of the bare numbers under it. */
export const unitInHeading = (heading = ""): string | undefined => UNIT.exec(heading)?.[1];

const plain = (heading: string): string => heading.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

const unqualified = (heading: string): string =>
  plain(heading.replace(/\([^()]*\)|\[[^[\]]*\]/g, "").replace(UNIT, ""));

/**
 * Quotes each cell that only starts with a quotation mark, such as: "Big Bertha" howitzer.
 * Rows that are copied with tabs never have a tab in a cell, so there the mark need not be closed.
 */
function withLooseQuotesEscaped(text: string, delimiter: string): string {
  if (!text.includes('"')) return text;
  const stop = `\\u{${delimiter.charCodeAt(0).toString(16)}}\\n`;
  const [inside, loose] =
    delimiter === "\t" ? ['[^"\\t]*', `"[^${stop}]*`] : ['[^"]*', `"[^"${stop}]*"[^${stop}]+`];
  const cell = new RegExp(`"${inside}(?:""${inside})*" *(?![^${stop}])|(${loose})|[^${stop}]+`, "gu");
  return text.replace(cell, (whole, found) => (found ? `"${whole.replaceAll('"', '""')}"` : whole));
}

function cellText(cell: string): string {
  const text = cell.trim();
  // After "a, " a quoted cell is not seen as quoted.
  const bare = /^\s+"[^"]*"\s*$/.test(cell) ? text.slice(1, -1) : text;
  return bare.startsWith("'") && FORMULA.test(bare) ? bare.slice(1) : bare;
}

type Header<Key> = {
  delimiter: string;
  row: number;
  cells: string[];
  keys: (Key | undefined)[];
  score: number;
};

/** The row, and the separator, that give most of the wanted headings. Whatever is above it is a title. */
function findHeader<Key extends string>(text: string, wanted: CsvColumns<Key>): Header<Key> | undefined {
  const keyOf = new Map<string, Key>();
  for (const key of Object.keys(wanted.columns) as Key[])
    for (const heading of [key, ...wanted.columns[key]]) keyOf.set(plain(heading), key);
  const start = text.slice(0, HEADER_WITHIN_CHARACTERS);
  const named = /^"?sep=(.)/i.exec(start)?.[1];
  let best: Header<Key> | undefined;
  for (const delimiter of named ? [named, ...SEPARATORS] : SEPARATORS) {
    const { data } = Papa.parse<string[]>(withLooseQuotesEscaped(start, delimiter), {
      delimiter,
      newline: "\n",
      preview: HEADER_WITHIN_ROWS,
    });
    for (const [row, cells] of data.entries()) {
      const keys = cells.map((cell) => keyOf.get(plain(cell)) ?? keyOf.get(unqualified(cell)));
      const found = new Set(keys.filter((key) => key !== undefined));
      const score = found.size + 100 * wanted.required.filter((key) => found.has(key)).length;
      if (score > (best?.score ?? 0)) best = { delimiter, row, cells, keys, score };
    }
  }
  return best;
}

function headerProblem<Key extends string>(
  header: Header<Key> | undefined,
  wanted: CsvColumns<Key>,
): string | undefined {
  const list = (keys: readonly Key[]): string =>
    keys.map((key) => `“${wanted.columns[key][0] ?? key}”`).join(" and ");
  if (!header) return `The file has no header row. It needs one with the columns ${list(wanted.required)}.`;
  const missing = wanted.required.filter((key) => !header.keys.includes(key));
  if (missing.length > 0) return `The header on line ${header.row + 1} has no column ${list(missing)}.`;
  const twice = header.keys.find((key, at) => key !== undefined && header.keys.indexOf(key) < at);
  return twice && `The header on line ${header.row + 1} has two columns for ${list([twice])}. Remove one.`;
}

/** Reads CSV as people and spreadsheets save it. Empty rows, `#` notes and repeats of the header are passed over. */
export function readCsv<Key extends string>(source: string, wanted: CsvColumns<Key>): CsvRead<Key> {
  const text = source.replace(/^\uFEFF/, "").replace(/\r+\n?/g, "\n");
  if (text.trim() === "") return { ok: false, message: "The file is empty." };
  if (text.slice(0, 4).includes("\0")) return { ok: false, message: NOT_TEXT };
  const header = findHeader(text, wanted);
  const problem = headerProblem(header, wanted);
  if (!header || problem) return { ok: false, message: problem ?? "" };

  const { delimiter, keys } = header;
  const width = header.cells.findLastIndex((cell) => cell.trim() !== "") + 1;
  const blank = Object.fromEntries(Object.keys(wanted.columns).map((key) => [key, ""]));
  const isHeader = (cells: string[]): boolean =>
    keys.every((key, at) => key === undefined || cells[at]?.trim() === header.cells[at]?.trim());
  const rows: CsvRow<Key>[] = [];
  let index = -1;
  let nextLine = 1;
  let brokenLine: number | undefined;
  Papa.parse<string[]>(withLooseQuotesEscaped(text, delimiter), {
    delimiter,
    newline: "\n",
    step: ({ data, errors }, parser) => {
      const line = nextLine;
      index += 1;
      nextLine += 1;
      for (const cell of data) if (cell.includes("\n")) nextLine += cell.split("\n").length - 1;
      if (index <= header.row) return;
      if (errors.length > 0) {
        brokenLine = line;
        return parser.abort();
      }
      const used = data.findLastIndex((cell) => cell.trim() !== "") + 1;
      if (used === 0 || (used === 1 && data[0]?.startsWith("#")) || isHeader(data)) return;
      const cells = { ...blank } as Record<Key, string>;
      for (const [at, key] of keys.entries()) if (key !== undefined) cells[key] = cellText(data[at] ?? "");
      const tooMany = `It has ${used} cells and the header has ${width}. Put quotes round a cell that holds “${delimiter}”.`;
      rows.push({ line, cells, width: data.length, ...(used > width && { problem: tooMany }) });
    },
  });
  if (brokenLine)
    return { ok: false, message: `Line ${brokenLine} has a quotation mark that is not closed.` };

  const written = header.cells.map(cellText);
  const headings: Partial<Record<Key, string>> = {};
  const columnNumbers: Partial<Record<Key, number>> = {};
  for (const [at, key] of keys.entries()) {
    if (key === undefined) continue;
    headings[key] = written[at];
    columnNumbers[key] = at + 1;
  }
  const unknownHeadings = written.filter((heading, at) => heading && !keys[at]);
  return { ok: true, rows, headings, columnNumbers, unknownHeadings };
}

/** A number with a decimal point or a decimal comma, or `undefined`. It is for columns that never reach 1,000. */
export function readCsvNumber(cell: string): number | undefined {
  const text = cell.replace("−", "-").replace(",", ".");
  const value = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(text) ? Number(text) : Number.NaN;
  return Number.isFinite(value) ? value : undefined;
}

/** The first row is the header. Text that a spreadsheet would run gets an apostrophe, which `readCsv` takes off. */
export const writeCsv = (rows: readonly (readonly (string | number | null | undefined)[])[]): string =>
  `${Papa.unparse(rows as unknown[][], { escapeFormulae: FORMULA })}\r\n`;
