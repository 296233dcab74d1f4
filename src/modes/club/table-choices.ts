import { freeName } from "../../library/arms/free-names";
import { borrowReadyMade } from "../../library/tables/open-table";
import { listSavedTables, loadSavedTable } from "../../library/tables/table-store";
import type { RuleSystem } from "../../systems/list";
import { type Table, tableName } from "../../table/table";

/** The host's saved tables, then those of these systems' that they have no copy of. Each has a name of its own, and no duel. */
export async function loadTables(systems: readonly RuleSystem[]): Promise<Table[]> {
  const listed = await listSavedTables();
  const loaded = await Promise.all(listed.tables.map(({ id }) => loadSavedTable(id)));
  const saved = loaded.flatMap((table) => (table.ok ? [table.value] : []));
  const readyMade = await Promise.all(systems.map(borrowReadyMade));
  const ours = readyMade.flat().filter(({ name }) => !saved.some((table) => table.name === name));
  const tables: Table[] = [];
  for (const table of [...saved, ...ours])
    tables.push({ ...table, name: freeName(tableName(table), tables) });
  return tables;
}
