import { isRecord } from "../../formats/checked";
import { type Reading, refused } from "../../formats/reading";
import { read, readAll, type Stored, update } from "../../platform/database";
import { checkSavedTable, type SavedTable, savedTableDocument, savedTableLabel } from "./saved-table";

export type Listed = { readonly id: string; readonly name: string };

const LAST_OPEN = "open-table";
const LAST_OPEN_VERSION = 1;

export const newTableId = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("");

/** The newest first. A table that will not open is listed too, so that it is never lost without a word. */
export async function listSavedTables(): Promise<Stored<Listed[]>> {
  const all = await readAll("tables");
  if (!all.ok) return all;
  const labels = all.value.map(([id, value]) => ({ id, ...savedTableLabel(value) }));
  return { ok: true, value: labels.sort((a, b) => b.createdAt - a.createdAt) };
}

export async function readSavedTable(id: string): Promise<Reading<SavedTable>> {
  const stored = await read("tables", id);
  if (!stored.ok) return refused(stored.message);
  return stored.value === undefined
    ? refused("It is not saved in this browser.")
    : checkSavedTable(stored.value);
}

/** Writes the revision that follows the stored one. False, with nothing written, if another tab has got there first. */
export async function writeSavedTable(id: string, saved: SavedTable): Promise<Stored<boolean>> {
  let written = false;
  const result = await update("tables", id, (stored) => {
    written = stored === undefined || savedTableLabel(stored).revision === saved.revision - 1;
    return written ? savedTableDocument(saved) : stored;
  });
  return result.ok ? { ok: true, value: written } : result;
}

/** Answers with a way to put the table back. */
export async function deleteSavedTable(id: string): Promise<Stored<() => Promise<Stored<unknown>>>> {
  let deleted: unknown;
  const result = await update("tables", id, (stored) => {
    deleted = stored;
    return undefined;
  });
  return result.ok ? { ok: true, value: () => update("tables", id, (stored) => stored ?? deleted) } : result;
}

/** Where the table that was last open can be found: what follows `#/table/` in its address. */
export async function readLastOpen(): Promise<string | null> {
  const stored = await read("documents", LAST_OPEN);
  const { version, address } =
    stored.ok && isRecord(stored.value) ? stored.value : ({} as Record<string, unknown>);
  return version === LAST_OPEN_VERSION && typeof address === "string" ? address : null;
}

export const writeLastOpen = (address: string): Promise<Stored<unknown>> =>
  update("documents", LAST_OPEN, (stored) =>
    isRecord(stored) && Number(stored.version) > LAST_OPEN_VERSION
      ? stored
      : { version: LAST_OPEN_VERSION, address },
  );
