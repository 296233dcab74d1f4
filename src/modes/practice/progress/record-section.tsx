import { type ReactElement, useState } from "react";
import { type RecordedRound, type RecordName, shotsIn } from "../../../coach/record";
import { counted } from "../../../formats/words";
import type { Outcome } from "../../../library/backup/save-backup";
import { writeRecordCsv } from "../../../library/record/record-csv";
import { growthOf, type RoundChange } from "../../../library/record/record-database";
import { MAX_RECORD_BYTES, readRecordFile } from "../../../library/record/record-file";
import { writeRecordJson } from "../../../library/record/record-json";
import { deleteRecord, mergeIntoRecord, readBothRecords } from "../../../library/record/record-transfer";
import { downloadCsv, downloadJson, today } from "../../../platform/download";
import { readFile } from "../../../platform/read-file";
import { RecordFiles } from "../ui/progress/record-files";

const NAMES: Readonly<Record<RecordName, string>> = { screen: "screen", real: "real-table" };

const done = (text: string): Outcome => ({ ok: true, text });
const failed = (text: string): Outcome => ({ ok: false, text });

async function exportRecord(kind: "json" | "csv"): Promise<Outcome> {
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
  return known > 0 ? `${news} You already had ${known.toLocaleString("en")}, and yours are unchanged.` : news;
}

async function importRecord(file: File): Promise<Outcome> {
  const rounds = await readFile(file, MAX_RECORD_BYTES, (bytes) => readRecordFile(bytes, Date.now()));
  if (!rounds.ok) return failed(rounds.problem);
  const merged = await mergeIntoRecord(rounds.value);
  return merged.ok
    ? done(mergedWording(merged.value, shotsIn(rounds.value.rounds)))
    : failed(`${file.name} was not imported. ${merged.message}`);
}

type Props = {
  readonly record: RecordName;
  readonly rounds: readonly RecordedRound[];
  readonly reload: () => Promise<void>;
  readonly onDeleted: () => void | Promise<void>;
};

/** Export, import and delete. */
export function RecordSection({ record, rounds, reload, onDeleted }: Props): ReactElement {
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  const change = async (doing: string, work: () => Promise<Outcome>): Promise<void> => {
    setOutcome(done(doing));
    const result = await work();
    if (result.ok) await reload();
    setOutcome(result);
  };
  const remove = async (): Promise<Outcome> => {
    const deleted = await deleteRecord(record);
    if (!deleted.ok) return failed(deleted.message);
    await onDeleted();
    return done(`Your ${NAMES[record]} record is deleted.`);
  };
  return (
    <RecordFiles
      name={NAMES[record]}
      shots={shotsIn(rounds)}
      outcome={outcome}
      onExport={(kind) => void exportRecord(kind).then(setOutcome)}
      onImport={(file) => void change(`Importing ${file.name}…`, () => importRecord(file))}
      onDelete={() => void change("Deleting…", remove)}
    />
  );
}
