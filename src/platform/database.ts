import { type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import { type Stored, type StoreTrouble, troubled, troubleOf } from "./stored";

export type { Stored } from "./stored";

export const DATABASE_NAME = "fall-of-shot";

/** Every key is a string. The two records are keyed by their rounds' `id`, the other stores out of line. */
export type StoreName = "documents" | "tables" | "screenRounds" | "realRounds";
export type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<unknown, StoreName[], Mode>;

/** Entry n takes the database from version n to n + 1. Add to the end, and never edit a released entry. */
const MIGRATIONS: readonly ((database: IDBPDatabase) => void)[] = [
  (database) => {
    database.createObjectStore("documents");
    database.createObjectStore("tables");
    for (const record of ["screenRounds", "realRounds"])
      database.createObjectStore(record, { keyPath: "id" }).createIndex("at", "at");
  },
];

/** Some browsers never answer, and a frozen tab can hold a store for ever. */
const OPENING_PATIENCE_MS = 8_000;
const PATIENCE_MS = 20_000;

let connection: Promise<Stored<IDBPDatabase>> | undefined;

function connect(): Promise<Stored<IDBPDatabase>> {
  connection ??= new Promise((resolve) => {
    const timer = setTimeout(() => resolve(troubled("blocked")), OPENING_PATIENCE_MS);
    const forget = (): void => {
      connection = undefined;
    };
    const open = async (): Promise<IDBPDatabase> =>
      openDB(DATABASE_NAME, MIGRATIONS.length, {
        upgrade: (database, from) => {
          for (const migrate of MIGRATIONS.slice(from)) migrate(database);
        },
        blocked: () => resolve(troubled("blocked")),
        // Another tab wants to upgrade or delete the database, and cannot while this one holds it open.
        blocking: (_from, _to, event) => {
          (event.target as IDBDatabase).close();
          forget();
        },
        terminated: forget,
      });
    open()
      .then(
        (value) => {
          // A late answer still serves the calls that come after it.
          connection = Promise.resolve({ ok: true, value });
          resolve(connection);
        },
        (error: unknown) => {
          forget();
          resolve(troubled(troubleOf(error, "missing")));
        },
      )
      .finally(() => clearTimeout(timer));
  });
  return connection;
}

/** One transaction: all of it is kept, or none. `work` may wait only for requests on that transaction. */
export async function transact<Mode extends "readonly" | "readwrite", T>(
  stores: StoreName[],
  mode: Mode,
  work: (transaction: Transaction<Mode>) => Promise<T>,
  patienceMs: number = PATIENCE_MS,
): Promise<Stored<T>> {
  const database = await connect();
  if (!database.ok) return database;
  let transaction: Transaction<Mode> | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  try {
    transaction = database.value.transaction(stores, mode);
    const late = new Promise<never>((_, reject) => {
      timer = setTimeout(() => reject(new DOMException("No answer", "TimeoutError")), patienceMs);
    });
    const done = transaction.done;
    done.catch(() => {});
    const [value] = await Promise.race([Promise.all([work(transaction), done]), late]);
    return { ok: true, value };
  } catch (error) {
    const trouble: StoreTrouble = troubleOf(transaction?.error ?? error, "failed");
    if (!transaction) connection = undefined;
    try {
      transaction?.abort();
    } catch {
      // It has already ended.
    }
    return troubled(trouble);
  } finally {
    clearTimeout(timer);
  }
}

/** With no `key`, any part of the store may have changed. */
export type Change = { readonly store: StoreName; readonly key?: string };

const channel = typeof BroadcastChannel === "undefined" ? undefined : new BroadcastChannel(DATABASE_NAME);

export const announce = (change: Change): void => channel?.postMessage(change);

/** Calls `listener` after another tab has changed `store`. Returns the function that stops it. */
export function onChangeElsewhere(store: StoreName, listener: (key: string | undefined) => void): () => void {
  const hear = ({ data }: MessageEvent<Change>): void => {
    if (data.store === store) listener(data.key);
  };
  channel?.addEventListener("message", hear);
  return () => channel?.removeEventListener("message", hear);
}

export const startingWith = (start: string): IDBKeyRange => IDBKeyRange.bound(start, `${start}\uffff`);

/** Every key that begins with `start`, with its value, in the order of the keys. */
export const readAll = (store: StoreName, start = ""): Promise<Stored<[string, unknown][]>> =>
  transact([store], "readonly", async (transaction) => {
    const objects = transaction.objectStore(store);
    const range = startingWith(start);
    const [keys, values] = await Promise.all([objects.getAllKeys(range), objects.getAll(range)]);
    return keys.map((key, at): [string, unknown] => [String(key), values[at]]);
  });
