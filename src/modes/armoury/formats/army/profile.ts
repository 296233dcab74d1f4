import type { FireType } from "../../../../activity/order";
import type { Weapon } from "../../../../systems/cards/rules/weapons";
import { NUMBER, type ProfileRange, readRange } from "./range";

export type Characteristic = readonly [name: string, value: string];

export type Profile = {
  readonly name: string;
  readonly typeName: string;
  readonly characteristics: readonly Characteristic[];
};

export type SkipReason = "spell" | "flameTemplate" | "melee" | "rangeNotUnderstood";

/** A weapon may still lack something that the armoury needs, such as a blast for indirect fire. */
export type ProfileReading =
  | { readonly ok: true; readonly weapon: Weapon; readonly assumed: readonly string[] }
  | { readonly ok: false; readonly name: string; readonly reason: SkipReason; readonly rangeText: string };

/** A figure, and what had to be assumed to get it. */
type Read<Value> = { readonly value: Value; readonly assumed?: string };

const RANGE_NAMES = ["range", "rng", "r", "guess range"];
const SHOT_NAMES = ["shots", "fp", "a", "atk", "attacks"];
const RULE_NAMES = ["special rules", "rules", "keywords", "traits", "abilities", "ability"];
const SPELL_NAMES = ["warp charge", "casting value", "casting", "answer value"];
const NO_RANGE = ["", "-", "n/a", "melee", "combat", "cc"];

const REACH_INCHES = 3;
const SMALL_BLAST_INCHES = 3;
const LARGE_BLAST_INCHES = 5;
const MOST_WORDS_IN_A_TAG = 4;

const MINIMUM_TAG = new RegExp(`^min(?:imum)?(?: range)?:? ?(${NUMBER}) ?"?$`);
const SIZE_AFTER = new RegExp(String.raw`(?:^|[^a-z])(?:he|blast|template) ?\(? ?(${NUMBER}) ?"`);
const SIZE_BEFORE = new RegExp(String.raw`(?:^|[^\w.])(${NUMBER}) ?" ?(?:[a-z]+ )?(?:template|blast)`);

const singleSpaced = (text: string): string => text.replace(/\s+/g, " ").trim();

const plainMarks = (text: string): string =>
  text
    .toLowerCase()
    .replace(/''|’’|[”“″]/g, '"')
    .replace(/[–—−]/g, "-")
    .trim();

const tagsIn = (text = ""): string[] =>
  text
    .split(/[,;/\r\n]|\.(?=\s|$)/)
    .map(singleSpaced)
    .filter(Boolean);

const isProse = (tag: string): boolean =>
  tag.split(" ", MOST_WORDS_IN_A_TAG + 1).length > MOST_WORDS_IN_A_TAG;

export const isWeaponProfile = ({ typeName, characteristics }: Profile): boolean =>
  /weapon/i.test(typeName) ||
  characteristics.some(([name]) => RANGE_NAMES.includes(singleSpaced(name).toLowerCase()));

function fireOf(name: string, range: ProfileRange, guessed: boolean, words: Set<string>): Read<FireType> {
  if (range.directRange !== undefined) return { value: "DI" };
  if (guessed || ["guess", "barrage", "indirect"].some((word) => words.has(word))) return { value: "I" };
  // Not "catapult": some of those are rifles.
  const [lobber] = /mortar|trebuchet|stone thrower/i.exec(name) ?? [];
  return lobber ? { value: "I", assumed: `Indirect, because its name says “${lobber}”.` } : { value: "D" };
}

function blastOf(tags: readonly string[], words: Set<string>): Read<number | null> {
  for (const tag of tags) {
    const [, size] = SIZE_AFTER.exec(tag) ?? SIZE_BEFORE.exec(tag) ?? [];
    if (size !== undefined) return { value: Number(size) };
  }
  if (!words.has("blast")) return { value: null };
  return words.has("large") || [...words].some((word) => word.startsWith("ord"))
    ? { value: LARGE_BLAST_INCHES, assumed: "It has the usual large template." }
    : { value: SMALL_BLAST_INCHES, assumed: "It has the usual small template." };
}

function shotsIn(text: string): Read<number> {
  // The last letter of "Rapid2" is no die.
  const found = /(\d*)d(\d+)(?: ?([+-]) ?(\d+)(?![\dd]))?|\d+/.exec(text.replaceAll("rapid", ""));
  if (!found) return { value: 1, assumed: "No number of shots is given, so it fires 1." };
  const [count, dice, sides, sign = "+", bonus = "0"] = found;
  if (sides === undefined) return { value: Number(count) || 1 };
  const average = (Number(dice || 1) * (Number(sides) + 1)) / 2 + Number(sign + bonus);
  const value = Math.max(1, Math.floor(average));
  return { value, assumed: `${count.slice(0, 20).toUpperCase()} shots are taken as ${value}.` };
}

function minimumIn(tags: readonly string[]): number {
  for (const tag of tags) {
    const [, inches] = MINIMUM_TAG.exec(tag) ?? [];
    if (inches !== undefined) return Number(inches);
  }
  return 0;
}

/** Turns a weapon profile into a weapon, or says why it is none. docs/armoury.md has the rules. */
export function readProfile(profile: Pick<Profile, "name" | "characteristics">): ProfileReading {
  const name = singleSpaced(profile.name);
  const written = new Map(
    profile.characteristics.toReversed().map(([key, value]) => [singleSpaced(key).toLowerCase(), value]),
  );
  const firstOf = (names: readonly string[]): string | undefined =>
    names.map((key) => written.get(key)).find((value) => value !== undefined);
  const plain = (key: string): string => plainMarks(written.get(key) ?? "");

  const rangeText = singleSpaced(firstOf(RANGE_NAMES) ?? "");
  const plainRange = plainMarks(rangeText);
  const skip = (reason: SkipReason): ProfileReading => ({ ok: false, name, reason, rangeText });
  if (firstOf(SPELL_NAMES) !== undefined) return skip("spell");
  if (/template|flame|breath/.test(plainRange) || plain("type").includes("template"))
    return skip("flameTemplate");
  if (NO_RANGE.includes(plainRange)) return skip("melee");

  const range = readRange(plainRange);
  if (!range) return skip("rangeNotUnderstood");
  const typeTags = tagsIn(plain("type"));
  const tags = [
    ...typeTags,
    ...RULE_NAMES.flatMap((key) => tagsIn(plain(key)).filter((tag) => !isProse(tag))),
  ];
  const { maxRange, directRange } = range;
  const minRange = range.minRange || minimumIn(tags);
  if (maxRange !== null && minRange > maxRange) return skip("rangeNotUnderstood");
  if (maxRange !== null && maxRange <= REACH_INCHES) return skip("melee");

  const words = new Set(tags.join(" ").match(/[a-z]+/g));
  const fire = fireOf(name, range, range.guessed || written.has("guess range"), words);
  const blast = blastOf(tags, words);
  const shotText = firstOf(SHOT_NAMES) ?? (typeTags[0] ?? "").replace(/[([][^)\]]*[)\]]?/g, " ");
  const shots = shotsIn(singleSpaced(plainMarks(shotText)));
  const bands = range.shortAndLong ? `Of the two ranges ${rangeText}, the longer is kept.` : undefined;
  return {
    ok: true,
    weapon: {
      name,
      fire: fire.value,
      minRange,
      maxRange,
      ...(directRange !== undefined && { directRange }),
      blast: blast.value,
      power: 0,
      penetration: null,
      shots: shots.value,
    },
    assumed: [bands, fire.assumed, blast.assumed, shots.assumed].filter((note) => note !== undefined),
  };
}
