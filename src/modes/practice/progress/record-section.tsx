import { type ReactElement, useState } from "react";
import { type RecordedRound, type RecordName, shotsIn } from "../../../coach/record";
import { useLengths } from "../../../kit/lengths";
import type { Outcome } from "../../../library/backup/save-backup";
import { newsIn, roundsOfRows, type SheetNews, type SheetRow } from "../../../library/record/own-sheet";
import type { ImportedRecord } from "../../../library/record/record-csv";
import { MAX_RECORD_BYTES, readRecordFile } from "../../../library/record/record-file";
import { readRecord } from "../../../library/record/record-transfer";
import { readFile } from "../../../platform/read-file";
import { RecordFiles } from "../ui/progress/record-files";
import { SheetDialog } from "../ui/progress/sheet-dialog";
import { addToRecord, done, exportRecord, failed, RECORD_NAMES, removeRecord, UNDO } from "./record-actions";

type Props = {
  readonly record: RecordName;
  readonly rounds: readonly RecordedRound[];
  readonly reload: () => Promise<void>;
  readonly onDeleted?: () => void;
};

/** A player's own sheet, waiting for their word. */
type Sheet = {
  readonly fileName: string;
  readonly file: ImportedRecord;
  readonly news: SheetNews;
};

/** Export, import, delete and undo. */
export function RecordSection({ record, rounds, reload, onDeleted }: Props): ReactElement {
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  const [sheet, setSheet] = useState<Sheet>();
  const lengths = useLengths();
  const steps = UNDO[record].use();
  const change = async (doing: string, work: () => Promise<Outcome | null>): Promise<void> => {
    setSheet(undefined);
    setOutcome(done(doing));
    const result = await work();
    if (result?.ok) await reload();
    setOutcome(result);
  };
  const add = async (
    file: ImportedRecord,
    rows: readonly SheetRow[],
    outgoing: readonly RecordedRound[],
  ): Promise<Outcome> => {
    const more = rows.length > 0 ? roundsOfRows(rows, (await readRecord("real")).rounds) : [];
    const offered = shotsIn(file.rounds) + (file.rows?.length ?? 0);
    return addToRecord(record, { ...file, rounds: [...file.rounds, ...more] }, offered, outgoing);
  };
  const open = async (chosen: File): Promise<Outcome | null> => {
    const file = await readFile(chosen, MAX_RECORD_BYTES, (bytes) =>
      readRecordFile(bytes, Date.now(), lengths),
    );
    if (!file.ok) return failed(file.problem);
    const news = file.value.rows && newsIn(file.value.rows, (await readRecord("real")).rounds);
    if (!news || news.fresh.length + news.dropped.length === 0) return add(file.value, [], []);
    setSheet({ fileName: chosen.name, file: file.value, news });
    return null;
  };
  const remove = async (): Promise<Outcome> => {
    const result = await removeRecord(record);
    if (result.ok) onDeleted?.();
    return result;
  };
  return (
    <>
      <RecordFiles
        name={RECORD_NAMES[record]}
        shots={shotsIn(rounds)}
        outcome={outcome}
        undoable={steps.map(({ text }) => text)}
        onExport={(kind) => void exportRecord(kind).then(setOutcome)}
        onImport={(file) => void change(`Reading ${file.name}…`, () => open(file))}
        onDelete={() => void change("Deleting…", remove)}
        onUndo={() => void change("Undoing…", UNDO[record].undo)}
      />
      {sheet && (
        <SheetDialog
          fileName={sheet.fileName}
          rows={sheet.file.rows ?? []}
          news={sheet.news}
          onAdd={(rows, outgoing) => void change("Adding…", () => add(sheet.file, rows, outgoing))}
          onClose={() => setSheet(undefined)}
        />
      )}
    </>
  );
}
