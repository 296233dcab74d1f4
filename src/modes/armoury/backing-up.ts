import { counted, listed } from "../../formats/words";
import { reloadOwnArms } from "../../library/arms/own-arms";
import { documentWords, restoredWording } from "../../library/arms/wording";
import { type Entry, readBackup, writeBackup } from "../../library/backup/backup-file";
import { readEverything, restore, swapDocuments } from "../../library/backup/backup-store";
import { downloadJson } from "../../platform/download";
import { notify } from "./work-in-hand";

export async function saveBackup(): Promise<void> {
  notify({ kind: "reading", text: "Gathering the backup…" });
  const parts = await readEverything();
  if (!parts.ok) return notify({ kind: "refused", text: `No backup was made. ${parts.problem}` });
  const { text, unreadable } = writeBackup(parts.value);
  // Swedish dates are ISO dates in the local time zone.
  const name = `fall-of-shot-backup-${new Date().toLocaleDateString("sv")}.json`;
  downloadJson(name, text);
  const caution =
    unreadable > 0
      ? ` It also holds ${counted(unreadable, "item")} that this version cannot read or restore.`
      : "";
  notify({ kind: "done", text: `Made ${name}.${caution}` });
}

/** Goes between the backup's settings and contest and this browser's. */
async function swap(documents: readonly Entry[], toBackup: boolean): Promise<void> {
  const before = await swapDocuments(documents);
  if (!before.ok) return notify({ kind: "refused", text: before.problem });
  notify({
    kind: "done",
    text: `Now using ${toBackup ? "the backup's" : "this browser's own"} ${listed(documentWords(documents))}.`,
    offer: { label: "Undo", take: () => swap(before.value, !toBackup) },
  });
}

/** Answers with why it could not, or with nothing. */
export async function restoreBackup(bytes: Uint8Array): Promise<string | undefined> {
  const backup = readBackup(bytes);
  if (backup.ok) notify({ kind: "reading", text: "Restoring the backup…" });
  const restored = backup.ok ? await restore(backup.value) : backup;
  if (!restored.ok) return `${restored.problem} Nothing was changed.`;
  await reloadOwnArms();
  const { passedOver } = restored.value;
  const offer = { label: "Use the backup's", take: (): Promise<void> => swap(passedOver, true) };
  notify({
    kind: "done",
    text: restoredWording(restored.value),
    offer: passedOver.length > 0 ? offer : undefined,
  });
  return undefined;
}
