import { create } from "zustand";
import type { Armoury } from "../../library/arms/armoury-document";
import { ARMOURY, changeArmoury } from "../../library/arms/own-arms";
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

/** Says `text` only once the browser has stored the change. */
export async function changeAndSay(
  change: (armoury: Armoury) => Armoury,
  text: string,
  undo?: () => void,
): Promise<void> {
  notify();
  await changeArmoury(change);
  const isSaved = documentOf(ARMOURY).isSaved();
  notify({
    kind: "done",
    text: isSaved ? text : `${text} That is not saved yet.`,
    offer: undo && { label: "Undo", take: undo },
  });
}

window.addEventListener("beforeunload", (event) => {
  if (useWorkInHand.getState().deckEdit?.changed) event.preventDefault();
});
