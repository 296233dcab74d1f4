/** A page that is closing cannot wait for the database, so it leaves what is unsaved in `localStorage`. */
export type Note = {
  /** Absent for a deletion. */
  readonly stored?: unknown;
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

const ownName = (path: string): string => `${PREFIX}${THIS_TAB} ${path}`;
const pathIn = (name: string): string => name.slice(name.indexOf(" ", PREFIX.length) + 1);
const names = (): string[] =>
  (trying(() => Object.keys(localStorage)) ?? []).filter((name) => name.startsWith(PREFIX)).sort();

export const notedPaths = (): string[] => names().map(pathIn);

export const hasOwnNote = (path: string): boolean => names().includes(ownName(path));

export const dropOwnNote = (path: string): void => trying(() => localStorage.removeItem(ownName(path)));

export function leaveNote(path: string, note: Note): void {
  dropOwnNote(path);
  trying(() => localStorage.setItem(ownName(path), JSON.stringify(note)));
}

/** Other tabs' notes on a document, oldest first. `drop` is for when one is in the database. */
export const notesOn = (path: string): (Note & { drop(): void })[] =>
  names()
    .filter((name) => pathIn(name) === path && name !== ownName(path))
    .flatMap((name) => {
      const text = localStorage.getItem(name);
      const note = trying<Note>(() => JSON.parse(text ?? ""));
      // A tab that is still open may have left a later note since.
      const drop = (): unknown => localStorage.getItem(name) === text && localStorage.removeItem(name);
      return Array.isArray(note?.over) ? [{ ...note, drop }] : [];
    });

/** A phone may end a hidden page with no further event, so being hidden counts as closing. */
export const isHidden = (): boolean => globalThis.document?.visibilityState === "hidden";

export function beforeClosing(listener: () => void): void {
  globalThis.addEventListener?.("pagehide", listener);
  globalThis.document?.addEventListener("visibilitychange", () => isHidden() && listener());
}
