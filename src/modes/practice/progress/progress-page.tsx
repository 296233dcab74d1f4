import { type ReactElement, useEffect, useMemo } from "react";
import { useLengths } from "../../../kit/lengths";
import { Alert } from "../../../kit/messages";
import { PrimaryButton } from "../../../kit/primary-button";
import { endAbandonedRounds } from "../open-round";
import { presentProgress } from "../play/progress/progress";
import { EmptyRecord } from "../ui/progress/empty-record";
import { ProgressView } from "../ui/progress/progress-view";
import { RecordSection } from "./record-section";
import { StorageNotice } from "./storage-notice";
import { useRecord } from "./use-record";

export default function ProgressPage(): ReactElement {
  const { rounds, warning, reload } = useRecord("screen");
  const lengths = useLengths();
  const progress = useMemo(() => rounds && presentProgress(rounds, "screen", lengths), [rounds, lengths]);
  useEffect(() => {
    if (rounds) endAbandonedRounds(rounds).then((count) => (count > 0 ? reload() : undefined));
  }, [rounds, reload]);
  return (
    <div className="page stack">
      <div className="row record-head">
        <div>
          <h1>Progress</h1>
          <p>{progress?.size ?? "Reading your record…"}</p>
        </div>
        <a className="button" href="#/real-table">
          Real table
        </a>
        <PrimaryButton onClick={() => location.assign("#/practice")}>Practise</PrimaryButton>
      </div>
      <Alert>{warning}</Alert>
      {rounds && <StorageNotice hasShots={rounds.length > 0} />}
      {rounds && progress && (
        <>
          {progress.shots > 0 ? (
            <ProgressView
              progress={progress}
              onDrill={(cause) => location.assign(`#/practice/weak-spot/${cause}`)}
            />
          ) : (
            <EmptyRecord notes={progress.notes} />
          )}
          <RecordSection record="screen" rounds={rounds} reload={reload} />
        </>
      )}
    </div>
  );
}
