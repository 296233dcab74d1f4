import type { FireType } from "../../../activity/order";
import { quoted } from "../../../formats/reading";
import { CARD_LIMITS } from "../../../systems/cards/rules/facts";
import { MAX_POWER, MAX_SHOTS, type Weapon } from "../../../systems/cards/rules/weapons";
import type { Lengths } from "../../../table/lengths";
import { numberText, restated, type Typed, typedLength, typedName, typedWhole } from "./typed-values";

/** In the order of a CSV's columns. */
export const FIELD_LABELS = {
  name: "Name",
  fire: "Fire",
  minRange: "Min range",
  maxRange: "Max range",
  blast: "Blast",
  power: "Power",
  penetration: "Penetration",
  shots: "Shots",
  directRange: "Direct range",
} as const;
export type WeaponField = keyof typeof FIELD_LABELS;
export const WEAPON_FIELDS = Object.keys(FIELD_LABELS) as readonly WeaponField[];

/** A weapon as text: what a form or a spreadsheet's row holds. */
export type WeaponFields = Readonly<Record<WeaponField, string>>;
export type FieldNotes = Readonly<Partial<Record<WeaponField, string>>>;

export type CheckedWeapon =
  { readonly ok: true; readonly weapon: Weapon } | { readonly ok: false; readonly problems: FieldNotes };

export const NEEDS_A_BLAST = "Indirect fire places a template. Give its diameter.";

const UNLIMITED = /^(?:unlimited|∞|any|infinite|no limit)$/i;

const eachField = (text: (field: WeaponField) => string): WeaponFields =>
  Object.fromEntries(WEAPON_FIELDS.map((field) => [field, text(field)])) as WeaponFields;

export const NO_FIELDS = eachField(() => "");

/** In inches, as a file has them. */
export const fieldsOf = (weapon: Weapon): WeaponFields =>
  eachField((field) => (field === "name" || field === "fire" ? weapon[field] : numberText(weapon[field])));

export const LENGTH_FIELDS = ["minRange", "maxRange", "blast", "directRange"] as const;

export const restatedFields = (
  fields: WeaponFields,
  from: Lengths | undefined,
  to: Lengths,
): WeaponFields => ({
  ...fields,
  ...Object.fromEntries(LENGTH_FIELDS.map((field) => [field, restated(fields[field], from, to)])),
});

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

function typedReach(typed: string, lengths: Lengths): Typed<number | null> {
  if (UNLIMITED.test(typed.trim())) return { value: null };
  const reach = typedLength(typed, CARD_LIMITS.rangeInches, lengths);
  return reach.value === 0
    ? { value: null, problem: "A range of 0 reaches nothing. Give more, or leave it empty." }
    : reach;
}

/** Only an empty field means no limit: a rule book prints a dash for a bayonet. */
function typedMaximum(typed: string, lengths: Lengths): Typed<number | null> {
  const text = typed.trim();
  const reach = typedReach(text, lengths);
  return reach.value !== null || reach.problem || text === "" || UNLIMITED.test(text)
    ? reach
    : {
        value: null,
        problem: `${quoted(text)} could mean no range or no limit. Give a length, or “unlimited”.`,
      };
}

/** The one check for a weapon that is typed, pasted or imported. It reports every field at fault. */
export function checkWeapon(fields: WeaponFields, lengths: Lengths): CheckedWeapon {
  const read = {
    name: typedName(fields.name),
    fire: typedFire(fields.fire),
    minRange: typedLength(fields.minRange, CARD_LIMITS.rangeInches, lengths),
    maxRange: typedMaximum(fields.maxRange, lengths),
    blast: typedLength(fields.blast, CARD_LIMITS.blastInches, lengths),
    power: typedWhole(fields.power, 0, MAX_POWER),
    penetration: typedWhole(fields.penetration, 0, CARD_LIMITS.penetration),
    shots: typedWhole(fields.shots, 1, MAX_SHOTS),
    directRange: typedReach(fields.directRange, lengths),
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
