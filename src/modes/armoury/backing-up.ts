import { listed } from "../../formats/words";
import type { Armoury } from "../../library/arms/armoury-document";
import { type Merged, merge } from "../../library/arms/changes";
import { ARMOURY, loadOwnArms } from "../../library/arms/own-arms";
import { renamedWording, sentences, tally } from "../../library/arms/wording";
import { readBackup } from "../../library/backup/backup-file";
import {
  type Arrival,
  checkBackup,
  type Replaced,
  type Restored,
  restore,
} from "../../library/backup/backup-store";
import { documentKinds } from "../../library/backup/document-kinds";
import { saveBackup } from "../../library/backup/save-backup";
import { growthOf } from "../../library/record/record-database";
import { undoChanges } from "../../library/record/record-transfer";
import type { UndoStep } from "../../library/undo-steps";
import { documentOf, storedForm } from "../../platform/document";
import { messageOf } from "../../platform/stored";
import { sameData } from "../../table/changes";
import { notify, revertArmoury, UNDO } from "./work-in-hand";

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

/** A document that has changed again since, such as a table that has been played on, is left as it is. */
async function putBack(documents: readonly Replaced[]): Promise<string | undefined> {
  const arms = documents.find(({ kind }) => kind === ARMOURY);
  const problem = arms && (await revertArmoury(arms.before as Armoury, arms.after as Armoury));
  if (problem) return problem;
  for (const { kind, document, before, after } of documents.filter((one) => one !== arms))
    await document.change((now) => (sameData(storedForm(kind, now), storedForm(kind, after)) ? before : now));
  return undefined;
}

async function takeUp(arrivals: readonly Arrival[]): Promise<void> {
  const replaced = arrivals.map(({ kind, id, value }): Replaced => {
    const document = documentOf(kind, id);
    return { kind, document, before: document.get(), after: value };
  });
  await Promise.all(replaced.map(({ document, after }) => document.change(() => after)));
  const text = `Now using the backup's ${listed(titlesOf(arrivals))}.`;
  UNDO.add({ text, undo: () => putBack(replaced) });
  notify({ kind: "done", text, isUndoable: true });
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
  const addStep = UNDO.keepPlace();
  const restored = await restore(backup.value);
  if (!restored.ok) return unchanged(restored.problem);
  const { rounds, documents, passedOver } = restored.value;
  const text = restoredWording(restored.value, arms);
  const step: UndoStep = {
    text,
    undo: async () => messageOf(await undoChanges(rounds)) ?? putBack(documents),
  };
  if (rounds.length + documents.length > 0) addStep(step);
  // An Undo beside these words must undo the restore, and not what the player did while it ran.
  const isUndoable = UNDO.use.getState().at(-1) === step;
  const offer = { label: "Use the backup's", take: (): Promise<void> => takeUp(passedOver) };
  notify({ kind: "done", text, isUndoable, offer: passedOver.length > 0 ? offer : undefined });
  return undefined;
}
