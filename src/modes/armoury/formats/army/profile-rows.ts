import { read } from "../../../../formats/reading";
import type { Steps } from "../../../../formats/steps";
import { CENTIMETRES, INCHES, type Lengths } from "../../../../table/lengths";
import { checkWeapon, fieldsOf } from "../weapon-fields";
import type { ImportRow, SkippedRow, WeaponImport } from "../weapon-import";
import { readProfile } from "./profile";
import { rangeCells } from "./profile-range";
import type { ProfileText } from "./profile-text";
import { unitNamedIn } from "./range-forms";

export type WeaponProfile = ProfileText & { readonly line?: number };

const STEP_PROFILES = 100;

const NO_UNIT = "Its range is in the unit above, though the others in this file name both. Check it.";
const OUR_SCALE =
  "Army files give no power or penetration on our scale, so each weapon starts with power 0 and none.";

function commonestUnit(texts: readonly string[]): Lengths | undefined {
  const units = texts.flatMap((text) => unitNamedIn(text) ?? []);
  if (units.length === 0) return undefined;
  return units.filter((unit) => unit === CENTIMETRES).length > units.length / 2 ? CENTIMETRES : INCHES;
}

/** The unit of a file's bare figures is that of its other ranges or, where none has one, of its weapons' rules. */
export const unitOfFile = (profiles: readonly ProfileText[]): Lengths =>
  commonestUnit(profiles.flatMap(rangeCells).map(({ text }) => text)) ??
  commonestUnit(profiles.flatMap(({ tags, prose }) => [...tags, ...prose])) ??
  INCHES;

export function* profileRows(profiles: readonly WeaponProfile[], unit: Lengths): Steps<WeaponImport> {
  const rows = new Map<string, ImportRow>();
  const skipped = new Map<string, SkippedRow>();
  const ranges = profiles.map((profile) => rangeCells(profile)[0]?.text ?? "");
  const givesBothUnits =
    ranges.filter((text) => text.includes('"') && text.includes("cm")).length > ranges.length / 2;
  for (const [id, profile] of profiles.entries()) {
    if (id % STEP_PROFILES === 0) yield id / profiles.length;
    const { line, name } = profile;
    const reading = readProfile(profile, unit);
    if (reading.ok) {
      const key = JSON.stringify(reading.weapon);
      if (rows.has(key)) continue;
      const fields = fieldsOf(reading.weapon);
      const isOdd = givesBothUnits && /^[\d.\s-]+$/.test(ranges[id] ?? "");
      const assumed = isOdd ? [NO_UNIT, ...reading.assumed] : reading.assumed;
      rows.set(key, { id, line, fields, checked: checkWeapon(fields, INCHES), assumed });
    } else {
      const key = `${reading.reason} ${name}`;
      if (!skipped.has(key)) skipped.set(key, { line, name, reason: reading.reason });
    }
  }
  return read({
    rows: [...rows.values()],
    skipped: [...skipped.values()],
    repeats: profiles.length - rows.size - skipped.size,
    notes: rows.size > 0 ? [OUR_SCALE] : [],
    unit: { taken: unit, readIn: (other) => profileRows(profiles, other) },
  });
}
