import { type Reading, read, refused } from "../../../formats/reading";
import { decodeText } from "../../../formats/text";
import { hasArmyRoot, startsAsJson } from "./army/army-root";
import { isZip } from "./army/unzip";

export type FileKind = "army" | "csv" | "deck" | "backup";

/** As much of a file as `kindOf` needs. */
export const HEAD_BYTES = 1024;

const A_TABLE = "It is a table. Open it in Table mode, where you can keep its weapons and deck.";
const A_RECORD = "It is a practice record. Import it on the Progress page.";

/** Judges a file by its first bytes, since names mislead: a `.rosz` may be plain XML. */
export function kindOf(head: Uint8Array): Reading<FileKind> {
  if (head.length === 0) return refused("It is empty.");
  if (isZip(head)) return read("army");
  const text = decodeText(head);
  // A row's name may start with a bracket too.
  if (hasArmyRoot(text) || /^\s*<(?:\?xml|!--|!DOCTYPE)/i.test(text)) return read("army");
  const [, ours] = /"format"\s*:\s*"fall-of-shot\/(deck|backup|table|record)"/.exec(text.toLowerCase()) ?? [];
  if (ours === "deck" || ours === "backup") return read(ours);
  if (ours) return refused(ours === "table" ? A_TABLE : A_RECORD);
  if (startsAsJson(text)) return read("army");
  return text.includes("\0\0") || text.startsWith("%PDF")
    ? refused(
        "It is neither CSV nor an army file. Save a spreadsheet as CSV, or copy its rows and paste them here.",
      )
    : read("csv");
}
