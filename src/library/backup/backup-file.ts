import * as z from "zod/mini";
import type { RecordedRound } from "../../coach/record";
import { checked, checkedHeader } from "../../formats/checked";
import { readJson } from "../../formats/json";
import { MEGABYTE, quoted, type Reading, read, refused, tooLarge } from "../../formats/reading";
import { decodeText } from "../../formats/text";
import { checkContest } from "../../modes/club/formats/contest-record";
import { checkSettings as checkPracticeSettings } from "../../modes/practice/formats/settings";
import { checkSettings as checkShotSettings } from "../../systems/cards/settings-document";
import { type Armoury, checkArmoury } from "../arms/armoury-document";
import { checkRecordFile } from "../record/record-json";
import { checkSavedTable, savedTableLabel } from "../tables/saved-table";

const FORMAT = "fall-of-shot/backup";
const VERSION = 1;

/** Two full records come to about 70 MB. */
export const MAX_BACKUP_BYTES = 200 * MEGABYTE;

/** A key of one of the browser's stores, and what is kept under it. */
export type Entry = readonly [key: string, value: unknown];

/** Each part is in its own format, with its own version. */
export type StoredParts = {
  readonly armoury: unknown;
  readonly record: unknown;
  readonly tables: readonly Entry[];
  /** Settings and a contest. */
  readonly documents: readonly Entry[];
};

export type Backup = Pick<StoredParts, "tables" | "documents"> & {
  readonly armoury: Armoury;
  readonly rounds: readonly RecordedRound[];
};

const entries = z.array(
  z.object({ key: z.string().check(z.minLength(1), z.maxLength(500)), value: z.unknown() }),
);
const outline = z.object({ tables: entries, documents: entries });

/** By key. A document that is not listed is carried as it is, and its page checks it when it reads it. */
const DOCUMENT_CHECKS = new Map<string, (value: unknown) => Reading<unknown>>([
  ["contest", checkContest],
  ["shot-settings", checkShotSettings],
  ["practice/settings", checkPracticeSettings],
]);

const checkDocument = ([key, value]: Entry): Reading<unknown> =>
  DOCUMENT_CHECKS.get(key)?.(value) ?? read(value);

const keyed = ([key, value]: Entry): object => ({ key, value });

/**
 * What this version cannot read goes under `unreadable`: the file still has it, and it cannot stop the rest
 * from being restored.
 */
export function writeBackup(parts: StoredParts): { readonly text: string; readonly unreadable: number } {
  const damaged = [
    ...parts.tables.filter(([, value]) => !checkSavedTable(value).ok),
    ...parts.documents.filter((entry) => !checkDocument(entry).ok),
  ];
  const sound = (list: readonly Entry[]): object[] =>
    list.filter((entry) => !damaged.includes(entry)).map(keyed);
  const armourySound = checkArmoury(parts.armoury).ok;
  const unreadable = [...damaged, ...(armourySound ? [] : [["armoury", parts.armoury] as const])];
  const text = JSON.stringify({
    format: FORMAT,
    version: VERSION,
    armoury: armourySound ? parts.armoury : undefined,
    tables: sound(parts.tables),
    documents: sound(parts.documents),
    record: parts.record,
    unreadable: unreadable.length > 0 ? unreadable.map(keyed) : undefined,
  });
  return { text: `${text}\n`, unreadable: unreadable.length };
}

/** Checks the whole file, so that a restore never starts on one that it cannot finish. */
export function readBackup(bytes: Uint8Array): Reading<Backup> {
  if (bytes.length > MAX_BACKUP_BYTES) return tooLarge(MAX_BACKUP_BYTES);
  const json = readJson(decodeText(bytes));
  const header = json.ok ? checkedHeader(json.value, FORMAT, VERSION) : json;
  if (!header.ok) return header;
  const lists = checked(outline, header.value);
  if (!lists.ok) return lists;

  const armoury = checkArmoury(header.value.armoury);
  if (!armoury.ok) return refused(`In its armoury: ${armoury.problem}`);
  const rounds = checkRecordFile(header.value.record);
  if (!rounds.ok) return refused(`In its record: ${rounds.problem}`);
  const { tables, documents } = lists.value;
  for (const [at, { value }] of tables.entries()) {
    const table = checkSavedTable(value);
    if (!table.ok)
      return refused(`In table ${at + 1} (${quoted(savedTableLabel(value).name)}): ${table.problem}`);
  }
  for (const { key, value } of documents) {
    const part = checkDocument([key, value]);
    if (!part.ok) return refused(`In its ${quoted(key)}: ${part.problem}`);
  }
  return read({
    armoury: armoury.value,
    rounds: rounds.value,
    tables: tables.map(({ key, value }) => [key, value]),
    documents: documents.map(({ key, value }) => [key, value]),
  });
}
