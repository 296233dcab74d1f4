import { onChangeElsewhere, read, type Stored, update } from "../../platform/database";
import { checkSettings, type KeptSettings, settingsDocument } from "./settings-document";

const KEY = "shot-settings";

export async function readShotSettings(): Promise<KeptSettings | undefined> {
  const stored = await read("documents", KEY);
  const settings = checkSettings(stored.ok && stored.value);
  return settings.ok ? settings.value : undefined;
}

/** Calls `listener` with the stored settings, now and whenever another tab or a restored backup changes them. */
export function followShotSettings(listener: (settings: KeptSettings) => void): void {
  const load = (): void => void readShotSettings().then((settings) => settings && listener(settings));
  onChangeElsewhere("documents", (key = KEY) => key === KEY && load());
  load();
}

/** Settings that this release cannot read may be a newer one's, so they are left alone. */
export const writeShotSettings = (settings: KeptSettings): Promise<Stored<unknown>> =>
  update("documents", KEY, (stored) =>
    stored === undefined || checkSettings(stored).ok ? settingsDocument(settings) : stored,
  );
