import { isOnPhoto, type RecordedRound } from "../../coach/record";
import { startingWith, transact } from "../../platform/database";
import { withEdits, writeEdits } from "./record-edits";
import { checkStoredRound } from "./stored-round";

/** A summary reads no more than this, so that it does not slow as the record grows. */
const MOST_ROUNDS = 1000;

const sound = (stored: readonly unknown[]): RecordedRound[] =>
  withEdits(
    stored.flatMap((round) => checkStoredRound(round) ?? []),
    "screen",
  ).filter((round) => !isOnPhoto(round));

/** The screen record's latest rounds, oldest first, with their withheld shots. */
export async function latestRounds(): Promise<{ rounds: RecordedRound[]; isWhole: boolean }> {
  await writeEdits();
  const read = await transact(["screenRounds"], "readonly", async (transaction) => {
    const byTime = transaction.objectStore("screenRounds").index("at");
    const older = await (await byTime.openKeyCursor(null, "prev"))?.advance(MOST_ROUNDS);
    const stored = await byTime.getAll(older ? IDBKeyRange.lowerBound(older.key) : null);
    return { stored, isWhole: !older };
  });
  return read.ok
    ? { rounds: sound(read.value.stored), isWhole: read.value.isWhole }
    : { rounds: sound([]), isWhole: true };
}

/** Every Daily, however long ago. */
export async function readDailies(): Promise<RecordedRound[]> {
  await writeEdits();
  const read = await transact(["screenRounds"], "readonly", (transaction) =>
    transaction.objectStore("screenRounds").getAll(startingWith("daily-")),
  );
  return sound(read.ok ? read.value : []);
}
