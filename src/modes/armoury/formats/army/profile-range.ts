import { CENTIMETRES, type Lengths } from "../../../../table/lengths";
import { type Cell, firstCell, NUMBER, type ProfileText } from "./profile-text";
import { inchesOf, type ProfileRange, readRange, unitNamedIn } from "./range-forms";

const RANGE_KEYS = [
  "range",
  "rng",
  "r",
  "guess range",
  "alcance",
  "portee",
  "reichweite",
  "gittata",
  "weapon range",
];
const BAND =
  /^(?:(?:range|rng) )?(?:close|short|medium|effective|long|extreme|max|maximum)(?: (?:range|rng))?$|^(?:range|rng) [sml]$/;
const MINIMUM = /^min(?:imum)? (?:range|rng)$/;
const MINIMUM_TAG = new RegExp(String.raw`^min(?:imum)?(?: range)?:? ?\(?(${NUMBER}) ?(?:"|cm)?\)?$`);
/** Beside these, R is a soldier's Toughness in Spanish or Italian. */
const SOLDIER_KEYS = ["m", "ha", "hp", "f", "h", "i", "l", "ac", "ab"];

const NO_RANGE =
  /^(?:-*|n\/?a|none|melee|combat|close combat|cc|\(?(?:base )?contact\)?|h2h(?: only)?|cuerpo a cuerpo|corps a corps|nahkampf|mischia)$/;
const FLAME = /template|flame|breath|^t$|^hellstorm$|plantilla|gabarit|schablone/;
const REACH_INCHES = 3;

export type NoRange = "flameTemplate" | "melee" | "rangeNotUnderstood";

/** The one cell that holds the range, or else a cell for each band. */
export function rangeCells(profile: ProfileText): readonly Cell[] {
  const isSoldier = profile.cells.filter(({ key }) => SOLDIER_KEYS.includes(key)).length > 1;
  const single = firstCell(profile, isSoldier ? RANGE_KEYS.filter((key) => key !== "r") : RANGE_KEYS);
  const bands = profile.cells.filter(({ key }) => BAND.test(key));
  // "Range (short)" and "Range (long)" have one key.
  if (single) return profile.cells.filter(({ key }) => key === single.key);
  return bands.length > 1 || bands.some(({ key }) => /range|rng/.test(key)) ? bands : [];
}

/** Cells that may hold a range, under a heading that we do not know. */
export const strangeRangeCells = ({ cells }: ProfileText): readonly Cell[] =>
  cells.filter(({ key, text }) => /range|rng|reach|distance/.test(key) && !NO_RANGE.test(text));

function rangeIn({ heading, text }: Cell, fileUnit: Lengths): ProfileRange | undefined {
  if (/hex|square|zone|space/i.test(heading)) return undefined;
  return readRange(text, /\bcm\b/i.test(heading) && !/"|inch/i.test(heading) ? CENTIMETRES : fileUnit);
}

function minimumOf({ cells, tags }: ProfileText, unit: Lengths): number {
  const column = cells.find(({ key }) => MINIMUM.test(key));
  const tag = tags.find((text) => MINIMUM_TAG.test(text));
  if (column) return rangeIn(column, unit)?.maxRange ?? 0;
  return tag ? inchesOf(MINIMUM_TAG.exec(tag)?.[1], unitNamedIn(tag) ?? unit) : 0;
}

/** A profile's range, or why it has none that we can use. */
export function rangeOf(profile: ProfileText, fileUnit: Lengths): ProfileRange | NoRange {
  const all = rangeCells(profile);
  if (all.some(({ text }) => FLAME.test(text)) || profile.typeTags.some((tag) => tag.includes("template")))
    return "flameTemplate";
  if (all.length === 0 && strangeRangeCells(profile).length > 0) return "rangeNotUnderstood";
  const cells = all.filter(({ text }) => !NO_RANGE.test(text));
  const bands = cells.flatMap((cell) => rangeIn(cell, fileUnit) ?? []);
  if (bands.length < cells.length) return "rangeNotUnderstood";
  const [first] = bands;
  if (!first) return "melee";

  const farthest = bands.reduce((most, { maxRange }) => Math.max(most, maxRange ?? Infinity), 0);
  const minRange = first.minRange || minimumOf(profile, unitNamedIn(cells[0]?.text ?? "") ?? fileUnit);
  if (minRange > farthest) return "rangeNotUnderstood";
  if (farthest <= REACH_INCHES) return "melee";
  const maxRange = farthest === Infinity ? null : farthest;
  return { ...first, minRange, maxRange, banded: first.banded || bands.length > 1 };
}
