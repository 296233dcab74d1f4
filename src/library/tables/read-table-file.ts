import { readJsonFile } from "../../formats/json";
import { MAX_FILE_BYTES, type Reading } from "../../formats/reading";
import type { Table } from "../../table/table";
import { checkTable } from "./table-file";

/** Import this on demand: the first shot needs none of its libraries. */
export function readTableFile(bytes: Uint8Array): Reading<Table> {
  const json = readJsonFile(bytes, MAX_FILE_BYTES);
  return json.ok ? checkTable(json.value) : json;
}
