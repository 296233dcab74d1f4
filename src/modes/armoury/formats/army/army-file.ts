import { MEGABYTE, quoted, read, refused, tooLarge } from "../../../../formats/reading";
import { between, type Steps } from "../../../../formats/steps";
import { decodeText } from "../../../../formats/text";
import { INCHES } from "../../../../table/lengths";
import { checkWeapon, fieldsOf } from "../weapon-fields";
import type { ImportRow, SkippedRow, WeaponImport } from "../weapon-import";
import { isWeaponProfile, type Profile, readProfile, type SkipReason } from "./profile";
import { type ArmyRoot, profilesInXml } from "./profiles-in-xml";
import { isZip, unzip, type ZipEntry } from "./unzip";

export const MAX_ARMY_BYTES = 50 * MEGABYTE;

/** Unpacking's rough share of the time that a zipped file takes. */
const UNPACKING = 0.2;

const SKIPPED_AS: Readonly<Record<SkipReason, string>> = {
  spell: "spell",
  flameTemplate: "flame template",
  melee: "melee or no range",
  rangeNotUnderstood: "range not understood",
};

const NO_PROFILES: Readonly<Record<ArmyRoot, string>> = {
  catalogue:
    "This catalogue has no weapons of its own: it only links to them. Import its game system file, the .gst or .gstz, instead.",
  gameSystem:
    "This game system has no weapons of its own. Import an army's catalogue, a .cat or .catz, instead.",
  roster: "This roster has no weapon profiles. Import its game system (.gst) or catalogue (.cat) instead.",
};

const OUR_SCALE =
  "Army files give no power or penetration on our scale, so each weapon starts with power 0 and none.";

export const startsAsXml = (bytes: Uint8Array): boolean =>
  decodeText(bytes.subarray(0, 1024)).trimStart().startsWith("<");

const isWorkbook = ({ name }: ZipEntry): boolean => name === "[Content_Types].xml" || name === "content.xml";

function* readEntries(entries: readonly ZipEntry[]): Steps<WeaponImport> {
  const rows = new Map<string, ImportRow>();
  const skipped = new Map<string, SkippedRow>();
  let profiles = 0;
  const collect = (profile: Profile, line: number): void => {
    if (!isWeaponProfile(profile)) return;
    profiles += 1;
    const reading = readProfile(profile);
    if (reading.ok) {
      const fields = fieldsOf(reading.weapon);
      const key = JSON.stringify(fields);
      if (!rows.has(key))
        rows.set(key, { line, fields, checked: checkWeapon(fields, INCHES), assumed: reading.assumed });
    } else {
      const key = `${reading.reason} ${reading.name}`;
      const text = reading.reason === "rangeNotUnderstood" ? `: ${quoted(reading.rangeText)}` : "";
      if (!skipped.has(key))
        skipped.set(key, { line, name: reading.name, reason: SKIPPED_AS[reading.reason] + text });
    }
  };

  let root: ArmyRoot = "roster";
  for (const [at, { name, bytes }] of entries.entries()) {
    const xml = profilesInXml(decodeText(bytes), collect);
    const result = yield* between(at / entries.length, (at + 1) / entries.length, xml);
    if (!result.ok)
      return entries.length > 1 ? refused(`${quoted(name)} in the zip: ${result.problem}`) : result;
    root = result.value;
  }
  return read({
    rows: [...rows.values()],
    skipped: [...skipped.values()],
    repeats: profiles - rows.size - skipped.size,
    notes: profiles === 0 ? [NO_PROFILES[root]] : rows.size > 0 ? [OUR_SCALE] : [],
  });
}

/** A BattleScribe or New Recruit roster, catalogue or game system. Its bytes say whether it is zipped. */
export function* readArmyFile(bytes: Uint8Array): Steps<WeaponImport> {
  if (bytes.length > MAX_ARMY_BYTES) return tooLarge(MAX_ARMY_BYTES);
  if (!isZip(bytes)) return yield* readEntries([{ name: "", bytes }]);

  const entries = yield* between(0, UNPACKING, unzip(bytes, MAX_ARMY_BYTES));
  if (!entries.ok) return entries;
  if (entries.value.some(isWorkbook))
    return refused(
      "It is a spreadsheet's own file. Save the sheet as CSV, or copy its rows and paste them here.",
    );
  // A zip made by hand also holds folders, and on a Mac a hidden twin of each file.
  const xml = entries.value.filter((entry) => startsAsXml(entry.bytes));
  if (xml.length === 0) return refused("The zip holds no roster, catalogue or game system.");
  return yield* between(UNPACKING, 1, readEntries(xml));
}
