export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${count.toLocaleString("en")} ${count === 1 ? one : many}`;

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const listed = (parts: readonly string[]): string => new Intl.ListFormat("en-GB").format(parts);

/** Joins those that apply. */
export const sentences = (...parts: readonly (string | false | null | undefined)[]): string =>
  parts.filter(Boolean).join(" ");

/** Control characters, a terminal's colour codes, and the unseen marks that reverse text or make two names look alike. */
export const withoutControls = (text: string): string =>
  text
    .replace(/[\t-\r\u0085]/g, " ")
    .replace(/\p{Cc}\[[\d;]+m|[\p{Cc}\u200b\u202a-\u202e\u2066-\u2069\ufeff]/gu, "");

export const tidyName = (text: string): string => withoutControls(text).replace(/\s+/g, " ").trim();
