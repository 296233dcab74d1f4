import { type CsvRow, type CsvTable, readCsv, readCsvNumber, writeCsv } from "../../../formats/csv";
import {
  MAX_FILE_BYTES,
  MEGABYTE,
  quoted,
  type Reading,
  read,
  refused,
  tooLarge,
} from "../../../formats/reading";
import type { Steps } from "../../../formats/steps";
import { decodeText } from "../../../formats/text";
import type { Weapon } from "../../../systems/cards/rules/weapons";
import { INCHES } from "../../../table/lengths";
import { numberText } from "./typed-values";
import {
  checkWeapon,
  fieldsOf,
  LENGTH_FIELDS,
  typedFire,
  WEAPON_FIELDS,
  type WeaponField,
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

const WANTED = { columns: COLUMNS, required: ["name", "fire"] } as const;
const HEADER = WEAPON_FIELDS.map((field) => COLUMNS[field][0]);
const FIGURES = [...LENGTH_FIELDS, "power", "penetration", "shots"] as const;

const WHEN_ABSENT: Readonly<Partial<Record<WeaponField, string>>> = {
  maxRange: "every range is unlimited",
  blast: "no weapon has a template",
  power: "each has power 0",
  penetration: "none pierces armour",
  shots: "each fires 1 shot",
};

/** The limit for a file with our own header: room for a full armoury with the longest names. */
export const MAX_EXPORT_BYTES = 40 * MEGABYTE;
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

function readTable(text: string): Reading<CsvTable<WeaponField> & { readonly headless?: true }> {
  if ((text.match(/[^\s,;].*/g)?.length ?? 0) > MOST_ROWS)
    return refused(`It has more than the limit of ${MOST_ROWS.toLocaleString("en")} rows.`);
  const table = readCsv(text, WANTED);
  if (table.ok) return read(table);
  const separator = headlessSeparator(text);
  const headed = separator ? readCsv(`${HEADER.join(separator)}\n${text}`, WANTED) : table;
  if (!headed.ok) return refused(table.message);
  const rows = headed.rows.map((row) => ({ ...row, line: row.line - 1 }));
  return read({ ...headed, headless: true, rows });
}

function fieldReader({ headings }: CsvTable<WeaponField>): (row: CsvRow<WeaponField>) => WeaponFields {
  const units = LENGTH_FIELDS.map((field) => [field, unitIn(headings[field])] as const);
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

function notesOn({ headings, unknownHeadings, rows }: CsvTable<WeaponField>): string[] {
  if (rows.length === 0) return ["There are no rows under the header."];
  const unread = unknownHeadings.slice(0, MOST_HEADINGS_NAMED).map(quoted).join(", ");
  const more = unknownHeadings.length > MOST_HEADINGS_NAMED ? " and more" : "";
  return [
    ...WEAPON_FIELDS.filter((field) => headings[field] === undefined && WHEN_ABSENT[field]).map(
      (field) => `There is no “${COLUMNS[field][0]}” column, so ${WHEN_ABSENT[field]}.`,
    ),
    ...LENGTH_FIELDS.filter((field) => unitIn(headings[field])).map(
      (field) => `${quoted(headings[field])} is read in ${unitIn(headings[field])}.`,
    ),
    ...(unread ? [`Columns that were not read: ${unread}${more}.`] : []),
  ];
}

/** A CSV file, or rows pasted from a spreadsheet. A bad row is kept, with its faults, for the player to correct. */
export function* readWeaponCsv(bytes: Uint8Array): Steps<WeaponImport> {
  const limit = decodeText(bytes.subarray(0, 200)).startsWith(writeWeaponCsv([]))
    ? MAX_EXPORT_BYTES
    : MAX_FILE_BYTES;
  if (bytes.length > limit) return tooLarge(limit);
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
    const checked = checkWeapon(fields, INCHES);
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
