import { MAX_FILE_BYTES, quoted, read } from "../../formats/reading";
import type { Steps } from "../../formats/steps";
import { counted } from "../../formats/words";
import { ARMOURY_LIMITS } from "../../library/arms/armoury-document";
import { saveDeck } from "../../library/arms/changes";
import { loadOwnArms } from "../../library/arms/own-arms";
import { MAX_BACKUP_BYTES } from "../../library/backup/backup-file";
import { readFile } from "../../platform/read-file";
import type { Deck } from "../../systems/cards/rules/deck";
import { restoreBackup } from "./backing-up";
import { MAX_ARMY_BYTES, readArmyFile } from "./formats/army/army-file";
import { readDeckFile } from "./formats/deck-file";
import { type FileKind, HEAD_BYTES, kindOf } from "./formats/file-kind";
import { MAX_EXPORT_BYTES, readWeaponCsv } from "./formats/weapon-csv";
import type { WeaponImport } from "./formats/weapon-import";
import { init } from "./play/import-draft";
import { readInSlices } from "./read-in-slices";
import { changeAndSay, notify, useWorkInHand } from "./work-in-hand";

/** Answers with why it could not, or with nothing. */
type Opener = (bytes: Uint8Array, source: string, signal: AbortSignal) => Promise<string | undefined>;

let reading = new AbortController();

export function cancelReading(): void {
  reading.abort();
  notify();
}

const showProgress = (source: string, share: number): void =>
  notify({ kind: "reading", text: `Reading ${source}…`, share, cancel: cancelReading });

const previewWith =
  (reader: (bytes: Uint8Array) => Steps<WeaponImport>): Opener =>
  async (bytes, source, signal) => {
    const found = await readInSlices(reader(bytes), signal, (share) => showProgress(source, share));
    if (!found?.ok) return found?.problem;
    useWorkInHand.setState({ notice: undefined, preview: init(source, found.value) });
    return undefined;
  };

/** Puts a deck in the armoury and in use. Answers with why not, or with nothing. */
export async function keepDeck(deck: Deck, was?: string): Promise<string | undefined> {
  const { armoury } = await loadOwnArms();
  const after = saveDeck(armoury, deck, was);
  if (after === armoury) return `The armoury holds ${ARMOURY_LIMITS.decks} decks at most. Delete one first.`;
  const text = `${quoted(after.deckInUse)} is now in use, with ${counted(deck.cards.length, "card")}.`;
  await changeAndSay((before) => saveDeck(before, deck, was), text);
  return undefined;
}

const openDeck: Opener = async (bytes) => {
  const deck = readDeckFile(bytes);
  return deck.ok ? keepDeck(deck.value) : deck.problem;
};

const OPENERS: Readonly<Record<FileKind, readonly [mostBytes: number, open: Opener]>> = {
  army: [MAX_ARMY_BYTES, previewWith(readArmyFile)],
  csv: [MAX_EXPORT_BYTES, previewWith(readWeaponCsv)],
  deck: [MAX_FILE_BYTES, openDeck],
  backup: [MAX_BACKUP_BYTES, restoreBackup],
};

async function problemOpening(
  file: File,
  signal: AbortSignal,
  given?: FileKind,
): Promise<string | undefined> {
  const head = new File([file.slice(0, HEAD_BYTES)], file.name);
  const kind = given ? read(given) : await readFile(head, HEAD_BYTES, kindOf);
  if (!kind.ok) return kind.problem;
  const [mostBytes, open] = OPENERS[kind.value];
  const bytes = await readFile(file, mostBytes, read);
  if (!bytes.ok) return bytes.problem;
  const problem = signal.aborted ? undefined : await open(bytes.value, file.name, signal);
  return problem && `${file.name} was not opened. ${problem}`;
}

/** Opens a file as `kind`, or as what its bytes say. A later file takes over from one that is still being read. */
export async function openFile(file: File, kind?: FileKind): Promise<void> {
  reading.abort();
  reading = new AbortController();
  const { signal } = reading;
  showProgress(file.name, 0);
  const problem = await problemOpening(file, signal, kind).catch((error: unknown) => {
    reportError(error);
    return `${file.name} was not opened. Reading it failed, perhaps for lack of memory.`;
  });
  if (problem && !signal.aborted) notify({ kind: "refused", text: problem });
}

export const openPastedRows = (rows: string): Promise<void> => openFile(new File([rows], "Pasted text"));
