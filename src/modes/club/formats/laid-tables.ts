import { type Reading, read, refused } from "../../../formats/reading";
import { checkTable, tableDocument } from "../../../library/tables/table-file";
import { sameData } from "../../../table/changes";
import type { Table } from "../../../table/table";

/** Rounds and lesson steps mostly share a table, so each is stored once and named by its place. */
export function writeTables(used: readonly Table[]): { tables: object[]; placeOf(table: Table): number } {
  const distinct: Table[] = [];
  const placeOf = (table: Table): number =>
    distinct.findIndex((other) => other === table || sameData(other, table));
  for (const table of used) if (placeOf(table) < 0) distinct.push(table);
  return { tables: distinct.map(tableDocument), placeOf };
}

export function readTables(stored: readonly unknown[]): Reading<Table[]> {
  const tables: Table[] = [];
  for (const each of stored) {
    const table = checkTable(each);
    if (!table.ok) return refused(`In table ${tables.length + 1}: ${table.problem}`);
    tables.push(table.value);
  }
  return read(tables);
}
