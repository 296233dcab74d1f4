import type { DocumentKind } from "../../platform/document";
import { agreed, ROUND_FORMAT, type SavedRound } from "./formats/saved-round";
import { FIRST_SETTINGS, type PracticeSettings, SETTINGS_FORMAT } from "./formats/settings";

export const PRACTICE_SETTINGS: DocumentKind<PracticeSettings> = {
  key: "practice/settings",
  title: "Practice settings",
  format: SETTINGS_FORMAT,
  empty: () => FIRST_SETTINGS,
  inBackup: true,
};

export const isUnderWay = ({ shots, step }: SavedRound): boolean => shots.length > 0 && step !== "ended";

/** A round that is under way is never put out by another, since serials count only within one browser. */
function merged(held: SavedRound, arriving: SavedRound): SavedRound {
  if (held.id === arriving.id) return agreed(held, arriving);
  if (isUnderWay(held) || !isUnderWay(arriving)) return held;
  return { ...arriving, serial: Math.max(held.serial + 1, arriving.serial) };
}

/** Each drill keeps its own round, so that leaving a rated round for a drill skips no shot. Its id is the drill. */
export const ROUND_IN_PROGRESS: DocumentKind<SavedRound | undefined> = {
  key: "practice/round/",
  title: "round in progress",
  format: ROUND_FORMAT,
  empty: () => undefined,
  merge: (held, arriving) => (held && arriving ? merged(held, arriving) : (held ?? arriving)),
  inBackup: true,
  holdsWork: isUnderWay,
};
