import { MM_PER_INCH } from "./base";
import { type LengthRefusal, MAX_LENGTH_INCHES, type ParsedLength, parseLength } from "./length";
import type { TableSize } from "./table";

/** Two lengths and the gap between them, in figures that add up. */
export type Compared = { readonly one: string; readonly other: string; readonly gap: string | null };

/** The sizes that are round in a unit, given in inches. */
type RoundFigures = {
  /** The side of a grid square, and the length of a rule: 12″ or 30 cm. */
  readonly square: number;
  /** Between the marks on a measuring tape: 6″ or 10 cm. */
  readonly tapeMark: number;
  /** How far an arrow key moves a thing: 1″ or 1 cm. */
  readonly nudge: number;
  /** The finest that a guess is usually called: 0.1″ or 0.2 cm. */
  readonly guessStep: number;
  /** The usual tables, with the commonest first. */
  readonly tables: readonly [TableSize, ...TableSize[]];
};

/** The one place where inches become the player's unit, and back. Every argument and answer is in inches. */
export type Lengths = RoundFigures & {
  readonly name: "inches" | "centimetres";
  /** What follows a figure. */
  readonly mark: string;
  readonly perInch: number;
  /** A measured or guessed distance: 24.0″. */
  distance(inches: number, decimals?: number): string;
  /** A size, with no padding, and no finer than a tape is read: 3″, 1.25″, 7.6 cm. */
  size(inches: number): string;
  /** The same with no mark, for the first of two: 10.2–213.4 cm. */
  bare(inches: number): string;
  /** A limit, or a size that will be typed or checked with a rule: 30.48 cm. */
  exact(inches: number): string;
  /** The same with no mark, for a field or an axis. */
  figure(inches: number): string;
  /** With the fewest decimals that agree with whether the gap is within `margin`. No gap is null. */
  compared(one: number, other: number, margin?: number): Compared;
  /** "2.5″ short", as `compared` has it. */
  miss(guess: number, distance: number, margin?: number): string;
  /** A bare number is in this unit. */
  read(typed: string): ParsedLength;
  refusal(code: LengthRefusal): string;
};

const MOST_DECIMALS = 6;
const SLACK = 1e-9;

function lengthsIn(
  name: Lengths["name"],
  mark: string,
  perInch: number,
  sizeDecimals: number,
  examples: string[],
): Omit<Lengths, keyof RoundFigures> {
  const rounded = (inches: number, decimals: number): number => Number((inches * perInch).toFixed(decimals));
  const marked = (figure: number, decimals: number): string => `${figure.toFixed(decimals)}${mark}`;
  const figure = (inches: number): string => String(rounded(inches, 2));
  const bare = (inches: number): string => String(rounded(inches, sizeDecimals));
  const refusals: Readonly<Record<LengthRefusal, string>> = {
    empty: `Type a length in ${name}, such as ${examples[0]} or ${examples[1]}.`,
    zero: "The length must be more than zero.",
    negative: "A length cannot be negative.",
    span: `That is a span. Type one length, such as ${examples[0]}.`,
    exponent: "Write the number out in full, with no exponent.",
    tooLong: `That is over the limit of ${rounded(MAX_LENGTH_INCHES, 0).toLocaleString("en")}${mark}.`,
    comma: "A comma before three digits could mark thousands or decimals. Leave it out, or use a point.",
    unreadable: `That does not read as a length. Try ${examples.slice(0, -1).join(", ")} or ${examples.at(-1)}.`,
  };
  const compared = (one: number, other: number, margin?: number): Compared => {
    const gapAt = (decimals: number): number => Math.abs(rounded(one, decimals) - rounded(other, decimals));
    const agrees = (decimals: number): boolean =>
      margin === undefined ||
      gapAt(decimals) <= margin * perInch + SLACK === Math.abs(one - other) <= margin + SLACK;
    let decimals = 1;
    while (decimals < MOST_DECIMALS && !agrees(decimals)) decimals += 1;
    return {
      one: marked(rounded(one, decimals), decimals),
      other: marked(rounded(other, decimals), decimals),
      gap: gapAt(decimals) === 0 ? null : marked(gapAt(decimals), decimals),
    };
  };
  return {
    name,
    mark,
    perInch,
    figure,
    compared,
    distance: (inches, decimals = 1) => marked(inches * perInch, decimals),
    bare,
    size: (inches) => `${bare(inches)}${mark}`,
    exact: (inches) => `${figure(inches)}${mark}`,
    miss(guess, distance, margin) {
      const { gap } = compared(guess, distance, margin);
      return gap ? `${gap} ${guess < distance ? "short" : "long"}` : "spot on";
    },
    read: (typed) => parseLength(typed, perInch),
    refusal: (code) => refusals[code],
  };
}

export const INCHES: Lengths = {
  ...lengthsIn("inches", "″", 1, 2, ["24", "24.5", "24 1/2", "2ft 6in", "61 cm"]),
  square: 12,
  tapeMark: 6,
  nudge: 1,
  guessStep: 0.1,
  tables: [
    { width: 72, depth: 48 },
    { width: 48, depth: 48 },
    { width: 44, depth: 30 },
  ],
};

const CM_PER_INCH = MM_PER_INCH / 10;
const cm = (centimetres: number): number => centimetres / CM_PER_INCH;

export const CENTIMETRES: Lengths = {
  ...lengthsIn("centimetres", "\u00a0cm", CM_PER_INCH, 1, ["60", "60.5", "1.2 m"]),
  square: cm(30),
  tapeMark: cm(10),
  nudge: cm(1),
  guessStep: cm(0.2),
  tables: [
    { width: cm(180), depth: cm(120) },
    { width: cm(120), depth: cm(120) },
    { width: cm(120), depth: cm(80) },
  ],
};
