import type { ReactElement } from "react";
import { quoted } from "../../formats/reading";
import { SelectField } from "../../kit/fields";
import { FileButton } from "../../kit/file-input";
import { chooseDeck, removeDeck } from "../../library/arms/changes";
import { freeName } from "../../library/arms/free-names";
import { useOwnArms } from "../../library/arms/own-arms";
import { downloadJson } from "../../platform/download";
import { type Deck, OUR_DECK } from "../../systems/cards/rules/deck";
import { writeDeckFile } from "./formats/deck-file";
import { keepDeck, openFile } from "./open-file";
import { draftOf } from "./play/deck-draft";
import { DeckContents } from "./ui/deck-contents";
import { DeckDialog } from "./ui/deck-dialog";
import { DeckPlot } from "./ui/deck-plot";
import { changeAndSay, type DeckEdit, notify, UNDO, useWorkInHand } from "./work-in-hand";

const setEdit = (deckEdit?: DeckEdit): void => useWorkInHand.setState({ deckEdit });

const startEdit = (deck: Deck, was?: string): void =>
  setEdit({ draft: draftOf(deck), was, open: true, changed: false });

const choose = (name?: string): Promise<void> =>
  changeAndSay(
    (armoury) => chooseDeck(armoury, name),
    `${name === undefined ? "Our deck" : quoted(name)} is now in use.`,
  );

const remove = (deck: Deck): Promise<void> =>
  changeAndSay(
    (armoury) => removeDeck(armoury, deck.name),
    `Deleted ${quoted(deck.name)}. Our deck is in use.`,
  );

function discard(edit: DeckEdit): void {
  const text = `Discarded your changes to ${quoted(edit.draft.name)}.`;
  setEdit();
  UNDO.add({
    text,
    undo: async () =>
      useWorkInHand.getState().deckEdit?.changed
        ? "Save or discard the deck that you are editing first."
        : void setEdit(edit),
  });
  notify({ kind: "done", text, isUndoable: true });
}

async function save(edit: DeckEdit, deck: Deck): Promise<void> {
  setEdit();
  const problem = await keepDeck(deck, edit.was);
  if (!problem) return;
  setEdit({ ...edit, open: false, changed: true });
  notify({ kind: "refused", text: problem });
}

export function DeckSection(): ReactElement {
  const { deck: own, armoury } = useOwnArms();
  const edit = useWorkInHand((work) => work.deckEdit);
  const deck = own ?? OUR_DECK;
  const newName = freeName("My deck", armoury.decks);
  const paused = edit?.changed === true && !edit.open;
  const options = [
    { value: "", label: "Ours, a stand-in" },
    ...armoury.decks.map(({ name }) => ({ value: name, label: name })),
  ];
  const openEditor = (): void => {
    if (paused) setEdit({ ...edit, open: true });
    else startEdit(own ?? { ...OUR_DECK, name: newName }, own?.name);
  };
  return (
    <section className="box stack">
      <h2 id="armoury-deck" tabIndex={-1}>
        Deck
      </h2>
      {armoury.decks.length > 0 ? (
        <SelectField
          label="Deck in use"
          value={own?.name ?? ""}
          options={options}
          onChange={(name) => choose(name || undefined)}
        />
      ) : (
        <p className="hint">This is our stand-in deck. If you own the published cards, enter them here.</p>
      )}
      <DeckPlot cards={deck.cards} />
      {paused && <p>Your changes to {quoted(edit.draft.name)} are not saved yet.</p>}
      <div className="row button-pairs">
        <button type="button" onClick={openEditor}>
          {paused ? "Go on editing" : "Edit deck"}
        </button>
        <button
          type="button"
          onClick={() =>
            paused ? discard(edit) : startEdit({ ...OUR_DECK, name: newName, cards: [{ damage: "solid" }] })
          }
        >
          {paused ? "Discard changes" : "New deck"}
        </button>
        <FileButton
          label="Import deck"
          accept=".json,application/json"
          onFile={(file) => openFile(file, "deck")}
        />
        <button type="button" onClick={() => downloadJson(`${deck.name}.json`, writeDeckFile(deck))}>
          Export deck
        </button>
        <button type="button" disabled={!own} onClick={() => choose()}>
          Restore our deck
        </button>
        <button type="button" disabled={!own} onClick={() => own && remove(own)}>
          Delete deck
        </button>
        <a className="button" href="#/print">
          Print cards and templates
        </a>
      </div>
      <DeckContents deck={deck} />
      {edit?.open && (
        <DeckDialog
          draft={edit.draft}
          onChange={(draft) => setEdit({ ...edit, draft, changed: true })}
          onSave={(finished) => save(edit, finished)}
          onClose={() => setEdit(edit.changed ? { ...edit, open: false } : undefined)}
        />
      )}
    </section>
  );
}
