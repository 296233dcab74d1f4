import { useSyncExternalStore } from "react";
import { createStore } from "zustand/vanilla";
import { hashOf } from "../chance/random";
import { isRecord } from "../formats/checked";
import type { Format } from "../formats/format";
import { announce, onChangeElsewhere, transact } from "./database";
import type { Change, Home } from "./home";
import { type Stored, troubled } from "./stored";
import { leaveNote, notesOn } from "./unsaved-notes";

/** All that the store and the backup know of a document. A `T` that may be `undefined` can be deleted. */
export type DocumentKind<T> = {
  /** For a kind that has many documents, the start of their keys. */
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
  readonly inBackup: boolean;
};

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
  /** Answers once the store has been read, and offered every change so far. */
  settled(): Promise<DocumentState<T>>;
};

/** Where a value that cannot be read goes when a new one takes its place. */
export const DAMAGED_KEY = "damaged/";
const RETRY_MS = 3000;

const fingerprint = (stored: unknown): number => hashOf(JSON.stringify(stored) ?? "");

function open<T>(kind: DocumentKind<T>, key: string): Document<T> {
  const { format, store = "documents" } = kind;
  const path = `${store}/${key}`;
  const shown = createStore<DocumentState<T>>(() => ({ value: kind.empty(), ready: false, trouble: null }));
  const written = (value: T): unknown =>
    value === undefined || value === null ? undefined : format.write(value);
  const valueIn = (stored: unknown): T => {
    const reading = stored === undefined ? undefined : format.read(stored);
    return reading?.ok ? reading.value : kind.empty();
  };
  const after = (changes: readonly Change<T>[], value: T): T =>
    changes.reduce((before, change) => change(before), value);

  const left = notesOn(path);
  let unsaved = left.notes.map(({ stored, over }): Change<T> => {
    const isStillThere = (held: T): boolean => over.includes(fingerprint(written(held)));
    return (held) => (isStillThere(held) ? valueIn(stored) : (kind.merge?.(held, valueIn(stored)) ?? held));
  });
  let seen = fingerprint(undefined);
  /** The values since the last that is known to be stored. Any of them may be there when the page closes. */
  let trail: T[] = [shown.getState().value];
  let problem: string | null = null;
  let queue: Promise<unknown> = Promise.resolve();
  let retry: ReturnType<typeof setTimeout> | undefined;

  async function exchange(): Promise<DocumentState<T>> {
    const changes = [...unsaved];
    const { value: mine, ready } = shown.getState();
    const [base = mine] = trail;
    trail = [base, mine];
    const mode = changes.length > 0 ? "readwrite" : "readonly";
    const done = await transact([store, "documents"], mode, async (transaction) => {
      const objects = transaction.objectStore(store);
      const stored: unknown = await objects.get(key);
      if (isRecord(stored) && Number(stored.version) > format.version) return troubled("newer");
      const isAsSeen = ready && fingerprint(stored) === seen;
      const reading = isAsSeen || stored === undefined ? undefined : format.read(stored);
      if (!isAsSeen) problem = reading && !reading.ok ? reading.problem : null;
      const held = isAsSeen ? base : reading?.ok ? reading.value : kind.empty();
      const value = isAsSeen && left.notes.length === 0 ? mine : after(changes, held);
      const next = value === held ? stored : written(value);
      const print = fingerprint(next);
      // A change that leaves nothing new to store, such as a refusal, must not wake other tabs.
      const isNews = value !== held && print !== fingerprint(written(held));
      if (isNews && problem)
        await transaction
          .objectStore("documents")
          .put?.(stored, `${DAMAGED_KEY}${path}/${fingerprint(stored)}`);
      if (isNews) await (next === undefined ? objects.delete?.(key) : objects.put?.(next, key));
      return { ok: true, value: { value, isNews, print: isNews ? print : fingerprint(stored) } } as const;
    });
    return finish(done.ok ? done.value : done, changes.length, mine);
  }

  function finish(
    result: Stored<{ value: T; isNews: boolean; print: number }>,
    count: number,
    mine: T,
  ): DocumentState<T> {
    clearTimeout(retry);
    if (!result.ok) {
      if (unsaved.length > 0 && result.trouble !== "newer") retry = setTimeout(inTurn, RETRY_MS);
      shown.setState({ ready: true, trouble: result.message });
      return shown.getState();
    }
    const { value, isNews, print } = result.value;
    unsaved = unsaved.slice(count);
    [seen, trail, left.notes.length] = [print, [value], 0];
    if (unsaved.length === 0) left.drop();
    if (isNews) announce({ store, key });
    const trouble =
      problem && `Your saved ${kind.title} was not opened. ${problem} It is kept, and is in backups.`;
    if (isNews) problem = null;
    shown.setState({ ready: true, trouble, ...(value !== mine && { value: after(unsaved, value) }) });
    return shown.getState();
  }

  function inTurn(): Promise<DocumentState<T>> {
    const turn = queue.then(exchange);
    queue = turn.catch(() => undefined);
    return turn;
  }

  onChangeElsewhere(store, (changed = key) => changed === key && inTurn());
  globalThis.addEventListener?.("pagehide", () => {
    if (unsaved.length === 0) return;
    const over = trail.map((value) => fingerprint(written(value)));
    leaveNote(path, { stored: written(shown.getState().value), over });
  });
  inTurn();

  return {
    get: () => shown.getState().value,
    state: shown.getState,
    subscribe: shown.subscribe,
    settled: () => queue.then(shown.getState),
    change(change) {
      const { value, ready } = shown.getState();
      const next = change(value);
      if (next === value && ready) return queue.then(shown.getState);
      unsaved.push(change);
      shown.setState({ value: next });
      return inTurn();
    },
  };
}

const opened = new WeakMap<object, Map<string, unknown>>();

/** The same object for as long as the tab is open, so it holds what the store refuses. `id` follows the key. */
export function documentOf<T>(kind: DocumentKind<T>, id = ""): Document<T> {
  const documents = opened.get(kind) ?? new Map<string, unknown>();
  opened.set(kind, documents);
  if (!documents.has(id)) documents.set(id, open(kind, kind.key + id));
  return documents.get(id) as Document<T>;
}

export const useDocument = <T>(document: Document<T>): DocumentState<T> =>
  useSyncExternalStore(document.subscribe, document.state);
