import { create } from "zustand";
import type { Armoury } from "../../library/arms/armoury-document";
import { changeArmoury } from "../../library/arms/own-arms";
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

type Desk = { readonly notice?: Notice; readonly preview?: ImportDraft; readonly deckEdit?: DeckEdit };

/** Work in hand. It outlives the page, so that a stray Escape or Back does not lose a half-entered deck. */
export const useDesk = create<Desk>(() => ({}));

export const notify = (notice?: Notice): void => useDesk.setState({ notice });

/** Says `text` only once the browser has stored the change. */
export async function changeAndSay(
  change: (armoury: Armoury) => Armoury,
  text: string,
  undo?: () => void,
): Promise<void> {
  notify();
  const { trouble } = await changeArmoury(change);
  notify({
    kind: "done",
    text: trouble ? `${text} That holds only until you close this tab.` : text,
    offer: undo && { label: "Undo", take: undo },
  });
}

window.addEventListener("beforeunload", (event) => {
  if (useDesk.getState().deckEdit?.changed) event.preventDefault();
});
