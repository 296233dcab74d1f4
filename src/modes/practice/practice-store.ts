import { isRecord } from "../../formats/checked";
import type { Reading } from "../../formats/reading";
import { onChangeElsewhere, update } from "../../platform/database";
import { type Stored, troubled } from "../../platform/stored";
import {
  agreed,
  checkSavedRound,
  ROUND_VERSION,
  type SavedRound,
  type ScreenDrill,
  savedRoundDocument,
} from "./formats/saved-round";
import { checkSettings, type PracticeSettings, SETTINGS_VERSION, settingsDocument } from "./formats/settings";

/** One value of the `documents` store. */
export type Kept<T> = {
  /** The value is undefined when there is none, or it is damaged. */
  read(): Promise<Stored<T | undefined>>;
  /** Answers with what is then stored, which may be another tab's. */
  save(value: T): Promise<Stored<T | undefined>>;
  onChangeElsewhere(listener: () => void): () => void;
};

type Format<T> = {
  readonly version: number;
  check(stored: unknown): Reading<T>;
  document(value: T): unknown;
  /** Gives `held` itself when there is nothing to write. */
  merge(held: T, arriving: T): T;
};

function kept<T>(key: string, { version, check, document, merge }: Format<T>): Kept<T> {
  const isNewer = (stored: unknown): boolean => isRecord(stored) && Number(stored.version) > version;
  const valueIn = (stored: unknown): T | undefined => {
    const reading = check(stored);
    return reading.ok ? reading.value : undefined;
  };
  const exchange = async (arriving?: T): Promise<Stored<T | undefined>> => {
    const result = await update("documents", key, (stored) => {
      if (arriving === undefined || isNewer(stored)) return stored;
      const held = valueIn(stored);
      const next = held === undefined ? arriving : merge(held, arriving);
      return next === held ? stored : document(next);
    });
    if (!result.ok) return result;
    return isNewer(result.value) ? troubled("newer") : { ok: true, value: valueIn(result.value) };
  };
  return {
    read: () => exchange(),
    save: exchange,
    onChangeElsewhere: (listener) =>
      onChangeElsewhere("documents", (changed) => {
        if (changed === undefined || changed === key) listener();
      }),
  };
}

export const keptSettings = kept<PracticeSettings>("practice/settings", {
  version: SETTINGS_VERSION,
  check: checkSettings,
  document: settingsDocument,
  merge: (held, arriving) => (JSON.stringify(held) === JSON.stringify(arriving) ? held : arriving),
});

/** Each drill keeps its own round, so that leaving a rated round for a drill skips no shot. */
export const keptRound = (drill: ScreenDrill): Kept<SavedRound> =>
  kept(`practice/round/${drill}`, {
    version: ROUND_VERSION,
    check: checkSavedRound,
    document: savedRoundDocument,
    merge: agreed,
  });
