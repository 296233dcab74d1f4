import { quoted } from "../../../formats/reading";
import { tidyName } from "../../../formats/words";
import { CENTIMETRES, INCHES, type Lengths } from "../../../table/lengths";
import { TABLE_LIMITS } from "../../../table/table";

/** A value, or why the text gives none. */
export type Typed<Value> = { readonly value: Value; readonly problem?: string };

const NOTHING = /^(?:[-–—]*|none|no|n\/?a|nil)$/i;

const MONTH = "(?:jan|feb|m[aä]r|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz])[a-z]*\\.?";
/** 24-Jun, Dec-72, 24/06/2025, or a count of days once the cell has lost its format. */
export const A_DATE = new RegExp(
  String.raw`^(?:\d\d?[-. /]+${MONTH}(?:[-. /]+\d+)?|${MONTH}[-. /]+\d+|\d+([-./])\d+\1\d+(?: [\d:]+)?|4[4-9]\d{3})$`,
  "i",
);

/** Never with an exponent, which a typed length may not have. */
const IN_FULL = new Intl.NumberFormat("en", { useGrouping: false, maximumSignificantDigits: 21 });

export const numberText = (value?: number | null): string =>
  typeof value === "number" ? IN_FULL.format(value) : "";

/** The figure that was typed, if the length is a round one in this unit. */
function roundFigure(inches: number, { perInch }: Lengths): number | undefined {
  const figure = Number((inches * perInch).toFixed(5));
  return Math.abs(figure - inches * perInch) < 1e-13 * figure ? figure : undefined;
}

/** A length's text for a field in the player's unit. `from` is the unit that it was typed in: a file's is inches. */
export function restated(text: string, from: Lengths | undefined, to: Lengths): string {
  const length = (from ?? INCHES).read(text);
  if (from === to || !length.ok) return text;
  const centimetres = !roundFigure(length.inches, to) && roundFigure(length.inches, CENTIMETRES);
  return centimetres ? `${centimetres} cm` : numberText(Number((length.inches * to.perInch).toFixed(5)));
}

/** Inches, or null for no length. 60.96 cm is exactly 24, and 18 in centimetres is exactly "18 cm". */
export function typedLength(typed: string, most: number, lengths: Lengths): Typed<number | null> {
  const text = typed.trim();
  if (NOTHING.test(text)) return { value: null };
  if (A_DATE.test(text))
    return {
      value: null,
      problem: `${quoted(text)} is a date. A spreadsheet makes one of a span such as 6-24, so type the figure again.`,
    };
  const length = lengths.read(/^[\d.,]+$/.test(text) ? text + lengths.mark : text);
  if (!length.ok && length.refusal === "zero") return { value: 0 };
  if (!length.ok && length.refusal !== "tooLong")
    return { value: null, problem: `${quoted(text)}: ${lengths.refusal(length.refusal)}` };
  const inches = length.ok ? length.inches : Infinity;
  const value = (lengths !== INCHES && roundFigure(inches, INCHES)) || inches;
  return value <= most
    ? { value }
    : { value: null, problem: `${quoted(text)} is over the limit of ${lengths.exact(most)}.` };
}

/** Gives null for no number. A spreadsheet may write 2 as +2, 2.0 or 2,00. */
export function typedWhole(typed: string, least: number, most: number): Typed<number | null> {
  const text = typed.normalize("NFKC").trim();
  if (NOTHING.test(text)) return { value: null };
  const value = Number(/^\+?(\d{1,9})(?:[.,]0{0,2})?$/.exec(text)?.[1]);
  return value >= least && value <= most
    ? { value }
    : { value: null, problem: `${quoted(text)} is not a whole number from ${least} to ${most}.` };
}

export function typedName(typed: string): Typed<string> {
  const value = tidyName(typed);
  if (value === "") return { value, problem: "Give it a name." };
  return value.length > TABLE_LIMITS.nameLength
    ? { value, problem: `A name may have ${TABLE_LIMITS.nameLength} characters at most.` }
    : { value };
}
