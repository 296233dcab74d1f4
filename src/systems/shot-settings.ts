import { shotSettingsFacts } from "../activity/shot/saved-game";
import type { ShotSettings } from "../activity/shot/state";
import { USUAL_SETTINGS } from "../activity/shot/state";
import { formatOf } from "../formats/format";
import type { DocumentKind } from "../platform/document";

export const SHOT_SETTINGS: DocumentKind<ShotSettings> = {
  key: "shot-settings",
  title: "settings for Table mode",
  format: formatOf<ShotSettings>("settings", 1, shotSettingsFacts),
  empty: () => USUAL_SETTINGS,
  inBackup: true,
};
