import { quoted, type Reading, read, refused } from "../../formats/reading";
import { readAll, transact } from "../../platform/database";
import { freshId } from "../../platform/device";
import {
  type AnyKind,
  type AnyValue,
  DAMAGED_KEY,
  type Document,
  documentOf,
  fingerprint,
  storedForm,
} from "../../platform/document";
import { idIn, listDocuments } from "../../platform/document-list";
import { sameData } from "../../table/changes";
import type { RoundChange } from "../record/record-database";
import { mergeIntoRecord, readBothRecords } from "../record/record-transfer";
import type { Backup, Entry } from "./backup-file";

const sectionOf = ({ store }: AnyKind): Entry["section"] => store ?? "documents";

const kindOf = (kinds: readonly AnyKind[], section: Entry["section"], key: string): AnyKind | undefined =>
  kinds.find((kind) => sectionOf(kind) === section && idIn(kind, key) !== undefined);

async function entriesOf(kind: AnyKind): Promise<Entry[]> {
  const { entries, covered } = await listDocuments(kind);
  return [...entries, ...covered].flatMap(([id, value]): Entry[] => {
    const [section, key] = [sectionOf(kind), kind.key + id];
    const reading = kind.format.read(value);
    if (!reading.ok) return [{ section: "unreadable", key: `${section}/${key}`, value }];
    return kind.holdsWork?.(reading.value) === false ? [] : [{ section, key, value }];
  });
}

/** With `trouble`, the store could not be read, and it holds only the work that is waiting to be saved. */
export async function gatherBackup(
  kinds: readonly AnyKind[],
): Promise<Backup & { readonly trouble: string | null }> {
  const [record, all, ...lists] = await Promise.all([
    readBothRecords(),
    readAll("documents", DAMAGED_KEY),
    ...kinds.filter(({ inBackup }) => inBackup).map(entriesOf),
  ]);
  const aside = (all.ok ? all.value : []).map(
    ([key, value]): Entry => ({ section: "unreadable", key, value }),
  );
  return { entries: [...lists.flat(), ...aside], record, trouble: all.ok ? record.trouble : all.message };
}

/** A document of the backup, and the one that it belongs in here. */
export type Arrival = { readonly kind: AnyKind; readonly id: string; readonly value: object };

/** The whole backup, checked, so that a restore never starts on one that it cannot finish. */
export type CheckedBackup = Pick<Backup, "record"> & {
  readonly arrivals: readonly Arrival[];
  readonly unreadable: readonly Entry[];
};

export function checkBackup({ entries, record }: Backup, kinds: readonly AnyKind[]): Reading<CheckedBackup> {
  const [arrivals, unreadable]: [Arrival[], Entry[]] = [[], []];
  for (const entry of entries) {
    const kind = kindOf(kinds, entry.section, entry.key);
    const reading = kind?.format.read(entry.value);
    if (!kind || !reading) unreadable.push(entry);
    else if (!reading.ok) return refused(`In its ${kind.title} (${quoted(entry.key)}): ${reading.problem}`);
    else if (kind.inBackup)
      arrivals.push({ kind, id: entry.key.slice(kind.key.length), value: reading.value });
  }
  return read({ record, arrivals, unreadable });
}

export type Replaced = {
  readonly kind: AnyKind;
  readonly document: Document<AnyValue>;
  readonly before: AnyValue;
  readonly after: AnyValue;
};

export type Restored = {
  readonly rounds: readonly RoundChange[];
  readonly documents: readonly Replaced[];
  /** The backup's documents of which this browser has, and keeps, a different one. */
  readonly passedOver: readonly Arrival[];
  /** Why some of it is not saved yet. */
  readonly trouble: string | null;
};

const printOf = (kind: AnyKind, value: AnyValue): number => fingerprint(storedForm(kind, value));

/** Of a kind that is never merged, such as tables, one that is not here yet is added, under a new id if need be. */
async function placed(
  kind: AnyKind,
  arrivals: readonly Arrival[],
): Promise<(Arrival & { isNew: boolean })[]> {
  const held = new Map(
    (await listDocuments(kind)).entries.map(([id, value]) => [id, kind.format.read(value)]),
  );
  const isFree = (one?: Reading<object>): boolean => !one?.ok || sameData(one.value, kind.empty());
  if (!kind.holdsAllOf) return arrivals.map((one) => ({ ...one, isNew: isFree(held.get(one.id)) }));
  return arrivals
    .filter(({ value }) => ![...held.values()].some((one) => one.ok && kind.holdsAllOf?.(one.value, value)))
    .map((one) => ({ ...one, id: held.has(one.id) ? freshId() : one.id, isNew: true }));
}

const setAside = (entries: readonly Entry[]): Promise<unknown> =>
  transact(["documents"], "readwrite", (transaction) =>
    Promise.all(
      entries.map(async ({ key, value }) => {
        const aside = key.startsWith(DAMAGED_KEY) ? key : `${DAMAGED_KEY}${key}/${fingerprint(value)}`;
        return transaction.objectStore("documents").put(value, aside);
      }),
    ),
  );

/** Adds what this browser lacks, and removes nothing. If the record refuses its part, nothing is changed. */
export async function restore({ record, arrivals, unreadable }: CheckedBackup): Promise<Reading<Restored>> {
  const rounds = await mergeIntoRecord(record);
  if (!rounds.ok) return refused(rounds.message);
  await setAside(unreadable);
  const [documents, passedOver]: [Replaced[], Arrival[]] = [[], []];
  let trouble: string | null = null;
  for (const kind of new Set(arrivals.map((one) => one.kind))) {
    const merged = (held: AnyValue, arriving: AnyValue): AnyValue => kind.merge?.(held, arriving) ?? held;
    const differ = (one: AnyValue, other: AnyValue): boolean => printOf(kind, one) !== printOf(kind, other);
    for (const arrival of await placed(
      kind,
      arrivals.filter((one) => one.kind === kind),
    )) {
      const { id, value, isNew } = arrival;
      const document = documentOf(kind, id);
      const before = (await document.settled()).value;
      if (differ(before, isNew ? value : merged(before, value))) {
        const saving = document.change((held) => (isNew ? value : merged(held, value)));
        // Noted before the wait, or a change that the player makes meanwhile would count as the restore's.
        documents.push({ kind, document, before, after: document.get() });
        const state = await saving;
        if (!document.isSaved()) trouble = state.trouble;
      } else if (differ(before, value) && !differ(value, merged(value, before))) passedOver.push(arrival);
    }
  }
  return read({ rounds: rounds.value, documents, passedOver, trouble });
}
