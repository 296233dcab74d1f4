import type { WeakSpot } from "../../coach/dealer/draws";
import type { RecordedRound } from "../../coach/record";
import { endRound, readRound } from "../../library/record/record-store";
import { freshId } from "../../platform/device";
import { documentOf } from "../../platform/document";
import { today } from "../../platform/download";
import { loadGunnery } from "../../systems/list";
import { PRACTICE_SETTINGS, ROUND_IN_PROGRESS } from "./documents";
import { type SavedRound, SCREEN_DRILLS, type ScreenDrill } from "./formats/saved-round";
import type { PracticeSettings } from "./formats/settings";
import { dailyId } from "./play/round/drills";
import { withRecorded } from "./play/round/resume";
import type { Arms } from "./play/round/state";
import { newRound, type RoundSetUp, withSetUp } from "./play/round/step";

export type Opened = RoundSetUp;

export async function ownArms(): Promise<Arms> {
  const { weapons, deck } = await (await import("../../library/arms/own-arms")).loadOwnArms();
  return { weapons, deck };
}

async function roundToPlay(
  drill: ScreenDrill,
  asked: WeakSpot | undefined,
  last: SavedRound | undefined,
  settings: PracticeSettings,
): Promise<SavedRound> {
  const id = drill === "daily" ? dailyId(today()) : freshId();
  const isOpen = last !== undefined && last.step !== "ended";
  const serial = (last?.serial ?? -1) + 1;
  const isSettled = isOpen && last.shots.length > 0;
  const dealt = isOpen ? last.weakSpot : undefined;
  const weakSpot =
    drill !== "weak-spot"
      ? undefined
      : (asked ?? (isSettled ? dealt : await (await import("./coaching")).weakSpotFor(serial, dealt)));
  if (last && (drill === "daily" ? last.id === id : isOpen && last.weakSpot === weakSpot)) return last;
  if (isOpen) endRound(last);
  return newRound({ id, drill, serial, ...(weakSpot && { weakSpot }) }, settings);
}

/**
 * A round in progress holds its own copy of its shots, which must go when the record is deleted. A later round
 * takes its place, so that other tabs follow. A Daily stays, because its distances have been seen.
 * Answers with what brings them back.
 */
export async function dropRoundsInProgress(): Promise<() => undefined> {
  const dropped: SavedRound[] = [];
  for (const drill of SCREEN_DRILLS.filter((name) => name !== "daily")) {
    const round = documentOf(ROUND_IN_PROGRESS, drill);
    const last = (await round.settled()).value;
    if (!last?.shots.length) continue;
    const fresh = newRound({ id: freshId(), drill, serial: last.serial + 1 }, last.setUp);
    await round.change(() => fresh);
    dropped.push(last);
  }
  return () => {
    for (const last of dropped)
      documentOf(ROUND_IN_PROGRESS, last.drill).change((now) => ROUND_IN_PROGRESS.merge?.(now, last));
  };
}

const DAY_MS = 86_400_000;

/** A file can bring unmeasured shots of a round that is not being played here. After a day, they count. */
export async function endAbandonedRounds(rounds: readonly RecordedRound[]): Promise<number> {
  const playing = await Promise.all(
    SCREEN_DRILLS.map((drill) => documentOf(ROUND_IN_PROGRESS, drill).settled()),
  );
  const abandoned = rounds.filter(
    ({ id, at, shots }) =>
      at < Date.now() - DAY_MS &&
      shots.some((shot) => shot.withheld) &&
      !playing.some(({ value }) => value?.id === id),
  );
  return (await Promise.all(abandoned.map(endRound))).length;
}

/** The drill's round in progress, or else a new one. It reads one round, however long the record is. */
export async function openRound(drill: ScreenDrill, weakSpot?: WeakSpot): Promise<Opened> {
  const [gunnery, { value: settings }, { value: last }] = await Promise.all([
    loadGunnery("cards"),
    documentOf(PRACTICE_SETTINGS).settled(),
    documentOf(ROUND_IN_PROGRESS, drill).settled(),
  ]);
  const round = await roundToPlay(drill, weakSpot, last, settings);
  const [record, arms] = await Promise.all([
    readRound(round),
    settings.ownWeapons || round.setUp.ownWeapons ? ownArms() : undefined,
  ]);
  // The settings may have changed in another drill.
  return { gunnery, saved: withSetUp(withRecorded(round, record), settings), settings, arms };
}
