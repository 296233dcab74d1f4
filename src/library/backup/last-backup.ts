import * as z from "zod/mini";
import { formatOf } from "../../formats/format";
import type { DocumentKind } from "../../platform/document";

/** When this browser last saved one, in milliseconds since 1970. */
export const LAST_BACKUP: DocumentKind<{ readonly at: number } | undefined> = {
  key: "last-backup",
  title: "date of the last backup",
  format: formatOf("last-backup", 1, z.object({ at: z.number() })),
  empty: () => undefined,
  inBackup: false,
};

export const INSTALLING_ADVICE = {
  browser:
    "An app that you add to the Home Screen starts empty: save a backup here, then restore it in that app's Armoury.",
  installed:
    "This app keeps its data apart from Safari's. To bring yours, save a backup in Safari's Armoury, then restore it in this one.",
} as const;
