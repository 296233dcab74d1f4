export type StoreTrouble = "full" | "blocked" | "missing" | "newer" | "failed" | "limit" | "overflow";

export type Troubled = { readonly ok: false; readonly trouble: StoreTrouble; readonly message: string };

/** What the browser's store answers. Trouble is a value with its wording, so that the game can go on. */
export type Stored<T> = { readonly ok: true; readonly value: T } | Troubled;

const WORDING: Readonly<Record<StoreTrouble, string>> = {
  full: "This browser's storage is full, so nothing new is being saved. Free some space to save again.",
  blocked:
    "This browser's storage is not answering, so nothing is being saved. Close other Fall of Shot tabs, then reload.",
  missing:
    "This browser blocks storage for this site, so nothing is being saved. Allow site data to keep your work.",
  newer: "Your saved data was made by a newer Fall of Shot, and is left as it is. Reload to update.",
  failed: "This browser's storage failed, so the last change may not be saved. Reload to try again.",
  limit: "Your record is at its limit of 200,000 shots, so no more are saved. Export it, then delete it.",
  overflow: "That would take your record past its limit of 200,000 shots.",
};

export const troubled = (trouble: StoreTrouble): Troubled => ({
  ok: false,
  trouble,
  message: WORDING[trouble],
});

const BY_ERROR_NAME: Readonly<Record<string, StoreTrouble>> = {
  QuotaExceededError: "full",
  VersionError: "newer",
  TimeoutError: "blocked",
  SecurityError: "missing",
};

export const troubleOf = (error: unknown, otherwise: StoreTrouble): StoreTrouble =>
  BY_ERROR_NAME[(error as Partial<Error> | null)?.name ?? ""] ?? otherwise;

export const messageOf = (answer: Stored<unknown>): string | undefined =>
  answer.ok ? undefined : answer.message;
