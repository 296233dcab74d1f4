import type { FireType } from "../../../../activity/order";
import { quoted } from "../../../../formats/reading";
import { tidyName } from "../../../../formats/words";
import { INCHES } from "../../../../table/lengths";
import { firstCell, NUMBER, PAGE_REFERENCE, type ProfileText, RATE_OF_FIRE } from "./profile-text";
import { inchesOf, type ProfileRange, unitNamedIn } from "./range-forms";

/** A figure, and what had to be assumed to get it. */
type Figure<Value> = { readonly value: Value; readonly assumed?: string };

const DENIAL = /\b(?:never|cannot|can[’']t|no longer|(?:may|can|does|do|must) not|doesn[’']t)\b/;

/** The first match in a piece that does not deny it, as "never uses a 5" template" does. */
function saidIn(pieces: readonly string[], pattern: RegExp): RegExpExecArray | undefined {
  for (const piece of pieces) {
    const found = pattern.exec(piece);
    if (found && !DENIAL.test(piece.replace(found[0], ""))) return found;
  }
  return undefined;
}

const INDIRECT_TAG = /\b(?:guess|barrage|indirect|bombardment|oh)(?![a-z])/;
const STONE_THROWER =
  /\b(?:as|like|for|using)(?: an?| the| per)* stone.?thrower|^stone.?thrower|stone.?thrower rules/;
const UNSEEN =
  /(?:not|n[’']t) visible|cannot (?:see|be seen)|(?:out of|not in|without)(?: \w+)?? (?:line of )?sight|(?:does not|doesn[’']t) (?:need|require) (?:a )?line of sight/;

export function fireOf(profile: ProfileText, range: ProfileRange): Figure<FireType> {
  const { name, cells, tags, prose } = profile;
  if (range.fire) return { value: range.fire };
  const says = cells.some(
    ({ key, text }) => key === "guess range" || (RATE_OF_FIRE.test(key) && /artillery|salvo/.test(text)),
  );
  if (says || saidIn(tags, INDIRECT_TAG)) return { value: "I" };
  const [words] = saidIn([...tags, ...prose], STONE_THROWER) ?? saidIn([...tags, ...prose], UNSEEN) ?? [];
  if (words) return { value: "I", assumed: `Indirect, because its rules say ${quoted(words)}.` };
  // Not "catapult": some of those are rifles.
  const [lobber] = /mortar|trebuchet|stone ?thrower/i.exec(name) ?? [];
  return lobber && !/\bdirect\b/i.test(name)
    ? { value: "I", assumed: `Indirect, because its name says “${lobber}”.` }
    : { value: "D" };
}

const SIZE = `(${NUMBER}) ?(?:"|cm)`;
const SIZE_BESIDE = new RegExp(
  String.raw`\b(?:blast|template)(?: marker| of)?:? ?\(? ?${SIZE}|(?<![\w.])${SIZE}\)? ?(?:(?!of |from |the |an? )[a-z-]+ ){0,2}(?:template|blast)\b`,
);
const HIGH_EXPLOSIVE = new RegExp(String.raw`\bhe ?\(? ?${SIZE}`);
const ANY_SIZE = new RegExp(SIZE);
const ROUND_TEMPLATE = /\b(small|large),? (?:round |blast )?template/;
const [SMALL_INCHES, LARGE_INCHES] = [3, 5];
const NAMED_BLASTS = [
  [/\bapocalyptic mega[ -]?blast/, 15],
  [/\bapocalyptic blast/, 10],
  [/\bmassive blast/, 7],
] as const;

const diameterIn = (found: RegExpExecArray): number =>
  inchesOf(found[1] ?? found[2], unitNamedIn(found[0]) ?? INCHES) * (/radius/.test(found.input) ? 2 : 1);

export function blastOf(profile: ProfileText): Figure<number | null> {
  const { tags, prose } = profile;
  const stated = saidIn(tags, HIGH_EXPLOSIVE) ?? saidIn(tags, SIZE_BESIDE);
  if (stated) return { value: diameterIn(stated) };
  const told = saidIn(prose, SIZE_BESIDE);
  if (told)
    return { value: diameterIn(told), assumed: "The blast's size is taken from the prose of its rules." };

  const usual = (value: number, words: string): Figure<number> => ({
    value,
    assumed: `The blast has the usual size for ${quoted(words)}.`,
  });
  const round = saidIn([...tags, ...prose], ROUND_TEMPLATE);
  if (round) return usual(round[1] === "small" ? SMALL_INCHES : LARGE_INCHES, round[0]);
  for (const [pattern, inches] of NAMED_BLASTS) {
    const named = saidIn(tags, pattern);
    if (named) return usual(inches, named[0]);
  }

  const blasts = saidIn(tags, /\bblast(?![a-z])/);
  const column = firstCell(profile, blasts ? ["blast", "template", "x value"] : ["blast", "template"]);
  const size = ANY_SIZE.exec(column?.text ?? "");
  if (size)
    return { value: diameterIn(size), assumed: `The blast's size is its ${quoted(column?.heading)}.` };
  if (!blasts) return { value: null };
  return saidIn(tags, /\b(?:large\b|ord)/)
    ? usual(LARGE_INCHES, "large blast")
    : usual(SMALL_INCHES, "blast");
}

const SHOT_KEYS = ["shots", "fp", "a", "atk", "attacks", "dice", "disparos", "tirs"];
const SHOTS_TAG = /(?:multiple shots?|disparos multiples)|^rf ?\d/;
const A_LENGTH = new RegExp(String.raw`(?:\d{0,9}d)?${SIZE}`, "g");
/** "See note 3" and "page 12" send the reader elsewhere. */
const POINTS_ELSEWHERE = /\bsee\b[^)\]]*|\b(?:brb|note|page|pg|pp?)[ .-]{0,2}\d+(?:-\d+)?/g;

function shotsText(profile: ProfileText): string {
  const rates = profile.cells.filter(({ key }) => RATE_OF_FIRE.test(key));
  // Beside a rate of fire FP is firepower, and in Spanish it is penetration.
  const hasOtherFp = rates.length > 0 || firstCell(profile, ["alcance"]);
  const column = firstCell(profile, hasOtherFp ? SHOT_KEYS.filter((key) => key !== "fp") : SHOT_KEYS);
  // An aircraft has only a moving rate of fire.
  const rate = rates.find(({ text }) => /\w/.test(text));
  const tag = profile.tags.find((text) => SHOTS_TAG.test(text));
  const [times] = /^\d+(?= ?x\b)/.exec(firstCell(profile, ["firepower"])?.text ?? "") ?? [];
  return (
    (column ?? rate)?.text ?? tag ?? times ?? (profile.typeTags[0] ?? "").replace(/[([][^)\]]*[)\]]?/g, " ")
  );
}

export function shotsOf(profile: ProfileText): Figure<number> {
  // The last letter of "Rapid2" is no die.
  const text = tidyName(shotsText(profile))
    .replace(PAGE_REFERENCE, " ")
    .replace(POINTS_ELSEWHERE, " ")
    .replace(A_LENGTH, " ")
    .replaceAll("rapid", "");
  const found = /(\d*)d(\d+)(?: ?([+-]) ?(\d+)(?![\dd]))?|\d+/.exec(text);
  if (!found || found[0] === "0")
    return { value: 1, assumed: "It fires 1 shot, as we could read no other number." };
  const [count, dice, sides, sign = "+", bonus = "0"] = found;
  if (sides === undefined) return { value: Number(count) || 1 };
  const average = (Number(dice || 1) * (Number(sides) + 1)) / 2 + Number(sign + bonus);
  const value = Math.max(1, Math.floor(average));
  return { value, assumed: `${count.slice(0, 20).toUpperCase()} shots are taken as ${value}.` };
}
