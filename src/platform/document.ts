import { useSyncExternalStore } from "react";
import { createStore } from "zustand/vanilla";
import { hashOf } from "../chance/random";
import { isRecord } from "../formats/checked";
import type { Format } from "../formats/format";
import { announce, onChangeElsewhere, type Transaction, transact } from "./database";
import type { Change, Home } from "./home";
import { askForLastingStorage } from "./lasting-storage";
import { troubled } from "./stored";
import { beforeClosing, dropOwnNote, hasOwnNote, isHidden, leaveNote, notesOn } from "./unsaved-notes";

/** All that the store and the backup know of a document. A `T` that may be `undefined` can be deleted. */
export type DocumentKind<T> = {
  /** A kind with many documents gives the start of their keys, which ends in a slash or is empty. */
  readonly key: string;
  readonly store?: "tables";
  /** As in "Your saved contest". */
  readonly title: string;
  readonly format: Format<NonNullable<T>>;
  /** What there is before anything is saved. */
  empty(): T;
  /**
   * Adds what `held` lacks of a copy that has gone its own way: a backup's, or a closed tab's unsaved one.
   * Open tabs need none, since each change is made again on whatever the other has saved.
   */
  merge?(held: T, arriving: T): T;
  /** For a kind whose copies are kept side by side, never merged: whether `arriving` would add nothing. */
  holdsAllOf?(held: NonNullable<T>, arriving: NonNullable<T>): boolean;
  readonly inBackup: boolean;
  /** False for a value that a backup need not carry. */
  holdsWork?(value: NonNullable<T>): boolean;
};

export type AnyValue = object | undefined;
export type AnyKind = DocumentKind<AnyValue>;

export type DocumentState<T> = {
  readonly value: T;
  /** False until the store has answered. Changes may be made before that. */
  readonly ready: boolean;
  /** Why changes are not being saved, or why the saved value was not opened. */
  readonly trouble: string | null;
};

export type Document<T> = Omit<Home<T>, "change"> & {
  state(): DocumentState<T>;
  /** Shows the change at once. It is saved as soon as the store will take it, and the answer says if it has. */
  change(change: Change<T>): Promise<DocumentState<T>>;
  /** Answers once the store has been read afresh, and offered every change so far. */
  settled(): Promise<DocumentState<T>>;
  /** False while it holds work that the store does not. */
  isSaved(): boolean;
};

/** Where a value that cannot be read goes when a new one takes its place, or it is deleted. */
export const DAMAGED_KEY = "damaged/";
const RETRY_MS = 3000;

export const fingerprint = (stored: unknown): number => hashOf(JSON.stringify(stored) ?? "");

export const storedForm = <T>({ format }: DocumentKind<T>, value: T): unknown =>
  value === undefined || value === null ? undefined : format.write(value);

/** What the store and other tabs' notes held at a look, which the value on show is built on. */
type Found = {
  /** Of the stored value, and then of each note. */
  readonly prints: readonly number[];
  /** Of the stored value as it would be written now: an empty, an old or a damaged one differs from itself. */
  readonly idlePrint: number;
  readonly problem?: string;
  /** The noted values that went their own way and cannot be merged. Each becomes a document of its own. */
  readonly strays?: readonly unknown[];
};

function open<T>(kind: DocumentKind<T>, key: string): Document<T> {
  const { format, store = "documents" } = kind;
  const path = `${store}/${key}`;
  const shown = createStore<DocumentState<T>>(() => ({ value: kind.empty(), ready: false, trouble: null }));
  const valueIn = (stored: unknown): { value: T; problem?: string } => {
    const reading = stored === undefined ? undefined : format.read(stored);
    return reading?.ok ? reading : { value: kind.empty(), problem: reading?.problem };
  };
  type Unsaved = { readonly change: Change<T> };
  const after = (changes: readonly Unsaved[], value: T): T =>
    changes.reduce((before, { change }) => change(before), value);

  let unsaved: readonly Unsaved[] = [];
  let found: Found | undefined;
  /** The fingerprint of the last value that was sent to the store. It may be there when the page closes. */
  let sent = fingerprint(undefined);
  let noted: { readonly changes: readonly Unsaved[]; readonly print: number } | undefined;
  let damage: string | null = null;

  function note(): void {
    if (unsaved.length === 0) return;
    const stored = storedForm(kind, shown.getState().value);
    leaveNote(path, { stored, over: [sent, ...(found?.prints ?? [])] });
    noted = hasOwnNote(path) ? { changes: unsaved, print: fingerprint(stored) } : undefined;
  }

  function forget(saved: readonly Unsaved[]): void {
    unsaved = unsaved.filter((change) => !saved.includes(change));
  }

  /** If the store or the notes have changed, makes the unsaved changes again on what they now hold. */
  function catchUp(stored: unknown, notes: ReturnType<typeof notesOn>): Found {
    const prints = [stored, ...notes.map((one) => one.stored)].map(fingerprint);
    if (found && prints.join() === found.prints.join()) return found;
    // Another tab has saved this one's note, so its changes must not be made twice.
    if (noted && (noted.print === prints[0] || !hasOwnNote(path))) forget(noted.changes);
    const { value: held, problem } = valueIn(stored);
    let [value, print] = [held, prints[0]];
    const strays: unknown[] = [];
    for (const one of notes) {
      const arriving = valueIn(one.stored).value;
      if (one.over.some((over) => over === print)) [value, print] = [arriving, fingerprint(one.stored)];
      else if (arriving && kind.holdsAllOf && !(value && kind.holdsAllOf(value, arriving)))
        strays.push(one.stored);
      else if (one.stored !== undefined) value = kind.merge?.(value, arriving) ?? value;
    }
    found = { prints, idlePrint: fingerprint(storedForm(kind, held)), problem, strays };
    damage = problem
      ? `Your saved ${kind.title} was not opened. ${problem} It is kept, and is in backups.`
      : null;
    shown.setState({ value: after(unsaved, value) });
    return found;
  }

  /** Answers with what to do once the transaction has been kept, or nothing if a newer release saved it. */
  async function offer(transaction: Transaction<"readwrite">): Promise<(() => void) | undefined> {
    const objects = transaction.objectStore(store);
    const stored: unknown = await objects.get(key);
    if (isRecord(stored) && Number(stored.version) > format.version) return undefined;
    const notes = notesOn(path).filter((one) => !valueIn(one.stored).problem);
    const { prints, idlePrint, problem, strays = [] } = catchUp(stored, notes);
    const changes = unsaved;
    if (changes.length + notes.length === 0) return () => {};
    const { value } = shown.getState();
    const next = storedForm(kind, value);
    const print = fingerprint(next);
    // A change that leaves nothing new to store, such as a refusal, must not wake other tabs.
    const isNews = print !== prints[0] && (print !== idlePrint || next === undefined);
    if (isNews) {
      sent = print;
      const aside = `${DAMAGED_KEY}${path}/${prints[0]}`;
      if (problem) await transaction.objectStore("documents").put(stored, aside);
      await (next === undefined ? objects.delete(key) : objects.put(next, key));
    }
    // The key follows from the value, so two tabs that find one note make one copy.
    const copies = strays.map((stray) => ({ stray, key: `${key}-${fingerprint(stray).toString(36)}` }));
    for (const copy of copies) await objects.put(copy.stray, copy.key);
    return () => {
      forget(changes);
      for (const copy of copies) announce({ store, key: copy.key });
      for (const one of notes) one.drop();
      found = isNews
        ? { prints: [print], idlePrint: print }
        : { prints: prints.slice(0, 1), idlePrint, problem };
      if (isNews && !problem) damage = null;
      if (isNews) announce({ store, key });
      if (isNews && value && kind.inBackup && kind.holdsWork?.(value) !== false) askForLastingStorage();
    };
  }

  let retry: ReturnType<typeof setTimeout> | undefined;
  const isSaved = (): boolean => unsaved.length === 0 && (found?.prints.length ?? 1) === 1;

  async function exchange(): Promise<DocumentState<T>> {
    const done = await transact([store, "documents"], "readwrite", offer);
    if (done.ok) done.value?.();
    const refusal = done.ok ? (done.value ? undefined : troubled("newer")) : done;
    clearTimeout(retry);
    if (refusal && refusal.trouble !== "newer" && !isSaved()) retry = setTimeout(inTurn, RETRY_MS);
    if (!refusal) {
      dropOwnNote(path);
      noted = undefined;
    }
    // A noted refusal outlasts a crash, and is in a backup that another tab makes.
    if (refusal ? noted?.changes !== unsaved : isHidden()) note();
    const trouble = refusal?.message ?? damage;
    if (!shown.getState().ready || shown.getState().trouble !== trouble)
      shown.setState({ ready: true, trouble });
    return shown.getState();
  }

  let running: Promise<unknown> = Promise.resolve();
  let waiting: Promise<DocumentState<T>> | undefined;

  /** One exchange at a time. All who ask meanwhile share the next. */
  function inTurn(): Promise<DocumentState<T>> {
    waiting ??= running.then(() => {
      waiting = undefined;
      return exchange();
    });
    running = waiting.catch(() => undefined);
    return waiting;
  }

  onChangeElsewhere(store, (changed = key) => changed === key && inTurn());
  beforeClosing(note);
  inTurn();

  return {
    get: () => shown.getState().value,
    state: shown.getState,
    subscribe: shown.subscribe,
    settled: inTurn,
    isSaved,
    change(change) {
      const { value, ready } = shown.getState();
      const next = change(value);
      if (next === value && ready && !found?.problem) return running.then(shown.getState);
      unsaved = [...unsaved, { change }];
      shown.setState({ value: next });
      if (isHidden()) note();
      return inTurn();
    },
  };
}

type OpenKind<T> = { readonly documents: Map<string, Document<T>>; readonly listeners: Set<() => void> };

const kinds = new WeakMap<object, unknown>();

/** This tab's documents of a kind, by id, and who is to hear when one of them changes. */
export function openKind<T>(kind: DocumentKind<T>): OpenKind<T> {
  if (!kinds.has(kind)) kinds.set(kind, { documents: new Map(), listeners: new Set() });
  return kinds.get(kind) as OpenKind<T>;
}

/** The same object for as long as the tab is open, so it holds what the store refuses. `id` follows the key. */
export function documentOf<T>(kind: DocumentKind<T>, id = ""): Document<T> {
  const { documents, listeners } = openKind(kind);
  const known = documents.get(id);
  if (known) return known;
  const document = open(kind, kind.key + id);
  document.subscribe(() => {
    for (const listener of listeners) listener();
  });
  documents.set(id, document);
  return document;
}

export const useDocument = <T>(document: Document<T>): DocumentState<T> =>
  useSyncExternalStore(document.subscribe, document.state);
