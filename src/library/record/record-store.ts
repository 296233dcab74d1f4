import {
  feedsFindings,
  isOnPhoto,
  type RecordedRound,
  type RecordedShot,
  recordOf,
  releasedPart,
} from "../../coach/record";
import { isSound } from "../../coach/shot";
import { transact } from "../../platform/database";
import { emptyRound, type RoundKey, STORE_OF } from "./record-database";
import { editRecord, withEdits, writeEdits } from "./record-edits";
import { checkStoredRound } from "./stored-round";

/** A round with its withheld shots, for resuming it. A round that is not in the record has no shots. */
export async function readRound(key: RoundKey): Promise<RecordedRound> {
  await writeEdits();
  const record = recordOf(key.drill);
  const stored = await transact([STORE_OF[record]], "readonly", (all) =>
    all.objectStore(STORE_OF[record]).get(key.id),
  );
  const kept = checkStoredRound(stored.ok && stored.value);
  return withEdits(kept ? [kept] : [], record).find(({ id }) => id === key.id) ?? emptyRound(key);
}

/**
 * Stores a guess at Fire, withheld until it is measured or its round ends. The first guess wins:
 * the answer is the shot that the record holds, which is another tab's if that tab fired first.
 */
export async function recordShot(round: RoundKey, shot: RecordedShot): Promise<RecordedShot> {
  if (isSound(shot)) editRecord(round, { add: { withheld: true, ...shot } });
  return (await readRound(round)).shots.find(({ number }) => number === shot.number) ?? shot;
}

export const markMeasured = (round: RoundKey, number: number): Promise<unknown> =>
  editRecord(round, { release: number });

/** Also for a round that the player leaves unfinished. */
export const endRound = (round: RoundKey): Promise<unknown> => editRecord(round, { release: "all" });

/** The coach reads 200 shots, and the typical miss compares 50 rated shots with the 50 before them. */
const RECENT = { coached: 200, rated: 100, mostRounds: 1000 };

/** The latest rounds, oldest first and without withheld shots: as many as the coach needs, however long the record. */
export async function recentRounds(): Promise<RecordedRound[]> {
  await writeEdits();
  const rounds: RecordedRound[] = [];
  await transact(["screenRounds"], "readonly", async (transaction) => {
    let coached = 0;
    let rated = 0;
    let cursor = await transaction.objectStore("screenRounds").index("at").openCursor(null, "prev");
    while (
      cursor &&
      (coached < RECENT.coached || rated < RECENT.rated) &&
      rounds.length < RECENT.mostRounds
    ) {
      const round = checkStoredRound(cursor.value);
      if (round && !isOnPhoto(round)) {
        const { shots } = releasedPart(round);
        rounds.push(round);
        if (feedsFindings(round.drill)) coached += shots.length;
        rated += shots.filter((shot) => shot.rated).length;
      }
      cursor = await cursor.continue();
    }
  });
  return withEdits(rounds.reverse(), "screen")
    .filter((round) => !isOnPhoto(round))
    .map(releasedPart);
}
