import {
  type CsvLayout,
  type CsvRow,
  type CsvTable,
  readCsv,
  readCsvNumber,
  writeCsv,
} from "../../../formats/csv";
import { MAX_FILE_BYTES, quoted, type Reading, read, refused, tooLarge } from "../../../formats/reading";
import type { Steps } from "../../../formats/steps";
import { decodeText } from "../../../formats/text";
import type { Weapon } from "../../../systems/cards/rules/weapons";
import {
  checkWeapon,
  fieldsOf,
  numberText,
  typedFire,
  WEAPON_FIELDS,
  type WeaponFields,
} from "./weapon-fields";
import type { ImportRow, SkippedRow, WeaponImport } from "./weapon-import";

const COLUMNS = {
  name: ["name", "weapon", "weapon name"],
  fire: ["fire", "fire type", "fire mode"],
  minRange: ["min range", "minimum range", "range min", "min", "minimum"],
  maxRange: ["max range", "maximum range", "range max", "max", "maximum", "range"],
  blast: ["blast", "blast size", "blast diameter", "template"],
  power: ["power"],
  penetration: ["penetration", "pen"],
  shots: ["shots", "rate of fire", "rof"],
  directRange: ["direct range"],
} as const;
type Column = keyof typeof COLUMNS;

const LAYOUT: CsvLayout<Column> = { columns: COLUMNS, required: ["name", "fire"] };
const HEADER = WEAPON_FIELDS.map((field) => COLUMNS[field][0]);
const LENGTHS = ["minRange", "maxRange", "blast", "directRange"] as const;

const FIGURES = [...LENGTHS, "power", "penetration", "shots"] as const;

const WHEN_ABSENT: Readonly<Partial<Record<Column, string>>> = {
  maxRange: "every range is unlimited",
  blast: "no weapon has a template",
  power: "each has power 0",
  penetration: "none pierces armour",
  shots: "each fires 1 shot",
};

/** Far more than 5 MB of real rows. Millions of one-letter rows would fill a phone's memory. */
const MOST_ROWS = 500_000;
const STEP_ROWS = 500;
const MOST_HEADINGS_NAMED = 10;

/** A heading such as "Max range (cm)" gives the unit of the bare numbers under it. */
const unitIn = (heading = ""): string | undefined =>
  /[([]\s*(?:in )?(cm|mm|m|ft|feet|(?:centi|milli)?met(?:re|er)s)\s*[)\]]/i.exec(heading)?.[1];

/** The separator of rows that were copied without their header: the second cell says D, I or DI. */
function headlessSeparator(text: string): string | undefined {
  const first =
    text
      .trimStart()
      .slice(0, 1000)
      .split(/[\r\n]/, 1)[0] ?? "";
  const afterName = first.replace(/^"(?:[^"]|"")*"/, "");
  return ["\t", ";", ","].find((separator) => typedFire(afterName.split(separator)[1] ?? "").value);
}

function hasTooManyRows(text: string): boolean {
  const row = /[^\s,;].*/g;
  let rows = 0;
  while (rows <= MOST_ROWS && row.test(text)) rows += 1;
  return rows > MOST_ROWS;
}

function readTable(text: string): Reading<CsvTable<Column> & { readonly headless?: true }> {
  if (hasTooManyRows(text))
    return refused(`It has more than the limit of ${MOST_ROWS.toLocaleString("en")} rows.`);
  const table = readCsv(text, LAYOUT);
  if (table.ok) return read(table);
  const separator = headlessSeparator(text);
  const headed = separator ? readCsv(`${HEADER.join(separator)}\n${text}`, LAYOUT) : table;
  if (!headed.ok) return refused(table.message);
  return read({
    ...headed,
    headless: true,
    rows: headed.rows.map((row) => ({ ...row, line: row.line - 1 })),
  });
}

function fieldReader({ headings }: CsvTable<Column>): (row: CsvRow<Column>) => WeaponFields {
  const units = LENGTHS.map((field) => [field, unitIn(headings[field])] as const);
  return ({ cells }) => {
    const fields = { ...cells };
    // A cell in scientific format is saved as 2.5E+00.
    for (const field of FIGURES)
      if (/^\d[.,]?\d*e[+-]\d+$/i.test(fields[field]))
        fields[field] = numberText(readCsvNumber(fields[field])) || fields[field];
    // Rule books print one range, such as 12-72. "24-1/2" is no span.
    const span = /^(\d[^-–/]{0,12})[-–]([^-–/]{1,12})$/.exec(fields.maxRange);
    if (span && fields.minRange === "") {
      const [, least = "", most = ""] = span;
      const metric = /^[\d.,\s]+$/.test(least) ? (/[cm]m$/i.exec(most)?.[0] ?? "") : "";
      Object.assign(fields, { minRange: least.trim() + metric, maxRange: most.trim() });
    }
    for (const [field, ownUnit] of units) {
      const unit = ownUnit ?? (span && field === "minRange" ? unitIn(headings.maxRange) : undefined);
      if (unit && /^[\d.,]+$/.test(fields[field])) fields[field] += ` ${unit}`;
    }
    return fields;
  };
}

function notesOn({ headings, unknownHeadings, rows }: CsvTable<Column>): string[] {
  if (rows.length === 0) return ["There are no rows under the header."];
  const unread = unknownHeadings.slice(0, MOST_HEADINGS_NAMED).map(quoted).join(", ");
  const more = unknownHeadings.length > MOST_HEADINGS_NAMED ? " and more" : "";
  return [
    ...WEAPON_FIELDS.filter((field) => headings[field] === undefined && WHEN_ABSENT[field]).map(
      (field) => `There is no “${COLUMNS[field][0]}” column, so ${WHEN_ABSENT[field]}.`,
    ),
    ...LENGTHS.filter((field) => unitIn(headings[field])).map(
      (field) => `${quoted(headings[field])} is turned into inches.`,
    ),
    ...(unread ? [`Columns that were not read: ${unread}${more}.`] : []),
  ];
}

/** A CSV file, or rows pasted from a spreadsheet. A bad row is kept, with its faults, for the player to correct. */
export function* readWeaponCsv(bytes: Uint8Array): Steps<WeaponImport> {
  if (bytes.length > MAX_FILE_BYTES) return tooLarge(MAX_FILE_BYTES);
  // Rows that are copied from a forum or a chat may come in a code fence.
  const reading = readTable(decodeText(bytes).replace(/^```\w*$/gm, ""));
  if (!reading.ok) return reading;
  const table = reading.value;

  const fieldsIn = fieldReader(table);
  const rows = new Map<string, ImportRow>();
  const skipped: SkippedRow[] = [];
  for (const [at, row] of table.rows.entries()) {
    if (at % STEP_ROWS === 0) yield at / table.rows.length;
    const { line, cells, problem } = row;
    if (problem) {
      skipped.push({ line, name: cells.name, reason: problem });
      continue;
    }
    const fields = fieldsIn(row);
    const checked = checkWeapon(fields);
    const key = checked.ok ? JSON.stringify(checked.weapon) : String(line);
    if (!rows.has(key)) rows.set(key, { line, fields, checked, assumed: [] });
  }
  return read({
    rows: [...rows.values()],
    skipped,
    repeats: table.rows.length - rows.size - skipped.length,
    notes: table.headless
      ? [`There is no header, so the columns are taken as: ${HEADER.join(", ")}.`]
      : notesOn(table),
    columns: table.columnNumbers,
  });
}

export function writeWeaponCsv(weapons: readonly Weapon[]): string {
  const rows = weapons.map(fieldsOf).map((fields) => WEAPON_FIELDS.map((field) => fields[field]));
  return writeCsv([HEADER, ...rows]);
}
