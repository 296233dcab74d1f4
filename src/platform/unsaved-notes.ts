/** A page that is closing cannot wait for the database, so it leaves what is unsaved in `localStorage`. */
export type Note = {
  readonly stored: unknown;
  /** The fingerprints of the stored values that this one follows from. */
  readonly over: readonly number[];
};

const PREFIX = "fall-of-shot/unsaved ";
const THIS_TAB = `${Date.now()}${Math.random()}`;

/** A browser that blocks or has filled `localStorage` throws, and there is then nowhere else to try. */
function trying<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

const nameOf = (path: string): string => `${PREFIX}${THIS_TAB} ${path}`;
const pathIn = (name: string): string => name.slice(name.indexOf(" ", PREFIX.length) + 1);
const names = (): string[] =>
  (trying(() => Object.keys(localStorage)) ?? []).filter((name) => name.startsWith(PREFIX)).sort();

export const notedPaths = (): string[] => names().map(pathIn);

export const leaveNote = (path: string, note: Note): void =>
  trying(() => localStorage.setItem(nameOf(path), JSON.stringify(note)));

/** The notes on a document, oldest first. `drop` is for when they, and this tab's own, are in the database. */
export function notesOn(path: string): { readonly notes: Note[]; drop(): void } {
  const found = names().filter((name) => pathIn(name) === path);
  return {
    notes: found.flatMap((name) => trying<Note>(() => JSON.parse(localStorage.getItem(name) ?? "")) ?? []),
    drop: () => trying(() => [...found, nameOf(path)].map((name) => localStorage.removeItem(name))),
  };
}
