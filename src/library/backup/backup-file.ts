import * as z from "zod/mini";
import { checked, checkedHeader } from "../../formats/checked";
import { readJsonFile } from "../../formats/json";
import { MEGABYTE, type Reading, read, refused } from "../../formats/reading";
import type { WholeRecord } from "../record/exported-rounds";
import { checkRecordFile, writeRecordJson } from "../record/record-json";

const FORMAT = "fall-of-shot/backup";
const VERSION = 2;

/** Two full records come to about 80 MB. A larger backup is written as several, which restore in any order. */
export const MAX_BACKUP_BYTES = 200 * MEGABYTE;

const SECTIONS = ["tables", "documents", "unreadable"] as const;

/** A stored value in its own format, with its own version. An `unreadable` one cannot stop a restore. */
export type Entry = {
  readonly section: (typeof SECTIONS)[number];
  readonly key: string;
  readonly value: unknown;
};

export type Backup = { readonly entries: readonly Entry[]; readonly record: WholeRecord };

const section = z.array(
  z.object({ key: z.string().check(z.minLength(1), z.maxLength(1000)), value: z.unknown() }),
);
const outline = z.object({ tables: section, documents: section, unreadable: z.optional(section) });

/** One file, unless that would be too large to read. */
export function writeBackup({ entries, record }: Backup, limitBytes = MAX_BACKUP_BYTES): Blob[] {
  const items = [
    ...entries.map(({ section, ...entry }) => ({ section, text: JSON.stringify(entry) })),
    { section: "record", text: writeRecordJson(record) },
  ];
  const filesOf = (part: typeof items): Blob[] => {
    const textsOf = (name: string): string[] =>
      part.filter((item) => item.section === name).flatMap(({ text }, at) => [at > 0 ? ",\n" : "\n", text]);
    const file = new Blob([
      `{"format":"${FORMAT}","version":${VERSION}`,
      ...SECTIONS.flatMap((name) => [`,\n"${name}":[`, ...textsOf(name), "]"]),
      `,\n"record":${textsOf("record").at(-1) ?? writeRecordJson({ rounds: [], damaged: [] })}}\n`,
    ]);
    const half = Math.floor(part.length / 2);
    return file.size <= limitBytes || half === 0
      ? [file]
      : [part.slice(0, half), part.slice(half)].flatMap(filesOf);
  };
  return filesOf(items);
}

export function readBackup(bytes: Uint8Array): Reading<Backup> {
  const json = readJsonFile(bytes, MAX_BACKUP_BYTES);
  const header = json.ok ? checkedHeader(json.value, FORMAT, VERSION) : json;
  if (!header.ok) return header;
  const lists = checked(outline, header.value);
  if (!lists.ok) return lists;
  const record = checkRecordFile(header.value.record);
  if (!record.ok) return refused(`In its record: ${record.problem}`);
  // Version 1 had the armoury apart from the other documents.
  const { armoury } = header.value;
  if (armoury !== undefined) lists.value.documents.unshift({ key: "armoury", value: armoury });
  const entries = SECTIONS.flatMap((name) =>
    (lists.value[name] ?? []).map((entry) => ({ section: name, ...entry })),
  );
  return read({ entries, record: record.value });
}
