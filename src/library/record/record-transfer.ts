import { mergeRound, type RecordedRound, type RecordedShot, type RecordName } from "../../coach/record";
import { announce, startingWith, transact } from "../../platform/database";
import { fingerprint } from "../../platform/document";
import { messageOf, type Stored } from "../../platform/stored";
import type { WholeRecord } from "./exported-rounds";
import {
  changeRounds,
  damagedKey,
  RECORDS,
  type RoundChange,
  STORE_OF,
  sizeKey,
  WHOLE_RECORD_PATIENCE_MS,
} from "./record-database";
import { dropEdits, withEdits, writeEdits } from "./record-edits";
import { checkStoredRound } from "./stored-round";

/** If the store cannot be read, it holds only the shots that are waiting for it, and `trouble` says why. */
export type ReadRecord = WholeRecord & { readonly trouble: string | null };

/** Every round, oldest first, with its withheld shots. */
export async function readRecord(record: RecordName): Promise<ReadRecord> {
  await writeEdits();
  const all = await transact(
    [STORE_OF[record], "documents"],
    "readonly",
    (transaction): Promise<[unknown[], unknown[]]> =>
      Promise.all([
        transaction.objectStore(STORE_OF[record]).getAll(),
        transaction.objectStore("documents").getAll(startingWith(damagedKey(record))),
      ]),
    WHOLE_RECORD_PATIENCE_MS,
  );
  const [stored, aside] = all.ok ? all.value : [[], []];
  const rounds = stored.map(checkStoredRound);
  const damaged = [...stored.filter((_, at) => !rounds[at]), ...aside];
  return {
    rounds: withEdits(
      rounds.filter((round) => round !== undefined),
      record,
    ),
    damaged: [...new Map(damaged.map((round) => [fingerprint(round), { record, round }])).values()],
    trouble: all.ok ? null : all.message,
  };
}

export async function readBothRecords(): Promise<ReadRecord> {
  const both = await Promise.all(RECORDS.map(readRecord));
  return {
    rounds: both.flatMap(({ rounds }) => rounds),
    damaged: both.flatMap(({ damaged }) => damaged),
    trouble: both.find(({ trouble }) => trouble)?.trouble ?? null,
  };
}

/** Adds the shots that the record lacks: all of them, or none. */
export async function mergeIntoRecord({ rounds, damaged }: WholeRecord): Promise<Stored<RoundChange[]>> {
  await writeEdits();
  return changeRounds(rounds, mergeRound, damaged);
}

const without = (round: RecordedRound, other: RecordedRound): RecordedRound => ({
  ...round,
  shots: round.shots.filter(({ number }) => !other.shots.some((shot) => shot.number === number)),
});

export const removeShots = (rounds: readonly RecordedRound[]): Promise<Stored<RoundChange[]>> =>
  changeRounds(rounds, without);

/** Takes out what was added, puts back what was removed, and leaves every other shot. */
export const undoChanges = (changes: readonly RoundChange[]): Promise<Stored<unknown>> =>
  changeRounds(
    changes.map((change) => ({ ...change.after, change })),
    ({ sealedTotals: _, ...kept }, { change: { before, after } }) => {
      const { shots } = mergeRound(without(kept, without(after, before)), without(before, after));
      const at = Math.max(before.at, ...shots.map((shot) => shot.at));
      return { ...kept, at, shots, ...(before.sealedTotals && { sealedTotals: before.sealedTotals }) };
    },
  );

export async function deleteRecord(record: RecordName): Promise<Stored<unknown>> {
  const store = STORE_OF[record];
  await writeEdits();
  const result = await transact(
    [store, "documents"],
    "readwrite",
    (transaction) =>
      Promise.all([
        transaction.objectStore(store).clear(),
        transaction.objectStore("documents").delete(sizeKey(record)),
        transaction.objectStore("documents").delete(startingWith(damagedKey(record))),
      ]),
    WHOLE_RECORD_PATIENCE_MS,
  );
  if (!result.ok) return result;
  await dropEdits(record);
  announce({ store });
  return result;
}

/**
 * Swaps one real-table shot for another of the same number. Either may be none. It answers with why it could not,
 * as when another tab has changed the shot first. A screen shot is a first guess, and is never replaced.
 */
export async function replaceShot(
  { id }: Pick<RecordedRound, "id">,
  before: RecordedShot | null,
  after: RecordedShot | null,
): Promise<string | undefined> {
  await writeEdits();
  const { number } = before ?? after ?? {};
  const result = await changeRounds([{ id, drill: "real-table" }], (kept) => {
    const held = kept.shots.find((shot) => shot.number === number);
    if (held?.guess !== before?.guess || held?.distance !== before?.distance) return kept;
    const shots = [...kept.shots.filter((shot) => shot !== held), ...(after ? [after] : [])];
    return {
      ...kept,
      at: Math.max(kept.at, after?.at ?? 0),
      shots: shots.sort((one, other) => one.number - other.number),
    };
  });
  return result.ok && result.value.length === 0 ? "That shot has been changed since." : messageOf(result);
}
