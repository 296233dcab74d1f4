import { MEGABYTE, quoted, read, refused, tooLarge } from "../../../../formats/reading";
import { between, type Steps } from "../../../../formats/steps";
import { decodeText } from "../../../../formats/text";
import { listed } from "../../../../formats/words";
import type { WeaponImport } from "../weapon-import";
import { type ArmyRoot, hasArmyRoot, startsAsJson } from "./army-root";
import { looksLikeWeapon } from "./profile";
import { profileRows, unitOfFile, type WeaponProfile } from "./profile-rows";
import { eachWeaponIn, type Profile, textOf } from "./profile-text";
import { profilesInJson } from "./profiles-in-json";
import { profilesInXml } from "./profiles-in-xml";
import { isZip, unzip, type ZipEntry } from "./unzip";

export const MAX_ARMY_BYTES = 50 * MEGABYTE;

/** Rough shares of the time that a file takes. */
const [UNPACKING, PARSING] = [0.2, 0.6];
const HEAD_BYTES = 16_384;
const MOST_LINKS_NAMED = 10;

function whereToLook({ kind, links }: ArmyRoot): string {
  if (kind === "gameSystem")
    return "This game system has no weapons of its own. Import an army's catalogue, a .cat or .catz, instead.";
  if (kind === "roster")
    return "This roster has no weapon profiles. Import its game system (.gst) or catalogue (.cat) instead.";
  const names = [...new Set(links)].filter(Boolean).slice(0, MOST_LINKS_NAMED).map(quoted);
  const others = names.length > 0 ? `, or a catalogue that it links to: ${listed(names)}` : "";
  return `This catalogue has no weapons of its own. Import its game system file, the .gst or .gstz${others}.`;
}

const isWorkbook = ({ name }: ZipEntry): boolean => name === "[Content_Types].xml" || name === "content.xml";

function* readEntries(entries: readonly ZipEntry[]): Steps<WeaponImport> {
  const profiles: WeaponProfile[] = [];
  const collect = (profile: Profile): void => {
    for (const text of eachWeaponIn(profile).map(textOf))
      if (looksLikeWeapon(text, profile.typeName)) profiles.push({ ...text, line: profile.line });
  };
  const notes = new Set<string>();
  const share = PARSING / entries.length;
  for (const [at, { name, bytes }] of entries.entries()) {
    const text = decodeText(bytes);
    const profilesIn = startsAsJson(text.slice(0, HEAD_BYTES)) ? profilesInJson : profilesInXml;
    const root = yield* between(at * share, (at + 1) * share, profilesIn(text, collect));
    if (!root.ok) return entries.length > 1 ? refused(`${quoted(name)} in the zip: ${root.problem}`) : root;
    notes.add(whereToLook(root.value));
  }
  if (profiles.length === 0)
    return read({ rows: [], skipped: [], repeats: 0, notes: [...notes].slice(0, 1) });
  return yield* between(PARSING, 1, profileRows(profiles, unitOfFile(profiles)));
}

/** A BattleScribe or New Recruit roster, catalogue or game system. Its bytes say whether it is XML, JSON or a zip. */
export function* readArmyFile(bytes: Uint8Array): Steps<WeaponImport> {
  if (bytes.length > MAX_ARMY_BYTES) return tooLarge(MAX_ARMY_BYTES);
  if (!isZip(bytes)) return yield* readEntries([{ name: "", bytes }]);

  const entries = yield* between(0, UNPACKING, unzip(bytes, MAX_ARMY_BYTES));
  if (!entries.ok) return entries;
  // A zip may also hold an index, a README, folders, and on a Mac a hidden twin of each file.
  const armies = entries.value.filter((entry) =>
    hasArmyRoot(decodeText(entry.bytes.subarray(0, HEAD_BYTES))),
  );
  if (armies.length > 0) return yield* between(UNPACKING, 1, readEntries(armies));
  return refused(
    entries.value.some(isWorkbook)
      ? "It is a spreadsheet's own file. Save the sheet as CSV, or copy its rows and paste them here."
      : "The zip holds no roster, catalogue or game system.",
  );
}
