import { create } from "zustand";
import type { Armoury } from "../../library/arms/armoury-document";
import { ARMOURY, changeArmoury, useOwnArms } from "../../library/arms/own-arms";
import { reverted } from "../../library/arms/reverting";
import { undoSteps } from "../../library/undo-steps";
import { documentOf } from "../../platform/document";
import type { DeckDraft } from "./play/deck-draft";
import type { ImportDraft } from "./play/import-draft";
import type { Notice } from "./ui/notice-bar";

export type DeckEdit = {
  readonly draft: DeckDraft;
  /** The name of the player's deck that it will replace. */
  readonly was?: string;
  readonly open: boolean;
  readonly changed: boolean;
};

type WorkInHand = { readonly notice?: Notice; readonly preview?: ImportDraft; readonly deckEdit?: DeckEdit };

/** It outlives the page, so that a stray Escape or Back does not lose a half-entered deck. */
export const useWorkInHand = create<WorkInHand>(() => ({}));

export const notify = (notice?: Notice): void => useWorkInHand.setState({ notice });

export const UNDO = undoSteps();

/** Answers with why it could not, or with nothing. */
export async function revertArmoury(before: Armoury, after: Armoury): Promise<string | undefined> {
  const { armoury } = useOwnArms.getState();
  if (reverted(armoury, before, after) === armoury) return "The armoury has no room to put it all back.";
  await changeArmoury((now) => reverted(now, before, after));
  return undefined;
}

/** Says `text` only once the browser has stored the change. Every change can be undone. */
export async function changeAndSay(change: (armoury: Armoury) => Armoury, text: string): Promise<void> {
  notify();
  const before = useOwnArms.getState().armoury;
  const saving = changeArmoury(change);
  const after = useOwnArms.getState().armoury;
  UNDO.add({ text, undo: () => revertArmoury(before, after) });
  await saving;
  notify({
    kind: "done",
    text: documentOf(ARMOURY).isSaved() ? text : `${text} That is not saved yet.`,
    isUndoable: true,
  });
}

export async function undoLatest(): Promise<void> {
  const { ok, text } = await UNDO.undo();
  notify(ok ? { kind: "done", text, isUndoable: true } : { kind: "refused", text });
}

window.addEventListener("beforeunload", (event) => {
  if (useWorkInHand.getState().deckEdit?.changed) event.preventDefault();
});
