/** What every reader gives: a checked value, or a sentence that names the cause and the place. */
export type Reading<T> =
  { readonly ok: true; readonly value: T } | { readonly ok: false; readonly problem: string };

export const read = <T>(value: T): Reading<T> => ({ ok: true, value });

export const refused = (problem: string): Reading<never> => ({ ok: false, problem });

export const NOT_TEXT = "It is not a text file, or is UTF-16 with no byte-order mark. Save it as UTF-8.";

export const MEGABYTE = 1024 * 1024;

/** For a table file, a weapon CSV or a deck. */
export const MAX_FILE_BYTES = 5 * MEGABYTE;

export const tooLarge = (limitBytes: number): Reading<never> =>
  refused(`It is larger than the limit of ${limitBytes / MEGABYTE} MB.`);

/** A stranger's value inside a message: quoted, and cut short. */
export function quoted(value: unknown): string {
  if (typeof value === "string") return `“${value.length > 40 ? `${value.slice(0, 40)}…` : value}”`;
  if (Array.isArray(value)) return "a list";
  return typeof value === "object" && value !== null ? "a group of keys" : String(value);
}
