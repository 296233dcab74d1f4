import { type RecordedRound, type RecordedShot, type RecordName, shotsIn } from "../../../coach/record";
import { counted } from "../../../formats/words";
import type { Outcome } from "../../../library/backup/save-backup";
import type { WholeRecord } from "../../../library/record/exported-rounds";
import { writeRecordCsv } from "../../../library/record/record-csv";
import { growthOf, type RoundChange } from "../../../library/record/record-database";
import { writeRecordJson } from "../../../library/record/record-json";
import {
  deleteRecord,
  mergeIntoRecord,
  readBothRecords,
  readRecord,
  removeShots,
  replaceShot,
  undoChanges,
} from "../../../library/record/record-transfer";
import { undoSteps } from "../../../library/undo-steps";
import { downloadCsv, downloadJson, today } from "../../../platform/download";
import { messageOf } from "../../../platform/stored";
import type { Lengths } from "../../../table/lengths";
import { dropRoundsInProgress } from "../open-round";

export const RECORD_NAMES: Readonly<Record<RecordName, string>> = { screen: "screen", real: "real-table" };

/** Each page undoes what was done on it. */
export const UNDO = { screen: undoSteps(), real: undoSteps() };

export const done = (text: string): Outcome => ({ ok: true, text });
export const failed = (text: string): Outcome => ({ ok: false, text });

export async function exportRecord(kind: "json" | "csv"): Promise<Outcome> {
  const whole = await readBothRecords();
  const { rounds, damaged, trouble } = whole;
  if (rounds.length + damaged.length === 0)
    return trouble ? failed(trouble) : done("There is nothing to export yet.");
  const name = `fall-of-shot-record-${today()}.${kind}`;
  if (kind === "json") downloadJson(name, writeRecordJson(whole));
  else downloadCsv(name, writeRecordCsv(whole));
  const more = damaged.length > 0 ? ` and ${counted(damaged.length, "damaged round")}` : "";
  const text = `Exported ${counted(shotsIn(rounds), "shot")}${more} as ${name}.`;
  return trouble
    ? failed(`${text} Those are only the ones that are waiting to be saved. ${trouble}`)
    : done(text);
}

function mergedWording(changes: readonly RoundChange[], offered: number): string {
  const [screen, real] = [growthOf(changes, "screen"), growthOf(changes, "real")];
  const known = offered - screen - real;
  const parts = [
    screen > 0 && `${counted(screen, "shot")} to your screen record`,
    real > 0 && `${counted(real, "shot")} to your real-table record`,
  ].filter(Boolean);
  if (offered === 0) return "The file holds no shots.";
  const news = parts.length > 0 ? `Added ${parts.join(" and ")}.` : "Nothing new.";
  return known > 0 ? `${news} You already had ${known.toLocaleString("en")}.` : news;
}

/** `offered` counts the file's shots, those that are left out of `arriving` as known too. */
export async function addToRecord(
  page: RecordName,
  arriving: WholeRecord,
  offered: number,
  outgoing: readonly RecordedRound[],
): Promise<Outcome> {
  const merged = await mergeIntoRecord(arriving);
  if (!merged.ok) return failed(`Nothing was imported. ${merged.message}`);
  const removed = await removeShots(outgoing);
  const changes = [...merged.value, ...(removed.ok ? removed.value : [])];
  const less = removed.ok && outgoing.length > 0 ? ` Removed ${counted(shotsIn(outgoing), "shot")}.` : "";
  const text = mergedWording(merged.value, offered) + less;
  if (changes.length > 0) UNDO[page].add({ text, undo: () => undoChanges(changes).then(messageOf) });
  return removed.ok ? done(text) : failed(`${text} None was removed. ${removed.message}`);
}

export async function removeRecord(record: RecordName): Promise<Outcome> {
  const whole = await readRecord(record);
  const problem = whole.trouble ?? messageOf(await deleteRecord(record));
  if (problem) return failed(problem);
  const bringBack = record === "screen" ? await dropRoundsInProgress() : undefined;
  const text = `Deleted your ${RECORD_NAMES[record]} record.`;
  UNDO[record].add({ text, undo: async () => messageOf(await mergeIntoRecord(whole)) ?? bringBack?.() });
  return done(text);
}

/** Puts a real-table shot right, or with no `after` removes it. */
export async function correctShot(
  round: RecordedRound,
  before: RecordedShot,
  after: RecordedShot | null,
  lengths: Lengths,
): Promise<Outcome> {
  const pair = ({ guess, distance }: RecordedShot): string =>
    `${lengths.distance(guess)} for ${lengths.distance(distance)}`;
  const problem = await replaceShot(round, before, after);
  if (problem) return failed(`Nothing was changed. ${problem}`);
  const text = after
    ? `Corrected ${pair(before)} to ${pair(after)}.`
    : `Removed your guess of ${pair(before)}.`;
  UNDO.real.add({ text, undo: () => replaceShot(round, after, before) });
  return done(text);
}
