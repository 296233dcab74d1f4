import { type LinkRefusal, MAX_LINK_BYTES, packLink, unpackLink } from "../../formats/link-packing";
import { MEGABYTE, type Reading, refused } from "../../formats/reading";
import type { Table } from "../../table/table";
import { readTableFile } from "./read-table-file";
import { tableDocument } from "./table-file";

const PROBLEMS: Readonly<Record<LinkRefusal, string>> = {
  truncated:
    "It is truncated: its end was cut off on the way. Ask for the whole link, or for the table's file.",
  damaged:
    "It is damaged: part of it was changed or cut out on the way. Ask for it again, or for the table's file.",
  newer: "It was made by a newer Fall of Shot. Reload to update, then open it again.",
  tooLarge: `It unpacks to more than the limit of ${MAX_LINK_BYTES / MEGABYTE} MB.`,
};

/** The part of a link that carries the table, or null for a table too large for one. */
export const writeTableLink = (table: Table): string | null => packLink(JSON.stringify(tableDocument(table)));

export function readTableLink(payload: string): Reading<Table> {
  const unpacked = unpackLink(payload);
  return unpacked.ok ? readTableFile(unpacked.bytes) : refused(PROBLEMS[unpacked.refusal]);
}
