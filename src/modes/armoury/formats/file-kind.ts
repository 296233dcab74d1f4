import { type Reading, read, refused } from "../../../formats/reading";
import { decodeText } from "../../../formats/text";
import { startsAsXml } from "./army/army-file";
import { isZip } from "./army/unzip";

export type FileKind = "army" | "csv" | "deck" | "backup";

/** As much of a file as `kindOf` needs. */
export const HEAD_BYTES = 1024;

const A_TABLE = "It is a table. Open it in Table mode, where you can keep its weapons and deck.";
const A_RECORD = "It is a practice record. Import it on the Progress page.";

/** Judges a file by its first bytes, since names mislead: a `.rosz` may be plain XML. */
export function kindOf(head: Uint8Array): Reading<FileKind> {
  if (head.length === 0) return refused("It is empty.");
  if (isZip(head) || startsAsXml(head)) return read("army");
  const text = decodeText(head);
  const [, ours] = /"format"\s*:\s*"fall-of-shot\/(deck|backup|table|record)"/.exec(text) ?? [];
  if (ours === "deck" || ours === "backup") return read(ours);
  if (ours) return refused(ours === "table" ? A_TABLE : A_RECORD);
  if (/^\s*(?:\[\s*)?\{\s*["}]/.test(text))
    return refused("It is JSON. Export the list as .rosz or .ros, or save its weapons as CSV.");
  return text.includes("\0\0") || text.startsWith("%PDF")
    ? refused(
        "It is neither CSV nor an army file. Save a spreadsheet as CSV, or copy its rows and paste them here.",
      )
    : read("csv");
}
