import { create } from "zustand";
import { type Reading, read } from "../../formats/reading";
import { onChangeElsewhere } from "../../platform/database";
import { loadReadyMade, systemOf } from "../../systems/list";
import { OPENING_TABLE } from "../../systems/opening-table";
import { type HexSystem, loadSystem } from "../../systems/system-view";
import type { Table } from "../../table/table";
import { armsInPlay, carrying, selfContained } from "../arms/arms-in-play";
import { loadOwnArms, useOwnArms } from "../arms/own-arms";
import type { SavedTable } from "./saved-table";
import { newTableId, readLastOpen, readSavedTable, writeLastOpen, writeSavedTable } from "./table-store";

/** Where a table is kept. It is one object for as long as the table is open, so it also stands for that spell. */
export type Slot = {
  /** null for a ready-made table, until a change makes a saved copy of it. */
  id: string | null;
  revision: number;
  readonly createdAt: number;
  readonly broughtArms: boolean;
};

export type OpenTable = {
  readonly slot: Slot;
  readonly table: Table;
  readonly hexSystem: HexSystem | null;
};

type Library = {
  /** null until the store has said which table was open last. */
  readonly open: OpenTable | null;
  /** Why a file, a link or a saved table was not opened. */
  readonly problem: string | null;
  /** Why changes are not being saved. */
  readonly trouble: string | null;
  /** Counts changes to the store, for the list to follow. */
  readonly saves: number;
};

export const useLibrary = create<Library>(() => ({ open: null, problem: null, trouble: null, saves: 0 }));

export const complain = (problem: string | null): void => useLibrary.setState({ problem });
export const storeChanged = (): void => useLibrary.setState(({ saves }) => ({ saves: saves + 1 }));

export const NOT_FETCHED = "Part of the app could not be fetched. Check the connection, then reload.";

const newSlot = (id: string | null, broughtArms = false): Slot => ({
  id,
  revision: 0,
  createdAt: Date.now(),
  broughtArms,
});

/** How long a store that does not answer may keep a table waiting. */
const PATIENCE_MS = 2000;

let writing: Promise<boolean> = Promise.resolve(true);

/** Answers once every save so far has ended, with whether the last was kept. */
export const allSaved = (): Promise<boolean> => writing;

async function write(slot: Slot, table: Table): Promise<boolean> {
  slot.id ??= newTableId();
  const { id, revision, createdAt, broughtArms } = slot;
  const result = await writeSavedTable(id, { table, revision: revision + 1, createdAt, broughtArms });
  useLibrary.setState({ trouble: result.ok ? null : `${result.message} Save table still writes a file.` });
  if (!result.ok) return false;
  // Another tab has changed the table since this one read it, so each keeps its own.
  if (!result.value) return write(Object.assign(slot, { id: null, revision: 0 }), table);
  slot.revision += 1;
  if (revision === 0 && useLibrary.getState().open?.slot === slot) await writeLastOpen(`saved/${id}`);
  storeChanged();
  return true;
}

function save(slot: Slot, table: Table): Promise<boolean> {
  writing = writing.then(() => write(slot, table));
  return writing;
}

async function show(slot: Slot, table: Table): Promise<void> {
  const hexSystem = await loadSystem(table.system);
  useLibrary.setState({ open: { slot, table, hexSystem }, problem: null });
}

/** Opens a table as a new saved one, and answers with whether it was kept. The last one stays in the list. */
export async function openAsNew(
  table: Table,
  broughtArms = Boolean(table.weapons || table.deck),
): Promise<boolean> {
  const hexSystem = await loadSystem(table.system);
  const slot = newSlot(newTableId(), broughtArms);
  const saving = save(slot, table).then(async (kept) => kept && (await writeLastOpen(`saved/${slot.id}`)).ok);
  // Saved first, so that a table that has been seen survives a reload.
  await Promise.race([saving, new Promise((done) => setTimeout(done, PATIENCE_MS))]);
  useLibrary.setState({ open: { slot, table, hexSystem }, problem: null });
  return saving;
}

export async function openReadyMade(table: Table): Promise<void> {
  await show(newSlot(null), table);
  await writeLastOpen(`ready/${systemOf(table).id}/${encodeURIComponent(table.name)}`);
}

const showSaved = (id: string, { table, ...facts }: SavedTable): Promise<void> =>
  show({ id, ...facts }, table);

export async function openSaved(id: string): Promise<void> {
  await writing;
  const saved = await readSavedTable(id);
  if (!saved.ok) return complain(`The saved table was not opened. ${saved.problem}`);
  await showSaved(id, saved.value);
  await writeLastOpen(`saved/${id}`);
}

/** Shows and saves a change to the open table. */
export function changeTable(changed: Table): void {
  const { open } = useLibrary.getState();
  if (!open || changed === open.table) return;
  const table = selfContained(changed, useOwnArms.getState());
  useLibrary.setState({ open: { ...open, table }, problem: null });
  save(open.slot, table);
}

export async function changeSystem(system: Table["system"]): Promise<void> {
  const hexSystem = await loadSystem(system);
  const { open } = useLibrary.getState();
  if (!open) return;
  const table = { ...open.table, system };
  useLibrary.setState({ open: { ...open, table, hexSystem } });
  await save(open.slot, table);
}

export async function findReadyMade(system: string, encodedName: string): Promise<Table | undefined> {
  // A browser or a chat program may leave a colon bare, and this decodes a stray % without throwing.
  const wanted = new URLSearchParams(`name=${encodedName}`).get("name");
  const isIt = ({ name }: Table): boolean => name === wanted;
  return isIt(OPENING_TABLE) ? OPENING_TABLE : (await loadReadyMade(systemOf({ system }).id)).find(isIt);
}

async function reopenLast(): Promise<void> {
  const standIn: OpenTable = { slot: newSlot(null), table: OPENING_TABLE, hexSystem: null };
  const showStandIn = (): void => useLibrary.setState(({ open }) => ({ open: open ?? standIn }));
  const timer = setTimeout(showStandIn, PATIENCE_MS);
  try {
    const [kind, key = "", name = ""] = (await readLastOpen())?.split("/") ?? [];
    const saved = kind === "saved" ? await readSavedTable(key) : null;
    const table = saved?.ok ? saved.value.table : kind === "ready" && (await findReadyMade(key, name));
    if (saved && !saved.ok) complain(`The table that was last open was not opened. ${saved.problem}`);
    const hexSystem = table ? await loadSystem(table.system) : null;
    const { open } = useLibrary.getState();
    const slot = saved?.ok ? { ...saved.value, id: key } : standIn.slot;
    if (table && (open ?? standIn) === standIn) useLibrary.setState({ open: { slot, table, hexSystem } });
  } catch {
    complain(NOT_FETCHED);
  }
  clearTimeout(timer);
  showStandIn();
}

let reopening: Promise<void> | undefined;

/** Makes sure that some table is open: the one that was open last, or else the opening table. */
export function ensureOpen(): Promise<void> {
  reopening ??= useLibrary.getState().open ? Promise.resolve() : reopenLast();
  return reopening;
}

async function withArms(table: Table, broughtArms: boolean): Promise<Table> {
  return carrying(table, armsInPlay(table, broughtArms, await loadOwnArms()));
}

/** The open table, with the weapons and the deck that it plays with. */
export async function loadOpenTable(): Promise<Table> {
  await ensureOpen();
  const { open } = useLibrary.getState();
  return withArms(open?.table ?? OPENING_TABLE, open?.slot.broughtArms ?? false);
}

/** A saved table, with the weapons and the deck that it plays with. */
export async function loadSavedTable(id: string): Promise<Reading<Table>> {
  const saved = await readSavedTable(id);
  return saved.ok ? read(await withArms(saved.value.table, saved.value.broughtArms)) : saved;
}

onChangeElsewhere("tables", async (id) => {
  storeChanged();
  await writing;
  const { open } = useLibrary.getState();
  if (!id || id !== open?.slot.id) return;
  const saved = await readSavedTable(id);
  if (saved.ok && useLibrary.getState().open === open) await showSaved(id, saved.value);
});
