import {
  type Drill,
  MAX_RECORD_SHOTS,
  type RecordedRound,
  type RecordName,
  recordOf,
  shotCountOf,
} from "../../coach/record";
import { announce, type StoreName, transact } from "../../platform/database";
import { fingerprint } from "../../platform/document";
import { askForLastingStorage } from "../../platform/lasting-storage";
import { type Stored, troubled } from "../../platform/stored";
import type { DamagedRound } from "./exported-rounds";
import { checkStoredRound } from "./stored-round";

export const RECORDS: readonly RecordName[] = ["screen", "real"];
export const STORE_OF: Readonly<Record<RecordName, StoreName>> = {
  screen: "screenRounds",
  real: "realRounds",
};

/** Each record's size is kept beside it, so that no shot waits for a count of the record. */
export const sizeKey = (record: RecordName): string => `record-size/${record}`;
export const damagedKey = (record: RecordName): string => `record-damaged/${record}/`;

/** A full record is slow to read or write on an old phone. */
export const WHOLE_RECORD_PATIENCE_MS = 600_000;

/** `id` must differ between devices, except for a round that is the same for everyone, such as a Daily. */
export type RoundKey = { readonly id: string; readonly drill: Drill };

const storeOf = ({ drill }: RoundKey): StoreName => STORE_OF[recordOf(drill)];

export const emptyRound = ({ id, drill }: RoundKey): RecordedRound => ({ id, drill, at: 0, shots: [] });

export type RoundChange = { readonly before: RecordedRound; readonly after: RecordedRound };

export const growthOf = (changes: readonly RoundChange[], record: RecordName): number =>
  changes
    .filter(({ after }) => recordOf(after.drill) === record)
    .reduce((sum, { before, after }) => sum + shotCountOf(after) - shotCountOf(before), 0);

/**
 * Changes each named round once, with no other tab in between: all of them, or none. A round left with no shots
 * is deleted. A damaged round in the way is set aside, as are those in `damaged`.
 */
export async function changeRounds<Key extends RoundKey>(
  keys: readonly Key[],
  change: (kept: RecordedRound, key: Key) => RecordedRound,
  damaged: readonly DamagedRound[] = [],
): Promise<Stored<RoundChange[]>> {
  const result = await transact(
    ["screenRounds", "realRounds", "documents"],
    "readwrite",
    async (transaction): Promise<Stored<RoundChange[]>> => {
      const documents = transaction.objectStore("documents");
      const aside = [...damaged];
      const stored: unknown[] = await Promise.all(
        keys.map((key) => transaction.objectStore(storeOf(key)).get(key.id)),
      );
      const changes = keys.flatMap((key, at) => {
        const [round, kept] = [stored[at], checkStoredRound(stored[at])];
        const before = kept ?? emptyRound(key);
        const after = change(before, key);
        if (after === before) return [];
        if (round !== undefined && !kept) aside.push({ record: recordOf(key.drill), round });
        return [{ before, after }];
      });
      const grown = RECORDS.filter((record) => growthOf(changes, record) !== 0);
      const sizes = await Promise.all(
        grown.map(async (record) => {
          const before = Number(await documents.get(sizeKey(record))) || 0;
          return { record, before, after: before + growthOf(changes, record) };
        }),
      );
      if (sizes.some(({ before, after }) => after > Math.max(before, MAX_RECORD_SHOTS)))
        return troubled("overflow");
      await Promise.all([
        ...changes.map(async ({ after }) => {
          const rounds = transaction.objectStore(storeOf(after));
          return shotCountOf(after) === 0 ? rounds.delete(after.id) : rounds.put(after);
        }),
        ...sizes.map(async ({ record, after }) => documents.put(after, sizeKey(record))),
        ...aside.map(async ({ record, round }) =>
          documents.put(round, damagedKey(record) + fingerprint(round)),
        ),
      ]);
      return { ok: true, value: changes };
    },
    keys.length > 1 ? WHOLE_RECORD_PATIENCE_MS : undefined,
  );
  const changed = result.ok ? result.value : result;
  if (changed.ok)
    for (const store of new Set(changed.value.map(({ after }) => storeOf(after)))) announce({ store });
  if (changed.ok && changed.value.length > 0) askForLastingStorage();
  return changed;
}
