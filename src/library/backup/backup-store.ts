import { type Reading, read, refused } from "../../formats/reading";
import { withoutOpenShot } from "../../modes/club/formats/contest-record";
import {
  type Change,
  DATABASE_NAME,
  readAll,
  type StoreName,
  type Transaction,
  transact,
} from "../../platform/database";
import { armouryDocument, checkArmoury } from "../arms/armoury-document";
import { ARMOURY_KEY } from "../arms/armoury-store";
import { mergeBackedUp } from "../arms/changes";
import type { Restored } from "../arms/wording";
import { dumpRecord, mergeWithin } from "../record/record-transfer";
import { mergeSavedTables } from "../tables/saved-table";
import type { Backup, Entry, StoredParts } from "./backup-file";

const EVERY_STORE: StoreName[] = ["documents", "tables", "screenRounds", "realRounds"];

/** A full record is slow to write on an old phone. */
const PATIENCE_MS = 600_000;

/**
 * The armoury is a part of its own, and the next two describe this browser's stores. A round in progress
 * holds true distances that the player has not been shown; its measured shots are in the record.
 */
const STAY_BEHIND = [ARMOURY_KEY, "open-table", "record-size/", "practice/round/"];

const travels = ([key]: Entry): boolean => !STAY_BEHIND.some((start) => key.startsWith(start));

const withoutSecrets = ([key, value]: Entry): Entry => [
  key,
  key === "contest" ? withoutOpenShot(value) : value,
];

export async function readEverything(): Promise<Reading<StoredParts>> {
  const [documents, tables, record] = await Promise.all([
    readAll("documents"),
    readAll("tables"),
    dumpRecord(),
  ]);
  if (!documents.ok) return refused(documents.message);
  if (!tables.ok) return refused(tables.message);
  if (!record.ok) return refused(record.message);
  return read({
    armoury: new Map(documents.value).get(ARMOURY_KEY),
    record: record.value,
    tables: tables.value,
    documents: documents.value.filter(travels).map(withoutSecrets),
  });
}

async function entriesIn(transaction: Transaction<"readwrite">, name: StoreName): Promise<Entry[]> {
  const store = transaction.objectStore(name);
  const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
  return keys.map((key, at) => [String(key), values[at]]);
}

async function restoreWithin(
  transaction: Transaction<"readwrite">,
  backup: Backup,
): Promise<Reading<Restored>> {
  const documents = transaction.objectStore("documents");
  const tables = transaction.objectStore("tables");
  const held = new Map(await entriesIn(transaction, "documents"));

  // Everything that can refuse comes before the first write.
  const armoury = checkArmoury(held.get(ARMOURY_KEY));
  if (!armoury.ok) return refused(`The armoury in this browser cannot be added to. ${armoury.problem}`);
  const arms = mergeBackedUp(armoury.value, backup.armoury);
  if (arms.refusal) return refused(arms.refusal);
  const record = await mergeWithin(transaction, backup.rounds);
  if (!record.ok) return refused(record.message);

  const newTables = mergeSavedTables(await entriesIn(transaction, "tables"), backup.tables);
  const offered = backup.documents.filter(travels);
  const newDocuments = offered.filter(([key]) => !held.has(key));
  const asBackedUp = (entry: Entry): string => JSON.stringify(withoutSecrets(entry));
  const differs = ([key, value]: Entry): boolean =>
    held.has(key) && asBackedUp([key, held.get(key)]) !== asBackedUp([key, value]);
  await Promise.all([
    ...newTables.map(async ([key, value]) => tables.put(value, key)),
    ...newDocuments.map(async ([key, value]) => documents.put(value, key)),
    arms.armoury !== armoury.value && documents.put(armouryDocument(arms.armoury), ARMOURY_KEY),
  ]);
  return read({
    shots: record.value.added,
    tables: newTables.length,
    arms,
    documents: newDocuments,
    passedOver: offered.filter(differs),
  });
}

/** Adds what this browser lacks, and changes nothing that it has. All of it is kept, or none. */
export async function restore(backup: Backup): Promise<Reading<Restored>> {
  const result = await transact(
    EVERY_STORE,
    "readwrite",
    (transaction) => restoreWithin(transaction, backup),
    PATIENCE_MS,
  );
  if (!result.ok) return refused(result.message);
  announceEverything();
  return result.value;
}

/** On a channel of its own, so that this tab's pages hear it too. */
function announceEverything(): void {
  if (typeof BroadcastChannel === "undefined") return;
  const channel = new BroadcastChannel(DATABASE_NAME);
  for (const store of EVERY_STORE) channel.postMessage({ store } satisfies Change);
  channel.close();
}

/** Stores each entry over what is there, and answers with the entries that would undo it. */
export async function swapDocuments(entries: readonly Entry[]): Promise<Reading<Entry[]>> {
  const result = await transact(["documents"], "readwrite", (transaction) => {
    const documents = transaction.objectStore("documents");
    return Promise.all(
      entries.map(async ([key, value]): Promise<Entry> => {
        const before: unknown = await documents.get(key);
        await (value === undefined ? documents.delete(key) : documents.put(value, key));
        return [key, before];
      }),
    );
  });
  announceEverything();
  return result.ok ? result : refused(result.message);
}
