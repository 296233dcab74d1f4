import { readJson } from "../../formats/json";
import { MEGABYTE, type Reading, refused, tooLarge } from "../../formats/reading";
import { decodeText } from "../../formats/text";
import type { Lengths } from "../../table/lengths";
import { type ImportedRecord, readRecordCsv } from "./record-csv";
import { checkImportedRecord } from "./record-json";

/** Room for a full record, even after an editor has indented it. */
export const MAX_RECORD_BYTES = 100 * MEGABYTE;

/** A line that opens or closes a Markdown code block. */
const FENCE = /^[ \t]*(?:```|~~~).*$/gm;

const looksLikeJson = (text: string): boolean => /^\s*(?:[{[]|\/[/*])/.test(text);

/** JSON that is copied from a forum or a chat may be fenced, with words round it. Its lines keep their numbers. */
function fencedJson(text: string): string | undefined {
  const fences = [...text.matchAll(FENCE)];
  const [first] = fences;
  if (!first) return undefined;
  const start = first.index + first[0].length;
  const inside = text.slice(start, fences.slice(1).at(-1)?.index);
  return looksLikeJson(inside) ? text.slice(0, start).replace(/[^\r\n]+/g, "") + inside : undefined;
}

/** JSON or CSV, judged by what the file holds and not by its name. `now` dates rows that have no time. */
export function readRecordFile(bytes: Uint8Array, now: number, lengths: Lengths): Reading<ImportedRecord> {
  if (bytes.length > MAX_RECORD_BYTES) return tooLarge(MAX_RECORD_BYTES);
  if (bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3)
    return refused("It is a zip file or a workbook. Unpack it, or save the sheet as CSV.");
  const whole = decodeText(bytes);
  const text = fencedJson(whole) ?? whole;
  if (!looksLikeJson(text)) return readRecordCsv(text.replace(FENCE, ""), now, lengths);
  const json = readJson(text);
  return json.ok ? checkImportedRecord(json.value) : json;
}
