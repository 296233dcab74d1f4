import type { WeakSpot } from "../../coach/dealer/draws";
import { DRILLS } from "../../coach/record";
import { endRound, readRound } from "../../library/record/record-store";
import { freshRandom } from "../../platform/device";
import { agreed, type SavedRound, type ScreenDrill } from "./formats/saved-round";
import { FIRST_SETTINGS, type PracticeSettings } from "./formats/settings";
import { dailyId } from "./play/round/drills";
import { withRecorded } from "./play/round/resume";
import type { Arms } from "./play/round/state";
import { newRound, type RoundSetUp, withSetUp } from "./play/round/step";
import { keptRound, keptSettings } from "./practice-store";

/** What this tab last played, so that the game goes on from page to page even when nothing can be stored. */
export const inThisTab: { settings?: PracticeSettings; rounds: Partial<Record<ScreenDrill, SavedRound>> } = {
  rounds: {},
};

export type Opened = RoundSetUp & { readonly trouble: string | null };

export async function ownArms(): Promise<Arms> {
  const { weapons, deck } = await (await import("../../library/arms/own-arms")).loadOwnArms();
  return { weapons, deck };
}

function localDate(now = new Date()): string {
  const twoDigits = (part: number): string => String(part).padStart(2, "0");
  return `${now.getFullYear()}-${twoDigits(now.getMonth() + 1)}-${twoDigits(now.getDate())}`;
}

const freshId = (): string =>
  freshRandom()
    .map((part) => (part >>> 0).toString(36))
    .join("");

async function roundToPlay(
  drill: ScreenDrill,
  asked: WeakSpot | undefined,
  last: SavedRound | undefined,
  settings: PracticeSettings,
): Promise<SavedRound> {
  const id = drill === "daily" ? dailyId(localDate()) : freshId();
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
 */
export async function dropRoundsInProgress(): Promise<void> {
  const drills = DRILLS.filter((drill) => drill !== "daily" && drill !== "real-table");
  await Promise.all(
    drills.map(async (drill) => {
      const stored = await keptRound(drill).read();
      const last = stored.ok ? stored.value : undefined;
      delete inThisTab.rounds[drill];
      if (!last?.shots.length) return;
      const fresh = { id: freshId(), drill, serial: last.serial + 1 };
      await keptRound(drill).save(newRound(fresh, last.setUp));
    }),
  );
}

/** The drill's round in progress, or else a new one. It reads one round, however long the record is. */
export async function openRound(drill: ScreenDrill, weakSpot?: WeakSpot): Promise<Opened> {
  const [storedSettings, storedRound] = await Promise.all([keptSettings.read(), keptRound(drill).read()]);
  const settings = (storedSettings.ok && storedSettings.value) || inThisTab.settings || FIRST_SETTINGS;
  const [stored, mine] = [storedRound.ok ? storedRound.value : undefined, inThisTab.rounds[drill]];
  const last = stored && mine ? agreed(mine, stored) : (stored ?? mine);
  const round = await roundToPlay(drill, weakSpot, last, settings);
  const [record, arms] = await Promise.all([
    readRound(round),
    settings.ownWeapons || round.setUp.ownWeapons ? ownArms() : undefined,
  ]);
  return {
    // The settings may have changed in another drill.
    saved: withSetUp(record.ok ? withRecorded(round, record.value) : round, settings),
    settings,
    arms,
    trouble: [storedSettings, storedRound, record].find((answer) => !answer.ok)?.message ?? null,
  };
}
