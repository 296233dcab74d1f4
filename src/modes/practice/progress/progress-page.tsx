import { type ReactElement, useMemo } from "react";
import { Alert } from "../../../kit/messages";
import { PrimaryButton } from "../../../kit/primary-button";
import { dropRoundsInProgress } from "../open-round";
import { presentProgress } from "../play/progress/progress";
import { EmptyRecord } from "../ui/progress/empty-record";
import { ProgressView } from "../ui/progress/progress-view";
import { RecordKeeping } from "./record-keeping";
import { useRecord } from "./use-record";

export default function ProgressPage(): ReactElement {
  const { rounds, warning, reload } = useRecord("screen");
  const progress = useMemo(() => rounds && presentProgress(rounds, "screen"), [rounds]);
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
          <RecordKeeping
            record="screen"
            rounds={rounds}
            sealed={progress.sealed}
            reload={reload}
            onDeleted={dropRoundsInProgress}
          />
        </>
      )}
    </div>
  );
}
