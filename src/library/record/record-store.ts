import {
  type Drill,
  feedsFindings,
  MAX_RECORD_SHOTS,
  mergeRound,
  type RecordedRound,
  type RecordedShot,
  type RecordName,
  recordOf,
  release,
  releasedPart,
  shotCountOf,
} from "../../coach/record";
import { isSound } from "../../coach/shot";
import { announce, type StoreName, type Transaction, transact } from "../../platform/database";
import { type Stored, troubled } from "../../platform/stored";
import { checkStoredRound } from "./stored-round";

export const STORE_OF: Readonly<Record<RecordName, StoreName>> = {
  screen: "screenRounds",
  real: "realRounds",
};

/** `id` must differ between devices, except for a round that is the same for everyone, such as a Daily. */
export type RoundKey = { readonly id: string; readonly drill: Drill };

/** Each record's size is kept beside it, so that no shot waits for a count of the record. */
export const sizeKey = (record: RecordName): string => `record-size/${record}`;

export async function sizeOf(transaction: Transaction<"readwrite">, record: RecordName): Promise<number> {
  return Number(await transaction.objectStore("documents").get(sizeKey(record))) || 0;
}

/** Changes one round with no other tab in between. A round left with no shots is deleted. */
export async function changeRound(
  { id, drill }: RoundKey,
  change: (round: RecordedRound) => RecordedRound,
): Promise<Stored<RecordedRound>> {
  const record = recordOf(drill);
  const store = STORE_OF[record];
  let changed = false;
  const result = await transact([store, "documents"], "readwrite", async (transaction) => {
    const rounds = transaction.objectStore(store);
    const [stored, size] = await Promise.all([rounds.get(id), sizeOf(transaction, record)]);
    const before = stored === undefined ? { id, drill, at: 0, shots: [] } : checkStoredRound(stored);
    if (!before) return troubled("failed");
    const after = change(before);
    const growth = shotCountOf(after) - shotCountOf(before);
    if (growth > 0 && size + growth > MAX_RECORD_SHOTS) return troubled("limit");
    changed = after !== before;
    if (changed) {
      await (shotCountOf(after) === 0 ? rounds.delete(id) : rounds.put(after));
      await transaction.objectStore("documents").put(size + growth, sizeKey(record));
    }
    return { ok: true, value: after } as const;
  });
  if (!result.ok) return result;
  if (changed) announce({ store, key: id });
  return result.value;
}

/**
 * Stores a guess at Fire, withheld until it is measured or its round ends. The first guess wins:
 * the answer is the shot that the record holds, which is another tab's if that tab fired first.
 */
export async function recordShot(round: RoundKey, shot: RecordedShot): Promise<Stored<RecordedShot>> {
  if (!isSound(shot)) return { ok: true, value: shot };
  const arriving = { id: round.id, drill: round.drill, at: shot.at, shots: [{ withheld: true, ...shot }] };
  const result = await changeRound(round, (kept) => mergeRound(kept, arriving));
  if (!result.ok) return result;
  return { ok: true, value: result.value.shots.find(({ number }) => number === shot.number) ?? shot };
}

export const markMeasured = (round: RoundKey, number: number): Promise<Stored<RecordedRound>> =>
  changeRound(round, (kept) => release(kept, number));

/** Also for a round that the player leaves unfinished. */
export const endRound = (round: RoundKey): Promise<Stored<RecordedRound>> => changeRound(round, release);

/** A round with its withheld shots, for resuming it. A round that is not in the record has no shots. */
export const readRound = (round: RoundKey): Promise<Stored<RecordedRound>> =>
  changeRound(round, (kept) => kept);

/** The coach reads 200 shots, and the typical miss compares 50 rated shots with the 50 before them. */
const RECENT = { coached: 200, rated: 100, mostRounds: 1000 };

/** The latest rounds, oldest first and without withheld shots: as many as the coach needs, however long the record. */
export function recentRounds(record: RecordName = "screen"): Promise<Stored<RecordedRound[]>> {
  const store = STORE_OF[record];
  return transact([store], "readonly", async (transaction) => {
    const rounds: RecordedRound[] = [];
    let coached = 0;
    let rated = 0;
    let cursor = await transaction.objectStore(store).index("at").openCursor(null, "prev");
    while (
      cursor &&
      (coached < RECENT.coached || rated < RECENT.rated) &&
      rounds.length < RECENT.mostRounds
    ) {
      const stored = checkStoredRound(cursor.value);
      if (stored) {
        const round = releasedPart(stored);
        rounds.push(round);
        if (feedsFindings(round.drill)) coached += round.shots.length;
        rated += round.shots.filter((shot) => shot.rated).length;
      }
      cursor = await cursor.continue();
    }
    return rounds.reverse();
  });
}
