import type { FireType } from "../../../activity/order";
import { quoted } from "../../../formats/reading";
import { CARD_LIMITS } from "../../../systems/cards/rules/facts";
import { MAX_POWER, MAX_SHOTS, type Weapon } from "../../../systems/cards/rules/weapons";
import { parseLength } from "../../../table/length";
import { TABLE_LIMITS } from "../../../table/table";

/** In the order of a CSV's columns. */
export const WEAPON_FIELDS = [
  "name",
  "fire",
  "minRange",
  "maxRange",
  "blast",
  "power",
  "penetration",
  "shots",
  "directRange",
] as const;
export type WeaponField = (typeof WEAPON_FIELDS)[number];

/** A weapon as text: what a form or a spreadsheet's row holds. */
export type WeaponFields = Readonly<Record<WeaponField, string>>;
export type FieldNotes = Readonly<Partial<Record<WeaponField, string>>>;

export type CheckedWeapon =
  { readonly ok: true; readonly weapon: Weapon } | { readonly ok: false; readonly problems: FieldNotes };

export const FIELD_LABELS: WeaponFields = {
  name: "Name",
  fire: "Fire",
  minRange: "Min range",
  maxRange: "Max range",
  blast: "Blast",
  power: "Power",
  penetration: "Penetration",
  shots: "Shots",
  directRange: "Direct range",
};

export const NEEDS_A_BLAST = "Indirect fire places a template. Give its diameter.";

/** A value, or why the text gives none. */
export type Typed<Value> = { readonly value: Value; readonly problem?: string };

const NOTHING = /^(?:[-–—]*|none|no|n\/?a|nil)$/i;
const UNLIMITED = /^(?:unlimited|∞|any)$/i;

/** Never with an exponent, which a typed length may not have. */
export function numberText(value: number | null | undefined): string {
  if (value === null || value === undefined) return "";
  const text = String(value);
  return text.includes("e")
    ? value.toLocaleString("en", { useGrouping: false, maximumFractionDigits: 20 })
    : text;
}

export const fieldsOf = (weapon: Weapon): WeaponFields => ({
  name: weapon.name,
  fire: weapon.fire,
  minRange: numberText(weapon.minRange),
  maxRange: numberText(weapon.maxRange),
  blast: numberText(weapon.blast),
  power: numberText(weapon.power),
  penetration: numberText(weapon.penetration),
  shots: numberText(weapon.shots),
  directRange: numberText(weapon.directRange),
});

export const sameWeapon = (one: Weapon, other: Weapon): boolean =>
  WEAPON_FIELDS.every((field) => one[field] === other[field]);

/** Gives null for no length, and 0 for zero. */
export function typedInches(typed: string, most: number): Typed<number | null> {
  const text = typed.trim();
  if (NOTHING.test(text)) return { value: null };
  const length = parseLength(text);
  if (length.ok && length.inches <= most) return { value: length.inches };
  const refuse = (why: string): Typed<null> => ({ value: null, problem: `${quoted(text)} ${why}` });
  if (length.ok || length.refusal === "tooLong")
    return refuse(`is over the limit of ${most.toLocaleString("en")}″.`);
  if (length.refusal === "zero") return { value: 0 };
  if (length.refusal === "negative") return refuse("is negative.");
  if (length.refusal === "span") return refuse("is a span. Give one length.");
  if (length.refusal === "comma")
    return refuse("could have a thousands or a decimal comma. Use a point, or none.");
  return refuse("is not a length. Try 24, 2.5 or 61 cm.");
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
  const value = typed.replace(/\s+/g, " ").trim();
  if (value === "") return { value, problem: "Give it a name." };
  return value.length > TABLE_LIMITS.nameLength
    ? { value, problem: `A name may have ${TABLE_LIMITS.nameLength} characters at most.` }
    : { value };
}

export function typedFire(typed: string): Typed<FireType | undefined> {
  const text = typed.normalize("NFKC").trim();
  const letters = text
    .toUpperCase()
    .replace(/\b(?:AND|OR|FIRE|ONLY)\b|[\s/&+,.-]/g, "")
    .replace("INDIRECT", "I")
    .replace("DIRECT", "D");
  if (letters === "D" || letters === "I") return { value: letters };
  if (["DI", "ID", "BOTH", "EITHER"].includes(letters)) return { value: "DI" };
  return { value: undefined, problem: text ? `${quoted(text)} is not D, I or DI.` : "Say D, I or DI." };
}

function typedReach(typed: string): Typed<number | null> {
  if (UNLIMITED.test(typed.trim())) return { value: null };
  const reach = typedInches(typed, CARD_LIMITS.rangeInches);
  return reach.value === 0
    ? { value: null, problem: "A range of 0″ reaches nothing. Give more, or none." }
    : reach;
}

/** The one check for a weapon that is typed, pasted or imported. It reports every field at fault. */
export function checkWeapon(fields: WeaponFields): CheckedWeapon {
  const read = {
    name: typedName(fields.name),
    fire: typedFire(fields.fire),
    minRange: typedInches(fields.minRange, CARD_LIMITS.rangeInches),
    maxRange: typedReach(fields.maxRange),
    blast: typedInches(fields.blast, CARD_LIMITS.blastInches),
    power: typedWhole(fields.power, 0, MAX_POWER),
    penetration: typedWhole(fields.penetration, 0, CARD_LIMITS.penetration),
    shots: typedWhole(fields.shots, 1, MAX_SHOTS),
    directRange: typedReach(fields.directRange),
  };
  const problems: Partial<Record<WeaponField, string>> = {};
  for (const field of WEAPON_FIELDS) if (read[field].problem) problems[field] = read[field].problem;

  const fire = read.fire.value;
  const minRange = read.minRange.value ?? 0;
  const maxRange = read.maxRange.value;
  const directRange = read.directRange.value;
  const blast = read.blast.value || null;
  if (fire && fire !== "D" && blast === null) problems.blast ??= NEEDS_A_BLAST;
  if (maxRange !== null && minRange > maxRange)
    problems.minRange ??= "The minimum is above the maximum range.";
  if (!fire || Object.keys(problems).length > 0) return { ok: false, problems };

  return {
    ok: true,
    weapon: {
      name: read.name.value,
      fire,
      minRange,
      maxRange,
      ...(directRange !== null && { directRange }),
      blast,
      power: read.power.value ?? 0,
      penetration: read.penetration.value,
      shots: read.shots.value ?? 1,
    },
  };
}
