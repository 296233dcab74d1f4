import { create } from "zustand";
import { hashOf } from "../../chance/random";
import { isRecord } from "../../formats/checked";
import { type Reading, read, refused } from "../../formats/reading";
import { freshId } from "../../platform/device";
import { type DocumentKind, documentOf } from "../../platform/document";
import { loadReadyMade, type RuleSystem, systemOf } from "../../systems/list";
import { OPENING_TABLE } from "../../systems/opening-table";
import { withoutIds } from "../../table/succession";
import type { Table } from "../../table/table";
import { hasDuel, SAVED_TABLE, type SavedTable, weaponNames } from "./saved-table";
import { exported, lent, type OpenTable, savedTableAt, tableAt } from "./table-store";

/** What follows `#/table/` in the address of the table that was open last. */
const LAST_OPEN: DocumentKind<string> = {
  key: "open-table",
  title: "choice of table",
  format: {
    version: 1,
    read: (stored) => read(isRecord(stored) && typeof stored.address === "string" ? stored.address : ""),
    write: (address) => ({ version: 1, address }),
  },
  empty: () => "",
  inBackup: false,
};

type Opened = {
  /** null until the store has said which table was open last. */
  readonly open: OpenTable | null;
  /** Why a file, a link or a saved table was not opened. */
  readonly problem: string | null;
};

export const useOpenTable = create<Opened>(() => ({ open: null, problem: null }));

export const showProblem = (problem: string | null): void => useOpenTable.setState({ problem });

export const NOT_FETCHED = "Part of the app could not be fetched. Check the connection, then reload.";

/** How long a store that does not answer may keep a table waiting. */
const PATIENCE_MS = 2000;

const unplayed = (table: Table): SavedTable => ({ table, createdAt: Date.now(), brought: [], games: {} });

export const readyMadeAddress = (table: Table): string =>
  `ready/${systemOf(table).id}/${encodeURIComponent(table.name)}`;

function readyMadeAt(table: Table, copy: number): OpenTable {
  const id = `ready-${hashOf(readyMadeAddress(table)).toString(36)}-${copy}`;
  return tableAt(id, { ...unplayed(table), readyMadeAt: id });
}

/**
 * A ready-made table's game is saved under an id that every tab works out alike. A change makes that the
 * player's own table where it lies, game and all, and the ready-made one moves on to the next id.
 */
async function unchangedCopy(table: Table, copy = 1): Promise<OpenTable> {
  const open = readyMadeAt(table, copy);
  const patience = new Promise((done) => setTimeout(done, PATIENCE_MS));
  await Promise.race([documentOf(SAVED_TABLE, open.id).settled(), patience]);
  return open.get().readyMadeAt === open.id ? open : unchangedCopy(table, copy + 1);
}

async function find(address: string): Promise<Reading<OpenTable>> {
  const [kind, key = "", name = ""] = address.split("/");
  if (kind === "saved") return savedTableAt(key);
  // A browser or a chat program may leave a colon bare, and this decodes a stray % without throwing.
  const wanted = new URLSearchParams(`name=${name}`).get("name");
  const tables =
    wanted === OPENING_TABLE.name ? [OPENING_TABLE] : await loadReadyMade(systemOf({ system: key }).id);
  const table = tables.find((each) => each.name === wanted);
  return table
    ? read(await unchangedCopy(table))
    : refused("There is no such ready-made table. Tables lists them all.");
}

/** The table at an address that `openAt` takes, without opening it. */
export async function loadTableAt(address: string): Promise<Reading<Table>> {
  const found = await find(address);
  return found.ok ? lent(found.value) : found;
}

export function addressOf(open: OpenTable): string {
  const { table, readyMadeAt } = open.get();
  return readyMadeAt === open.id ? readyMadeAddress(table) : `saved/${open.id}`;
}

let stopFollowing = (): void => {};

function show(open: OpenTable): void {
  let address = "";
  const remember = (): void => {
    const now = addressOf(open);
    if (now !== address) documentOf(LAST_OPEN).change(() => now);
    address = now;
  };
  stopFollowing();
  stopFollowing = open.subscribe(remember);
  remember();
  useOpenTable.setState({ open, problem: null });
}

/** Opens `saved/<id>` or `ready/<system>/<name>`. */
export async function openAt(address: string): Promise<void> {
  const found = await find(address);
  if (found.ok) show(found.value);
  else showProblem(found.problem);
}

/** Opens a table as a new saved one, and answers with whether it was kept. The last one stays in the list. */
export async function openAsNew(
  table: Table,
  brought: readonly string[] = weaponNames(table),
  photo?: string,
): Promise<boolean> {
  const [id, saved] = [freshId(), { ...unplayed(withoutIds(table)), brought, ...(photo && { photo }) }];
  const saving = documentOf(SAVED_TABLE, id).change(() => saved);
  show(tableAt(id, saved));
  return !(await saving).trouble;
}

async function reopenLast(): Promise<void> {
  const standIn = readyMadeAt(OPENING_TABLE, 1);
  const timer = setTimeout(
    () => useOpenTable.setState(({ open }) => ({ open: open ?? standIn })),
    PATIENCE_MS,
  );
  const { value: address } = await documentOf(LAST_OPEN).settled();
  const last = address ? await find(address).catch(() => refused(NOT_FETCHED)) : null;
  const table = last?.ok ? last.value : await unchangedCopy(OPENING_TABLE);
  clearTimeout(timer);
  const { open, problem } = useOpenTable.getState();
  if (open && open !== standIn) return;
  show(open?.id === table.id ? open : table);
  showProblem(problem ?? (last?.ok === false ? `The last table did not open. ${last.problem}` : null));
}

let reopening: Promise<void> | undefined;

/** Makes sure that some table is open: the one that was open last, or else the opening table. */
export function ensureOpen(): Promise<void> {
  reopening ??= useOpenTable.getState().open ? Promise.resolve() : reopenLast();
  return reopening;
}

async function theOpenOne(): Promise<OpenTable> {
  await ensureOpen();
  return useOpenTable.getState().open ?? readyMadeAt(OPENING_TABLE, 1);
}

export const loadOpenTable = async (): Promise<Table> => exported(await theOpenOne());

export const borrowOpenTable = async (): Promise<Reading<Table>> => lent(await theOpenOne());

/** A system's ready-made tables, but for any with a duel on it. */
export async function borrowReadyMade(system: RuleSystem): Promise<Table[]> {
  const opened = await Promise.all(
    (await loadReadyMade(system.id)).map(async (table) => ({ table, open: await unchangedCopy(table) })),
  );
  return opened.filter(({ open }) => !hasDuel(open.get())).map(({ table }) => table);
}
