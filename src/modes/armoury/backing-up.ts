import { listed } from "../../formats/words";
import type { Armoury } from "../../library/arms/armoury-document";
import { type Merged, merge } from "../../library/arms/changes";
import { ARMOURY, loadOwnArms } from "../../library/arms/own-arms";
import { renamedWording, sentences, tally } from "../../library/arms/wording";
import { readBackup } from "../../library/backup/backup-file";
import { type Arrival, checkBackup, type Restored, restore } from "../../library/backup/backup-store";
import { documentKinds } from "../../library/backup/document-kinds";
import { saveBackup } from "../../library/backup/save-backup";
import { growthOf } from "../../library/record/record-database";
import { documentOf } from "../../platform/document";
import { notify } from "./work-in-hand";

export async function backUp(): Promise<void> {
  notify({ kind: "reading", text: "Gathering the backup…" });
  const { ok, text } = await saveBackup(await documentKinds.load());
  notify({ kind: ok ? "done" : "refused", text });
}

const titlesOf = (list: readonly Pick<Arrival, "kind">[]): string[] => [
  ...new Set(list.map(({ kind }) => kind.title)),
];

function restoredWording({ rounds, documents, passedOver, trouble }: Restored, arms: Merged): string {
  const tables = documents.filter(({ kind }) => kind.store === "tables");
  const others = documents.filter(({ kind }) => !kind.store && kind !== ARMOURY);
  const shot = growthOf(rounds, "screen") + growthOf(rounds, "real");
  const added = [
    ...tally({ shot, table: tables.length, weapon: arms.weapons.length, deck: arms.decks.length }),
    ...titlesOf(others).map((title) => `your ${title}`),
  ];
  return sentences(
    added.length > 0 ? `Restored ${listed(added)}.` : "The backup has nothing to add.",
    renamedWording(arms.renamed),
    passedOver.length > 0 && `This browser keeps its own ${listed(titlesOf(passedOver))}.`,
    trouble ?? false,
  );
}

/** Goes between the backup's documents and this browser's. */
async function swap(arrivals: readonly Arrival[], toBackup: boolean): Promise<void> {
  const before = arrivals.map((one) => ({ ...one, value: documentOf(one.kind, one.id).get() ?? one.value }));
  await Promise.all(arrivals.map(({ kind, id, value }) => documentOf(kind, id).change(() => value)));
  notify({
    kind: "done",
    text: `Now using ${toBackup ? "the backup's" : "this browser's own"} ${listed(titlesOf(arrivals))}.`,
    offer: { label: "Undo", take: () => swap(before, !toBackup) },
  });
}

/** Answers with why it could not, or with nothing. */
export async function restoreBackup(bytes: Uint8Array): Promise<string | undefined> {
  const unchanged = (problem: string): string => `${problem} Nothing was changed.`;
  const file = readBackup(bytes);
  const backup = file.ok ? checkBackup(file.value, await documentKinds.load()) : file;
  if (!backup.ok) return unchanged(backup.problem);
  notify({ kind: "reading", text: "Restoring the backup…" });
  const arriving = backup.value.arrivals.find(({ kind }) => kind === ARMOURY)?.value as Armoury | undefined;
  const arms = merge((await loadOwnArms()).armoury, arriving ?? {});
  if (arms.refusal) return unchanged(arms.refusal);
  const restored = await restore(backup.value);
  if (!restored.ok) return unchanged(restored.problem);
  const { passedOver } = restored.value;
  const offer = { label: "Use the backup's", take: (): Promise<void> => swap(passedOver, true) };
  notify({
    kind: "done",
    text: restoredWording(restored.value, arms),
    offer: passedOver.length > 0 ? offer : undefined,
  });
  return undefined;
}
