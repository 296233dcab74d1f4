import { readJson } from "../../formats/json";
import { MAX_FILE_BYTES, type Reading, tooLarge } from "../../formats/reading";
import { decodeText } from "../../formats/text";
import type { Table } from "../../table/table";
import { checkTable } from "./table-file";

/** Import this on demand: the first shot needs none of its libraries. */
export function readTableFile(bytes: Uint8Array): Reading<Table> {
  if (bytes.length > MAX_FILE_BYTES) return tooLarge(MAX_FILE_BYTES);
  const json = readJson(decodeText(bytes));
  return json.ok ? checkTable(json.value) : json;
}
