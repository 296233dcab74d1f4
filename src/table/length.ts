import { MM_PER_INCH } from "./base";

export const MAX_LENGTH_INCHES = 1000;

export type LengthRefusal =
  "empty" | "zero" | "negative" | "span" | "exponent" | "tooLong" | "comma" | "unreadable";

export type ParsedLength =
  { readonly ok: true; readonly inches: number } | { readonly ok: false; readonly refusal: LengthRefusal };

const DECIMAL = String.raw`(?:\d+[.,]?\d*|[.,]\d+)`;
const NUMBER = String.raw`(?:(?:\d+(?: ?- ?| ))?\d+/\d+|${DECIMAL})`;
const INCH_MARK = String.raw`(?:"|inch(?:es)?|ins?\.?)`;
const FOOT_MARK = String.raw`(?:'|f(?:ee|oo)t|ft\.?)`;
const BARE = new RegExp(`^${NUMBER}$`);
const IMPERIAL = new RegExp(`^(?:(${NUMBER}) ?${FOOT_MARK})?(?: ?-? ?(${NUMBER}) ?${INCH_MARK}?)?$`);
const METRIC = new RegExp(
  `^(${NUMBER}) ?(?:(mm|millimet(?:re|er)s?)|(cms?|centimet(?:re|er)s?)|m|met(?:re|er)s?)$`,
);
const SPAN = /\d[^\d]{0,8}(?:-|to|~) ?[\d.,]+[^\d/]*$/;
const LONGEST_TEXT = 60;

function tidied(text: string): string {
  return (
    text
      // NFKC would turn 24² into 242.
      .replace(/[²³¹⁰-₉]/g, "?")
      // NFKC would turn 24½ into 241/2.
      .replace(/[¼-¾⅐-⅞]/g, " $&")
      .replace(/´/g, "'")
      .normalize("NFKC")
      .toLowerCase()
      .replace(/[′’‘`]/g, "'")
      .replace(/''|[”“]/g, '"')
      .replace(/[−–—‐]/g, "-")
      .replace(/\s+/g, " ")
      .replace(/ ?[/⁄] ?/g, "/")
      .trim()
  );
}

function numberIn(text = "0"): number {
  const [, whole, top, bottom] = /^(?:(\d+)[ -]+)?(\d+)\/(\d+)$/.exec(text) ?? [];
  if (top === undefined) return Number(text.replace(",", "."));
  // "241/2" is 24½ with its space missed, and "24-26/2" is anyone's guess.
  return Number(top) < Number(bottom) ? Number(whole ?? 0) + Number(top) / Number(bottom) : Number.NaN;
}

function inchesIn(text: string, barePerInch: number): number {
  if (BARE.test(text)) return numberIn(text) / barePerInch;
  const metric = METRIC.exec(text);
  if (metric) return (numberIn(metric[1]) * (metric[2] ? 1 : metric[3] ? 10 : 1000)) / MM_PER_INCH;
  const imperial = IMPERIAL.exec(text);
  return imperial ? numberIn(imperial[1]) * 12 + numberIn(imperial[2]) : Number.NaN;
}

/** Reads a length as players type it. A number that names no unit is in inches, or in that many to the inch. */
export function parseLength(typed: string, barePerInch = 1): ParsedLength {
  const refuse = (refusal: LengthRefusal): ParsedLength => ({ ok: false, refusal });
  const text = tidied(typed);
  if (text === "") return refuse("empty");
  if (text.length > LONGEST_TEXT) return refuse("unreadable");
  if (text.startsWith("-")) return refuse("negative");
  if (/\de[+-]?\d/.test(text)) return refuse("exponent");
  if (/,\d{3}(?!\d)/.test(text)) return refuse("comma");
  const inches = inchesIn(text, barePerInch);
  if (Number.isNaN(inches)) return refuse(SPAN.test(text) ? "span" : "unreadable");
  if (inches === 0) return refuse("zero");
  return inches > MAX_LENGTH_INCHES ? refuse("tooLong") : { ok: true, inches };
}
