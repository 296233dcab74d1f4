import { parseLength } from "../../../../table/length";
import { CENTIMETRES, INCHES, type Lengths } from "../../../../table/lengths";
import { NUMBER } from "./profile-text";

/** In inches. */
export type ProfileRange = {
  readonly minRange: number;
  readonly maxRange: number | null;
  /** Only in the form `72" (or 36-84)`: direct fire, or indirect fire within the bracket. */
  readonly directRange?: number;
  /** Set by the forms that say how the weapon fires. */
  readonly fire?: "I" | "DI";
  /** The longest of several bands was kept, as in `4/18`. */
  readonly banded?: boolean;
};

const FIGURES = `${NUMBER}(?:"|cm)?-${NUMBER}|${NUMBER}`;
const INCHES_FIRST = new RegExp(String.raw`((?:${NUMBER}"?-)?${NUMBER}")[/(]((?:${FIGURES})cm)(?:\))?`, "g");
const CENTIMETRES_FIRST = new RegExp(
  String.raw`((?:${NUMBER}(?:cm)?-)?${NUMBER}cm)[/(]((?:${FIGURES})")(?:\))?`,
  "g",
);
const ONE_PAIR = new RegExp(
  `(${NUMBER}")/(${NUMBER}cm)(?=-${NUMBER}"/)|(${NUMBER}cm)/(${NUMBER}")(?=-${NUMBER}cm/)`,
);

const MAXIMUM = `(${NUMBER}|∞)`;
const SPAN = new RegExp(`^(g|guess)?(?:>?(${NUMBER})-|<)?${MAXIMUM}$`);
const BRACKET = new RegExp(String.raw`^(${NUMBER})(?:\(or|or\(?|\()(${NUMBER})-${MAXIMUM}\)?$`);
const TWO_MINIMUMS = new RegExp(`^${NUMBER}/(${NUMBER})-${MAXIMUM}$`);
/** A figure in a bracket after the bands is for a special shot. */
const BANDS = new RegExp(String.raw`^(${NUMBER}(?:/${NUMBER}){1,5})(?:\(${NUMBER}\))?$`);
/** Without its spaces and marks, `24" 6"` would be 246. */
const RUN_TOGETHER = /\d(?:\s|"|\*|cms?)+\.?\d/;
const LONGEST_TEXT = 200;

/** Drops the words and marks that change no figure. */
const bare = (text: string): string =>
  text
    .replace(/\s|\*/g, "")
    .replace(/centimet(?:re|er)s?|cms/g, "cm")
    .replace(/^(?:combat|melee|cc)(?:\/|or|,)|(?:\/|or|,)(?:combat|melee|cc)$/, "")
    .replace(/^(?:upto|max(?:imum)?\.?|morethan|over(?=.*(?:-|to)))|max$/, (word) =>
      /^(?:more|over)/.test(word) ? ">" : "",
    )
    .replace(/unlimited|infinite|infinity|nolimit/, "∞")
    .replace(/(?<=[\d"m])to(?=[\d∞])/, "-");

/** Keeps one half of each `28"/70cm`. */
function inOneUnit(text: string, unit: Lengths): string {
  const pick = (inches: string, centimetres: string): string => (unit === INCHES ? inches : centimetres);
  return text
    .replace(ONE_PAIR, (_, a, b, c, d) => pick(a ?? d, b ?? c))
    .replace(INCHES_FIRST, (_, inches, centimetres) => pick(inches, centimetres))
    .replace(CENTIMETRES_FIRST, (_, centimetres, inches) => pick(inches, centimetres));
}

/** The one unit that a text names, if it names just one. */
export function unitNamedIn(text: string): Lengths | undefined {
  const [metric, imperial] = [/\d ?(?:cms?\b|centimet)/.test(text), /\d ?"/.test(text)];
  if (metric === imperial) return undefined;
  return metric ? CENTIMETRES : INCHES;
}

/** To the last digit what typing the same length gives, so that the two weapons are equal. */
export function inchesOf(figure: string | undefined, unit: Lengths): number {
  const typed = parseLength(`${figure}${unit.mark}`);
  return typed.ok ? typed.inches : Number(figure ?? 0) / unit.perInch;
}

/** Reads a range in plain marks. `fileUnit` is for a bare figure, and for a range that is given in both units. */
export function readRange(written: string, fileUnit: Lengths): ProfileRange | undefined {
  if (written.length > LONGEST_TEXT || RUN_TOGETHER.test(written)) return undefined;
  const marked = inOneUnit(bare(written), fileUnit);
  if (marked.includes('"') && marked.includes("cm")) return undefined;
  const unit = unitNamedIn(marked.replaceAll("cm", "cm ")) ?? fileUnit;
  const text = marked.replace(/"|cm/g, "");
  const span = (least?: string, most?: string): ProfileRange => ({
    minRange: inchesOf(least, unit),
    maxRange: most === "∞" ? null : inchesOf(most, unit),
  });

  const plain = SPAN.exec(text);
  if (plain) return { ...span(plain[2], plain[3]), fire: plain[1] ? "I" : undefined };
  const bracket = BRACKET.exec(text);
  if (bracket)
    return { ...span(bracket[2], bracket[3]), directRange: inchesOf(bracket[1], unit), fire: "DI" };
  const minimums = TWO_MINIMUMS.exec(text);
  if (minimums) return { ...span(minimums[1], minimums[2]), fire: "DI" };
  const bands = BANDS.exec(text)?.[1]?.split("/");
  return bands && { ...span("0", String(Math.max(...bands.map(Number)))), banded: true };
}
