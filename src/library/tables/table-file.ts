import { checked, checkedHeader, isRecord, problemAt } from "../../formats/checked";
import { withHandEdits } from "../../formats/hand-edits";
import { type Reading, refused } from "../../formats/reading";
import { SYSTEM_FACTS } from "../../systems/facts";
import { INCHES } from "../../table/lengths";
import type { Point } from "../../table/plane";
import { DEFAULT_SCALE } from "../../table/scale";
import { isOnTable, TABLE_LIMITS, type Table, unitsAtScale } from "../../table/table";
import { tableSchema } from "./table-schema";

const FORMAT = "fall-of-shot/table";
const VERSION = 2;

const listOf = (value: unknown): readonly unknown[] => (Array.isArray(value) ? value : []);

/** Counted before anything else is checked, so that a huge table is refused quickly. */
function overLimit({ units, terrain, weapons }: Record<string, unknown>): Reading<never> | null {
  const models = listOf(units).reduce<number>(
    (sum, unit) => sum + listOf(isRecord(unit) && unit.models).length,
    0,
  );
  const counts = [
    ["models", models, TABLE_LIMITS.models],
    ["units", listOf(units).length, TABLE_LIMITS.models],
    ["weapons", listOf(weapons).length, TABLE_LIMITS.models],
    ["terrain pieces", listOf(terrain).length, TABLE_LIMITS.pieces],
  ] as const;
  const over = counts.find(([, count, limit]) => count > limit);
  if (!over) return null;
  const [things, count, limit] = over;
  return refused(
    `It has ${count.toLocaleString("en")} ${things}, and the limit is ${limit.toLocaleString("en")}.`,
  );
}

function misplaced(table: Table): Reading<never> | null {
  const { size } = table;
  const isOff = (centre: Point): boolean => !isOnTable(size, centre);
  const off = ({ x, y }: Point): string =>
    `is off the table: its centre is at x ${x}, y ${y}, and the table is ${INCHES.size(size.width)} × ${INCHES.size(size.depth)}`;
  const piece = table.terrain.find(isOff);
  if (piece)
    return problemAt(table, ["terrain", table.terrain.indexOf(piece)], `(${piece.kind}) ${off(piece)}`);
  for (const [index, { models }] of table.units.entries()) {
    const model = models.find(isOff);
    if (model) return problemAt(table, ["units", index, "models", models.indexOf(model)], off(model));
  }
  return null;
}

/** The one door for tables: files, links and the browser's own store all come through here. */
export function checkTable(value: unknown): Reading<Table> {
  const header = checkedHeader(value, FORMAT, VERSION);
  if (!header.ok) return header;
  const tidy = overLimit(header.value) ?? withHandEdits(tableSchema, value);
  const table = tidy.ok ? checked(tableSchema, tidy.value) : tidy;
  if (!table.ok) return table;
  const refusal = SYSTEM_FACTS.map((facts) => facts.refusal?.(table.value)).find(Boolean);
  return misplaced(table.value) ?? refusal ?? table;
}

/** The value that `checkTable` reads back. Only a smaller scale needs version 2, since version 1 would misread it. */
export const tableDocument = (table: Table): object => ({
  format: FORMAT,
  version: (table.scale ?? DEFAULT_SCALE) === DEFAULT_SCALE ? 1 : VERSION,
  ...table,
  units: unitsAtScale(table.units, DEFAULT_SCALE),
});

/** One line for each piece and each unit: easy to edit, and small enough for the largest table to fit the limit. */
export function writeTableFile(table: Table): string {
  const written = (value: unknown): string =>
    Array.isArray(value) && value.length > 0
      ? `[\n${value.map((item) => `    ${JSON.stringify(item)}`).join(",\n")}\n  ]`
      : JSON.stringify(value);
  const lines = Object.entries(tableDocument(table))
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `  "${key}": ${written(value)}`);
  return `{\n${lines.join(",\n")}\n}\n`;
}
