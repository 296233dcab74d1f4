import { checkedHeader, isRecord } from "../../formats/checked";
import { type Reading, read } from "../../formats/reading";
import type { DocumentKind } from "../../platform/document";
import { sameData } from "../../table/changes";
import { type Table, tableName } from "../../table/table";
import { checkTable, tableDocument } from "./table-file";

const FORMAT = "fall-of-shot/saved-table";
const VERSION = 1;

/** A table as the browser keeps it. */
export type SavedTable = {
  readonly table: Table;
  /** Milliseconds since 1970. It orders the list. */
  readonly createdAt: number;
  /** Counts its saves, so that a tab can tell when another has saved since. */
  readonly revision: number;
  /** It came with weapons or a deck, which then count before the player's own. */
  readonly broughtArms: boolean;
};

export const savedTableDocument = ({ table, ...facts }: SavedTable): object => ({
  format: FORMAT,
  version: VERSION,
  ...facts,
  table: tableDocument(table),
});

const numberOr0 = (value: unknown): number => (Number.isFinite(value) ? Number(value) : 0);

/** Enough to list a stored value, even one that will not open. */
export function savedTableLabel(value: unknown): { name: string; createdAt: number; revision: number } {
  const { table, createdAt, revision } = isRecord(value) ? value : ({} as Record<string, unknown>);
  const name = isRecord(table) && typeof table.name === "string" ? table.name : "";
  return { name: tableName({ name }), createdAt: numberOr0(createdAt), revision: numberOr0(revision) };
}

export function checkSavedTable(value: unknown): Reading<SavedTable> {
  const header = checkedHeader(value, FORMAT, VERSION);
  if (!header.ok) return header;
  const table = checkTable(header.value.table);
  if (!table.ok) return table;
  const { createdAt, revision } = savedTableLabel(value);
  return read({ table: table.value, createdAt, revision, broughtArms: header.value.broughtArms === true });
}

export const SAVED_TABLE: DocumentKind<SavedTable | undefined> = {
  key: "",
  store: "tables",
  title: "table",
  format: { version: VERSION, read: checkSavedTable, write: savedTableDocument },
  empty: () => undefined,
  holdsAllOf: (held, arriving) => sameData(held.table, arriving.table),
  inBackup: true,
};
