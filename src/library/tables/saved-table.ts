import * as z from "zod/mini";
import { isRecord } from "../../formats/checked";
import { formatOf } from "../../formats/format";
import { type Reading, read } from "../../formats/reading";
import type { DocumentKind } from "../../platform/document";
import { sameData } from "../../table/changes";
import { type Table, tableName } from "../../table/table";
import { checkTable, tableDocument } from "./table-file";

/** A table as the browser keeps it. */
export type SavedTable = {
  readonly table: Table;
  /** Milliseconds since 1970. It orders the list. */
  readonly createdAt: number;
  /** The names of the weapons that it came with, which count before the player's own. */
  readonly brought: readonly string[];
  /** A game for each set of rules that it has been played by. Only that rule system can check it. */
  readonly games: Readonly<Record<string, unknown>>;
  /** Its own id, while it is a ready-made table that has been played on but not changed. It is not listed. */
  readonly readyMadeAt?: string;
  /** The id of the photograph that it is traced from. It is no part of the table, so no file or link has it. */
  readonly photo?: string;
};

export const weaponNames = ({ weapons = [] }: Table): string[] => weapons.map(({ name }) => name);

const outline = formatOf(
  "saved-table",
  2,
  z.object({
    table: z.unknown(),
    createdAt: z.catch(z.number(), 0),
    /** Version 1 said only whether it had brought any. */
    broughtArms: z.optional(z.boolean()),
    brought: z._default(z.array(z.string()), []),
    games: z._default(z.record(z.string(), z.unknown()), {}),
    readyMadeAt: z.optional(z.string()),
    photo: z.optional(z.string()),
  }),
);

function checkSavedTable(stored: unknown): Reading<SavedTable> {
  const outlined = outline.read(stored);
  if (!outlined.ok) return outlined;
  const { broughtArms, ...saved } = outlined.value;
  const table = checkTable(saved.table);
  if (!table.ok) return table;
  return read({ ...saved, table: table.value, ...(broughtArms && { brought: weaponNames(table.value) }) });
}

export const SAVED_TABLE: DocumentKind<SavedTable | undefined> = {
  key: "",
  store: "tables",
  title: "table",
  format: {
    version: outline.version,
    read: checkSavedTable,
    write: (saved) =>
      outline.write({ ...saved, brought: [...saved.brought], table: tableDocument(saved.table) }),
  },
  empty: () => undefined,
  holdsAllOf: (held, arriving) =>
    sameData(held.table, arriving.table) && sameData(held.games, { ...held.games, ...arriving.games }),
  inBackup: true,
};

/** Enough to list a stored value, even one that will not open. */
export function savedTableLabel(value: unknown): { name: string; createdAt: number; readyMadeAt: unknown } {
  const { table, createdAt, readyMadeAt } = isRecord(value) ? value : ({} as Record<string, unknown>);
  const name = isRecord(table) && typeof table.name === "string" ? table.name : "";
  return { name: tableName({ name }), createdAt: Number(createdAt) || 0, readyMadeAt };
}

/** Until the duel is left, nothing may measure its table or a copy of it. */
export const hasDuel = ({ games }: Pick<SavedTable, "games">): boolean => games.duel !== undefined;
