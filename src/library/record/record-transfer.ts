import {
  MAX_RECORD_SHOTS,
  mergeRound,
  type RecordedRound,
  type RecordName,
  recordOf,
  shotCountOf,
  shotsIn,
} from "../../coach/record";
import { announce, type StoreName, type Transaction, transact } from "../../platform/database";
import { type Stored, troubled } from "../../platform/stored";
import { type RecordFile, recordFileOf } from "./record-json";
import { STORE_OF, sizeKey, sizeOf } from "./record-store";
import { checkStoredRound } from "./stored-round";

/** A full record is slow to read or write on an old phone. */
const WHOLE_RECORD_PATIENCE_MS = 600_000;

const RECORDS: readonly RecordName[] = ["screen", "real"];
export const RECORD_STORES: StoreName[] = ["screenRounds", "realRounds", "documents"];

/** `damaged` counts the stored rounds that cannot be read. They are left where they are. */
export type WholeRecord = { readonly rounds: readonly RecordedRound[]; readonly damaged: number };

/** Every round, oldest first, with its withheld shots. */
export async function readRecord(record: RecordName): Promise<Stored<WholeRecord>> {
  const store = STORE_OF[record];
  const all = await transact(
    [store],
    "readonly",
    (transaction) => transaction.objectStore(store).getAll(),
    WHOLE_RECORD_PATIENCE_MS,
  );
  if (!all.ok) return all;
  const rounds = all.value
    .flatMap((value) => checkStoredRound(value) ?? [])
    .sort((one, other) => one.at - other.at);
  return { ok: true, value: { rounds, damaged: all.value.length - rounds.length } };
}

/** Both records, as far as they may be exported. */
export async function dumpRecord(): Promise<Stored<RecordFile>> {
  const [screen, real] = await Promise.all([readRecord("screen"), readRecord("real")]);
  if (!screen.ok) return screen;
  return real.ok ? { ok: true, value: recordFileOf([...screen.value.rounds, ...real.value.rounds]) } : real;
}

/** Counts of shots. `real` is the part of `added` that went to the real-table record. */
export type Merged = { readonly added: number; readonly real: number; readonly known: number };

/**
 * Adds the shots that the record lacks, inside a transaction over `RECORD_STORES`.
 * Past the limit it writes nothing. Call `announceRecord` once the transaction is done.
 */
export async function mergeWithin(
  transaction: Transaction<"readwrite">,
  rounds: readonly RecordedRound[],
): Promise<Stored<Merged>> {
  const plans = await Promise.all(
    RECORDS.map(async (record) => {
      const store = transaction.objectStore(STORE_OF[record]);
      const arriving = rounds.filter(({ drill }) => recordOf(drill) === record);
      const stored: unknown[] = await Promise.all(arriving.map(({ id }) => store.get(id)));
      let added = 0;
      const changed = arriving.flatMap((round, at) => {
        const kept = checkStoredRound(stored[at] ?? { ...round, shots: [], sealedTotals: undefined });
        // A damaged round is not overwritten either.
        if (!kept) return [];
        const merged = mergeRound(kept, round);
        added += shotCountOf(merged) - shotCountOf(kept);
        return merged === kept ? [] : [merged];
      });
      return { record, store, changed, added, size: added + (await sizeOf(transaction, record)) };
    }),
  );
  if (plans.some(({ added, size }) => added > 0 && size > MAX_RECORD_SHOTS)) return troubled("overflow");
  await Promise.all(
    plans.flatMap(({ record, store, changed, size }) => [
      ...changed.map((round) => store.put(round)),
      transaction.objectStore("documents").put(size, sizeKey(record)),
    ]),
  );
  const added = plans.reduce((sum, plan) => sum + plan.added, 0);
  const offered = shotsIn(rounds);
  const real = plans.find(({ record }) => record === "real")?.added ?? 0;
  return { ok: true, value: { added, real, known: offered - added } };
}

export function announceRecord(): void {
  for (const record of RECORDS) announce({ store: STORE_OF[record] });
}

/** All or nothing. */
export async function mergeIntoRecord(rounds: readonly RecordedRound[]): Promise<Stored<Merged>> {
  const result = await transact(
    RECORD_STORES,
    "readwrite",
    (transaction) => mergeWithin(transaction, rounds),
    WHOLE_RECORD_PATIENCE_MS,
  );
  if (!result.ok) return result;
  announceRecord();
  return result.value;
}

export async function deleteRecord(record: RecordName): Promise<Stored<unknown>> {
  const store = STORE_OF[record];
  const result = await transact(
    [store, "documents"],
    "readwrite",
    (transaction) =>
      Promise.all([
        transaction.objectStore(store).clear(),
        transaction.objectStore("documents").delete(sizeKey(record)),
      ]),
    WHOLE_RECORD_PATIENCE_MS,
  );
  if (result.ok) announce({ store });
  return result;
}
