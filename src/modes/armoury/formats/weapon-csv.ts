import {
  type CsvRow,
  type CsvTable,
  readCsv,
  readCsvNumber,
  unitInHeading,
  writeCsv,
} from "../../../formats/csv";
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
import { tidyName } from "../../../formats/words";
import type { Weapon } from "../../../systems/cards/rules/weapons";
import { INCHES, type Lengths } from "../../../table/lengths";
import { A_DATE, numberText } from "./typed-values";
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
  blast: ["blast", "blast size", "blast diameter", "blast radius", "radius", "template"],
  power: ["power"],
  penetration: ["penetration", "pen"],
  shots: ["shots", "rate of fire", "rof"],
  directRange: ["direct range"],
} as const;

const WANTED = { columns: COLUMNS, required: ["name", "fire"] } as const;
const HEADER = WEAPON_FIELDS.map((field) => COLUMNS[field][0]);
/** For rows of three cells, whose one range is no minimum. */
const ONE_RANGE_HEADER = ["name", "fire", "range"];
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

const isRadius = (heading = ""): boolean => /radius/i.test(heading);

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

type WeaponTable = CsvTable<WeaponField> & { readonly assumedHeader?: readonly string[] };

function readTable(text: string): Reading<WeaponTable> {
  if ((text.match(/[^\s,;].*/g)?.length ?? 0) > MOST_ROWS)
    return refused(`It has more than the limit of ${MOST_ROWS.toLocaleString("en")} rows.`);
  const table = readCsv(text, WANTED);
  if (table.ok) return read(table);
  const separator = headlessSeparator(text);
  for (const assumedHeader of separator ? [ONE_RANGE_HEADER, HEADER] : []) {
    const headed = readCsv(`${assumedHeader.join(separator)}\n${text}`, WANTED);
    if (!headed.ok) return refused(headed.message.replace(/\d+/, (line) => String(Number(line) - 1)));
    if (assumedHeader === ONE_RANGE_HEADER && headed.rows.some((row) => row.width > 3)) continue;
    const rows = headed.rows.map((row) => ({ ...row, line: row.line - 1 }));
    return read({ ...headed, assumedHeader, rows });
  }
  return refused(table.message);
}

function fieldReader(
  { headings }: WeaponTable,
  fileUnit: Lengths,
): (row: CsvRow<WeaponField>) => WeaponFields {
  const bareUnit = fileUnit === INCHES ? undefined : fileUnit.mark.trim();
  const units = LENGTH_FIELDS.map((field) => [field, unitInHeading(headings[field])] as const);
  return ({ cells }) => {
    const fields = { ...cells, name: tidyName(cells.name) };
    // A cell in scientific format is saved as 2.5E+00.
    for (const field of FIGURES)
      if (/^\d[.,]?\d*e[+-]\d+$/i.test(fields[field]))
        fields[field] = numberText(readCsvNumber(fields[field])) || fields[field];
    // Rule books print one range, such as 12-72. "24-1/2" is no span.
    const span = /^(\d[^-–/]{0,12})[-–]([^-–/]{1,12})$/.exec(fields.maxRange);
    if (span && fields.minRange === "" && !A_DATE.test(fields.maxRange)) {
      const [, least = "", most = ""] = span;
      const metric = /^[\d.,\s]+$/.test(least) ? (/[cm]m$/i.exec(most)?.[0] ?? "") : "";
      Object.assign(fields, { minRange: least.trim() + metric, maxRange: most.trim() });
    }
    for (const [field, ownUnit] of units) {
      const unit =
        ownUnit ?? (span && field === "minRange" ? unitInHeading(headings.maxRange) : undefined) ?? bareUnit;
      if (unit && /^[\d.,/ ¼-¾]+$/.test(fields[field])) fields[field] += ` ${unit}`;
    }
    const radius = isRadius(headings.blast) ? INCHES.read(fields.blast) : undefined;
    return radius?.ok ? { ...fields, blast: numberText(2 * radius.inches) } : fields;
  };
}

function notesOn({ headings, unknownHeadings, rows, assumedHeader }: WeaponTable): string[] {
  if (assumedHeader) return [`There is no header, so the columns are taken as: ${assumedHeader.join(", ")}.`];
  if (rows.length === 0) return ["There are no rows under the header."];
  const unread = unknownHeadings.slice(0, MOST_HEADINGS_NAMED).map(quoted).join(", ");
  const more = unknownHeadings.length > MOST_HEADINGS_NAMED ? " and more" : "";
  return [
    ...WEAPON_FIELDS.filter((field) => headings[field] === undefined && WHEN_ABSENT[field]).map(
      (field) => `There is no “${COLUMNS[field][0]}” column, so ${WHEN_ABSENT[field]}.`,
    ),
    ...LENGTH_FIELDS.filter((field) => unitInHeading(headings[field])).map(
      (field) => `${quoted(headings[field])} is read in ${unitInHeading(headings[field])}.`,
    ),
    ...(isRadius(headings.blast) ? [`${quoted(headings.blast)} is doubled, to give the diameter.`] : []),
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
  const { headings } = reading.value;
  for (const field of LENGTH_FIELDS) {
    const unit = unitInHeading(headings[field]);
    if (unit && !INCHES.read(`1 ${unit}`).ok)
      return refused(
        `The column ${quoted(headings[field])} is in ${unit}, which we cannot turn into a length. Give its figures in inches or cm, and say which in its heading.`,
      );
  }
  return yield* tableRows(reading.value, INCHES);
}

function* tableRows(table: WeaponTable, unit: Lengths): Steps<WeaponImport> {
  const fieldsIn = fieldReader(table, unit);
  const rows = new Map<string, ImportRow>();
  const skipped: SkippedRow[] = [];
  for (const [at, row] of table.rows.entries()) {
    if (at % STEP_ROWS === 0) yield at / table.rows.length;
    const { line, cells, problem } = row;
    if (problem) {
      skipped.push({ line, name: tidyName(cells.name), reason: problem });
      continue;
    }
    const fields = fieldsIn(row);
    const checked = checkWeapon(fields, INCHES);
    const key = checked.ok ? JSON.stringify(checked.weapon) : String(line);
    if (!rows.has(key)) rows.set(key, { id: at, line, fields, checked, assumed: [] });
  }
  return read({
    rows: [...rows.values()],
    skipped,
    repeats: table.rows.length - rows.size - skipped.length,
    notes: notesOn(table),
    unit: { taken: unit, readIn: (other) => tableRows(table, other) },
    columns: table.columnNumbers,
  });
}

export function writeWeaponCsv(weapons: readonly Weapon[]): string {
  const rows = weapons.map(fieldsOf).map((fields) => WEAPON_FIELDS.map((field) => fields[field]));
  return writeCsv([HEADER, ...rows]);
}
