import { useCallback, useEffect, useRef, useState } from "react";
import type { RecordedRound, RecordName } from "../../../coach/record";
import { counted } from "../../../formats/words";
import { STORE_OF } from "../../../library/record/record-database";
import { useRecordTrouble } from "../../../library/record/record-edits";
import { type ReadRecord, readRecord } from "../../../library/record/record-transfer";
import { onChangeElsewhere } from "../../../platform/database";

export type LiveRecord = {
  /** Absent until the store has answered. */
  readonly rounds: readonly RecordedRound[] | undefined;
  readonly warning: string | null;
  readonly reload: () => Promise<void>;
};

/** A tab that is being played in changes the record every few seconds, and a long record is slow to read. */
const SETTLE_MS = 1000;

const warningOf = ({ trouble, damaged }: ReadRecord): string | null =>
  trouble ??
  (damaged.length > 0
    ? `The record has ${counted(damaged.length, "damaged round")}, left out of this page and kept in exports.`
    : null);

/** A whole record, kept in step with other tabs. */
export function useRecord(record: RecordName): LiveRecord {
  const [stored, setStored] = useState<ReadRecord>();
  const trouble = useRecordTrouble();
  const latest = useRef(0);
  const reload = useCallback(async (): Promise<void> => {
    const turn = ++latest.current;
    const answer = await readRecord(record);
    if (turn === latest.current) setStored(answer);
  }, [record]);

  useEffect(() => {
    let stale = false;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const catchUp = (): void => {
      if (!stale || document.hidden) return;
      stale = false;
      void reload();
    };
    const stop = onChangeElsewhere(STORE_OF[record], () => {
      stale = true;
      clearTimeout(timer);
      timer = setTimeout(catchUp, SETTLE_MS);
    });
    document.addEventListener("visibilitychange", catchUp);
    void reload();
    return () => {
      stop();
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", catchUp);
    };
  }, [record, reload]);

  return { rounds: stored?.rounds, warning: trouble ?? (stored ? warningOf(stored) : null), reload };
}
