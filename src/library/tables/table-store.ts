import { rememberLast } from "../../activity/remember";
import { type Reading, read, refused } from "../../formats/reading";
import { freshId } from "../../platform/device";
import { documentOf } from "../../platform/document";
import { listDocuments } from "../../platform/document-list";
import type { Home } from "../../platform/home";
import { withChanges } from "../../table/changes";
import { withoutIds } from "../../table/succession";
import type { Table } from "../../table/table";
import { carrying, followingArmoury, inPlay } from "../arms/arms-in-play";
import { loadOwnArms, type OwnArms, useOwnArms } from "../arms/own-arms";
import { hasDuel, SAVED_TABLE, type SavedTable, savedTableLabel } from "./saved-table";

/** A saved table in use. It follows other tabs and the armoury, and is one object for as long as it is open. */
export type OpenTable = Home<SavedTable> & {
  readonly id: string;
  /** A saved table's, as a rule system gets it. */
  inPlay(saved: SavedTable): Table;
};

/** `first` stands in until something is saved. A table that another tab deletes stays, and a change saves it again. */
export function tableAt(id: string, first: SavedTable): OpenTable {
  const document = documentOf(SAVED_TABLE, id);
  const following = rememberLast(followingArmoury);
  const playing = rememberLast(inPlay);
  let last: { held?: SavedTable; own?: OwnArms; shown: SavedTable } = { shown: first };

  function shown(held = last.held ?? first, isOwnChange = false): SavedTable {
    const own = useOwnArms.getState();
    if (held === last.held && own === last.own) return last.shown;
    const before = last.shown.table;
    // What is read afresh keeps the objects of whatever has not changed, so the scene builds nothing again.
    const table = following(
      isOwnChange ? held.table : withChanges(before, held.table, before),
      held.brought,
      own,
    );
    last = { held, own, shown: { ...held, table } };
    return last.shown;
  }

  return {
    id,
    get: () => shown(document.get()),
    inPlay: ({ table }) => playing(table, useOwnArms.getState()),
    change: (change) =>
      document.change((held) => {
        const before = shown(held);
        const after = change(before);
        if (after === before) return held;
        const next = shown(after.table === before.table ? after : { ...after, readyMadeAt: undefined }, true);
        last.held = next;
        return next;
      }),
    subscribe(listener) {
      const stops = [document.subscribe(listener), useOwnArms.subscribe(listener)];
      return () => {
        for (const stop of stops) stop();
      };
    },
  };
}

export async function savedTableAt(id: string): Promise<Reading<OpenTable>> {
  const { value, trouble } = await documentOf(SAVED_TABLE, id).settled();
  return value ? read(tableAt(id, value)) : refused(trouble ?? "That table is not saved in this browser.");
}

/** The table as it leaves Table mode, with the weapons and the deck that it plays with. */
export async function exported(open: OpenTable): Promise<Table> {
  await loadOwnArms();
  return withoutIds(carrying(open.inPlay(open.get())));
}

/** The table for another mode to play on. */
export async function lent(open: OpenTable): Promise<Reading<Table>> {
  return hasDuel(open.get())
    ? refused(
        "This table has a duel on it, which this would measure. Finish the duel in Table, and leave it.",
      )
    : read(await exported(open));
}

export async function loadSavedTable(id: string): Promise<Reading<Table>> {
  const saved = await savedTableAt(id);
  return saved.ok ? lent(saved.value) : saved;
}

export type Listed = { readonly id: string; readonly name: string };

/** The newest first. A table that will not open is listed too, so that it is never lost without a word. */
export async function listSavedTables(): Promise<{ tables: Listed[]; trouble: string | null }> {
  const { entries, trouble } = await listDocuments(SAVED_TABLE);
  const labels = entries.map(([id, stored]) => ({ id, ...savedTableLabel(stored) }));
  const tables = labels.filter(({ id, readyMadeAt }) => id !== readyMadeAt);
  return { tables: tables.sort((a, b) => b.createdAt - a.createdAt), trouble };
}

/** Answers with a way to put the table back. One that cannot be read has none, but stays in backups. */
export async function deleteSavedTable(id: string): Promise<(() => unknown) | undefined> {
  const document = documentOf(SAVED_TABLE, id);
  const { value } = await document.settled();
  document.change(() => undefined);
  const putBack = async (): Promise<unknown> =>
    documentOf(SAVED_TABLE, (await document.settled()).value ? freshId() : id).change(() => value);
  return value && putBack;
}
