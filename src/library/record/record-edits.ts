import * as z from "zod/mini";
import { create } from "zustand";
import {
  DRILLS,
  mergeRound,
  type RecordedRound,
  type RecordName,
  recordOf,
  release,
} from "../../coach/record";
import { formatOf } from "../../formats/format";
import { freshId } from "../../platform/device";
import { type DocumentKind, documentOf } from "../../platform/document";
import { troubled } from "../../platform/stored";
import { changeRounds, emptyRound, type RoundKey } from "./record-database";
import { storedShot } from "./stored-round";

/** Making an edit twice does no more than making it once. */
const editSchema = z.object({
  token: z.string(),
  id: z.string(),
  drill: z.enum(DRILLS),
  add: z.optional(storedShot),
  remove: z.optional(z.int()),
  release: z.optional(z.union([z.int(), z.literal("all")])),
});
type Edit = z.infer<typeof editSchema>;

const without = (edits: readonly Edit[], others: readonly Edit[]): Edit[] =>
  edits.filter(({ token }) => !others.some((other) => other.token === token));

/** An edit waits in a document until the record has it, and so outlives a reload or a full store. */
const WAITING: DocumentKind<{ readonly edits: readonly Edit[] }> = {
  key: "record-edits",
  title: "latest shots",
  format: formatOf("record-edits", 1, z.object({ edits: z.readonly(z.array(editSchema)) })),
  empty: () => ({ edits: [] }),
  merge: (held, arriving) => ({ edits: [...held.edits, ...without(arriving.edits, held.edits)] }),
  inBackup: false,
};

function edited(round: RecordedRound, { add, remove, release: due }: Edit): RecordedRound {
  if (add) return mergeRound(round, { ...emptyRound(round), at: add.at, shots: [add] });
  if (due !== undefined) return release(round, due === "all" ? undefined : due);
  return { ...round, shots: round.shots.filter(({ number }) => number !== remove) };
}

/** Why shots are not reaching the record. */
export const useRecordTrouble = create<string | null>(() => null);

const RETRY_MS = 3000;
let retry: ReturnType<typeof setTimeout> | undefined;
let queue: Promise<unknown> = Promise.resolve();

async function writeWaiting(): Promise<void> {
  const waiting = documentOf(WAITING);
  const { edits } = (await waiting.settled()).value;
  const done: Edit[] = [];
  let trouble: string | null = null;
  for (const edit of edits) {
    const result = await changeRounds([edit], edited);
    if (!result.ok) trouble = (result.trouble === "overflow" ? troubled("limit") : result).message;
    if (!result.ok && result.trouble !== "overflow") break;
    done.push(edit);
  }
  clearTimeout(retry);
  if (done.length < edits.length) retry = setTimeout(writeEdits, RETRY_MS);
  // A record at its limit still takes other edits, so only a shot that is stored shows that the trouble is over.
  const wasAtLimit = useRecordTrouble.getState() === troubled("limit").message;
  if (trouble || !wasAtLimit || edits.some(({ add }) => add)) useRecordTrouble.setState(trouble, true);
  if (done.length > 0) await waiting.change((held) => ({ edits: without(held.edits, done) }));
}

/** Offers the record every edit that is waiting, a closed tab's too. */
export function writeEdits(): Promise<unknown> {
  queue = queue.then(writeWaiting);
  return queue;
}

export function editRecord(
  { id, drill }: RoundKey,
  edit: Pick<Edit, "add" | "remove" | "release">,
): Promise<unknown> {
  const token = freshId();
  documentOf(WAITING).change(({ edits }) => ({ edits: [...edits, { token, id, drill, ...edit }] }));
  return writeEdits();
}

export const dropEdits = (record: RecordName): Promise<unknown> =>
  documentOf(WAITING).change(({ edits }) => ({
    edits: edits.filter(({ drill }) => recordOf(drill) !== record),
  }));

/** A record's rounds as they will be once the store has taken what is waiting, oldest first. */
export function withEdits(rounds: readonly RecordedRound[], record: RecordName): RecordedRound[] {
  const byId = new Map(rounds.map((round) => [round.id, round]));
  for (const edit of documentOf(WAITING).get().edits)
    if (recordOf(edit.drill) === record)
      byId.set(edit.id, edited(byId.get(edit.id) ?? emptyRound(edit), edit));
  return [...byId.values()]
    .filter(({ shots, sealedTotals }) => shots.length > 0 || sealedTotals)
    .sort((one, other) => one.at - other.at);
}
