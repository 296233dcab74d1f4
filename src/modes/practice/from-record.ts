import { type Cause, findingsIn } from "../../coach/findings";
import { feedsFindings, type RecordedRound, type RecordedShot } from "../../coach/record";
import { endRound, recentRounds } from "../../library/record/record-store";
import { freshId } from "../../platform/device";
import { documentOf } from "../../platform/document";
import { ROUND_IN_PROGRESS } from "./documents";
import type { SavedRound } from "./formats/saved-round";
import { USUAL_SET_UP } from "./formats/settings";
import { guessesIn } from "./play/progress/coaching";
import { likesOf, missesIn } from "./play/round/misses";
import { newRound } from "./play/round/step";

// The two drills that are dealt from the player's record.

/** Retry my misses looks this far back, unless it is given its shots. */
const LATEST_SHOTS = 20;

const coachedIn = (rounds: readonly RecordedRound[]): RecordedShot[] =>
  guessesIn(rounds.filter(({ drill }) => feedsFindings(drill)));

/**
 * The coach's findings take turns, round by round, and a round that is already dealt keeps its own while that holds.
 * An address may ask for any kind of shot, but `overall` says that there is a bias, so the coach must have found it.
 */
export async function weakSpotFor(
  serial: number,
  asked?: Cause,
  open?: SavedRound,
): Promise<Cause | undefined> {
  if (asked && asked !== "overall") return asked;
  const causes = findingsIn(coachedIn(await recentRounds())).findings.map(({ cause }) => cause);
  if (asked && causes.includes(asked)) return asked;
  if (open?.shots.length) return open.weakSpot;
  return causes.find((cause) => cause === open?.weakSpot) ?? causes[serial % causes.length];
}

export const latestMisses = (rounds: readonly RecordedRound[]): RecordedShot[] =>
  missesIn(coachedIn(rounds).slice(-LATEST_SHOTS));

export const recentLikes = async (): Promise<SavedRound["likes"]> =>
  likesOf(latestMisses(await recentRounds()));

/** Makes the like of the misses among these shots the round that `#/practice/retry` opens. */
export async function prepareRetry(shots: readonly RecordedShot[]): Promise<void> {
  const document = documentOf(ROUND_IN_PROGRESS, "retry");
  const { value: last } = await document.settled();
  if (last && last.step !== "ended") endRound(last);
  const round = {
    id: freshId(),
    drill: "retry",
    serial: (last?.serial ?? -1) + 1,
    likes: likesOf(shots),
  } as const;
  await document.change(() => newRound(round, USUAL_SET_UP));
}
