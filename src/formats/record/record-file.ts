import type { RecordedRound } from "../../coach/record";
import { readJson } from "../json";
import { MEGABYTE, type Reading, refused, tooLarge } from "../reading";
import { decodeText } from "../text";
import { readRecordCsv } from "./record-csv";
import { checkRecordFile } from "./record-json";

/** Room for a full record, even after an editor has indented it. */
export const MAX_RECORD_BYTES = 100 * MEGABYTE;

/** JSON or CSV, judged by what the file holds and not by its name. `now` dates rows that have no time. */
export function readRecordFile(bytes: Uint8Array, now: number): Reading<RecordedRound[]> {
  if (bytes.length > MAX_RECORD_BYTES) return tooLarge(MAX_RECORD_BYTES);
  if (bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3)
    return refused("It is a zip file or a workbook. Unpack it, or save the sheet as CSV.");
  const text = decodeText(bytes);
  if (!/^\s*(?:[{[]|\/[/*])/.test(text)) return readRecordCsv(text, now);
  const json = readJson(text);
  return json.ok ? checkRecordFile(json.value) : json;
}
