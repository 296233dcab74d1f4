import { onChangeElsewhere, readAll } from "./database";
import { type DocumentKind, documentOf, openKind, storedForm } from "./document";
import { notedPaths } from "./unsaved-notes";

type Place = Pick<DocumentKind<unknown>, "key" | "store">;

export type DocumentList = {
  /** Each id with its value as stored and unchecked, so one that will not open is listed too. */
  readonly entries: readonly (readonly [id: string, stored: unknown])[];
  /** Stored values that cannot be read, and that unsaved work has taken the place of in `entries`. */
  readonly covered: DocumentList["entries"];
  /** Why the store could not be read. What this tab holds is still listed. */
  readonly trouble: string | null;
};

/** The id of the document that has this key, if it is of this kind. */
export function idIn({ key: start }: Place, key: string): string | undefined {
  const hasMany = start === "" || start.endsWith("/");
  return (hasMany ? key.startsWith(start) : key === start) ? key.slice(start.length) : undefined;
}

/** Every document of a kind, with the work that this tab or another has not been able to save. */
export async function listDocuments<T>(kind: DocumentKind<T>): Promise<DocumentList> {
  const { store = "documents" } = kind;
  const noted = notedPaths().flatMap((path) =>
    path.startsWith(`${store}/`) ? (idIn(kind, path.slice(store.length + 1)) ?? []) : [],
  );
  await Promise.all(noted.map((id) => documentOf(kind, id).settled()));
  const unsaved = new Map([...openKind(kind).documents].filter(([, document]) => !document.isSaved()));
  const all = await readAll(store, kind.key);
  const entries = new Map<string, unknown>();
  for (const [key, stored] of all.ok ? all.value : []) {
    const id = idIn(kind, key);
    if (id !== undefined) entries.set(id, stored);
  }
  const covered = [...entries].filter(([id, stored]) => unsaved.has(id) && !kind.format.read(stored).ok);
  for (const [id, document] of unsaved) entries.set(id, storedForm(kind, document.get()));
  return {
    entries: [...entries].filter(([, stored]) => stored !== undefined),
    covered,
    trouble: all.ok ? null : all.message,
  };
}

/** Calls `listener` when any document of a kind changes, in this tab or another. Returns what stops it. */
export function onDocumentsChange<T>(kind: DocumentKind<T>, listener: () => void): () => void {
  const { listeners } = openKind(kind);
  const stop = onChangeElsewhere(kind.store ?? "documents", (key = kind.key) => {
    if (idIn(kind, key) !== undefined) listener();
  });
  listeners.add(listener);
  return () => {
    stop();
    listeners.delete(listener);
  };
}
