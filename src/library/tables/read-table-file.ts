import { isRecord } from "../../formats/checked";
import { readJsonFile } from "../../formats/json";
import { MAX_FILE_BYTES, type Reading } from "../../formats/reading";
import { withoutControls } from "../../formats/words";
import type { Table } from "../../table/table";
import { checkTable } from "./table-file";

/** The table, a list in it, and a unit or a weapon in that. */
const DEEPEST_NAME = 2;

const cleanName = (name: string): string =>
  name.trim() && withoutControls(name).trim() === "" ? "Unnamed" : withoutControls(name);

function withCleanNames(value: unknown, depth = 0): unknown {
  if (depth > DEEPEST_NAME) return value;
  if (Array.isArray(value)) return value.map((item) => withCleanNames(item, depth + 1));
  if (!isRecord(value)) return value;
  const clean = (key: string, item: unknown): unknown =>
    typeof item === "string" && (key === "name" || key === "weapon")
      ? cleanName(item)
      : withCleanNames(item, depth + 1);
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, clean(key, item)]));
}

/** Import this on demand: the first shot needs none of its libraries. */
export function readTableFile(bytes: Uint8Array): Reading<Table> {
  const json = readJsonFile(bytes, MAX_FILE_BYTES);
  return json.ok ? checkTable(withCleanNames(json.value)) : json;
}
