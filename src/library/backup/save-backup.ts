import { counted, listed } from "../../formats/words";
import { type AnyKind, documentOf } from "../../platform/document";
import { downloadJson, today } from "../../platform/download";
import { writeBackup } from "./backup-file";
import { gatherBackup } from "./backup-store";
import { LAST_BACKUP } from "./last-backup";

export type Outcome = { readonly ok: boolean; readonly text: string };

/** Downloads everything that the player has, and answers with what to tell them. */
export async function saveBackup(kinds: readonly AnyKind[]): Promise<Outcome> {
  const backup = await gatherBackup(kinds);
  const names = writeBackup(backup).map((file, at, { length }) => {
    const name = `fall-of-shot-backup-${today()}${length > 1 ? `-${at + 1}-of-${length}` : ""}.json`;
    downloadJson(name, file);
    return name;
  });
  const at = Date.now();
  if (!backup.trouble) documentOf(LAST_BACKUP).change(() => ({ at }));
  const unreadable = backup.entries.filter(({ section }) => section === "unreadable").length;
  const damaged = unreadable + backup.record.damaged.length;
  const sentences = [
    `Made ${listed(names)}.`,
    names.length > 1 && "Keep them all, and restore them in any order.",
    damaged > 0 && `That includes ${counted(damaged, "item")} that this version cannot read.`,
    backup.trouble && `It holds only the work that is waiting to be saved. ${backup.trouble}`,
  ];
  return { ok: !backup.trouble, text: sentences.filter(Boolean).join(" ") };
}
