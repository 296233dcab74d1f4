import { type ReactElement, useMemo, useSyncExternalStore } from "react";
import { useLengths } from "../../../kit/lengths";
import { Alert } from "../../../kit/messages";
import { useMemory } from "../../../kit/use-activity";
import { editRecord } from "../../../library/record/record-edits";
import { freshId } from "../../../platform/device";
import { presentProgress } from "../play/progress/progress";
import { init, inStepWith, present, type RealTableAction, step } from "../play/progress/real-table";
import { ProgressView } from "../ui/progress/progress-view";
import { RealTableForm } from "../ui/progress/real-table-form";
import { RealRounds } from "./real-rounds";
import { RecordSection } from "./record-section";
import { useRecord } from "./use-record";

export default function RealTablePage(): ReactElement {
  const { rounds, warning, reload } = useRecord("real");
  const lengths = useLengths();
  const sitting = useMemory(() => init(freshId()));
  const state = useSyncExternalStore(sitting.subscribe, sitting.get);
  const act = (action: RealTableAction): void => {
    const before = sitting.get().entries;
    sitting.change((now) => step(inStepWith(now, rounds ?? []), action));
    const [added, last] = [sitting.get().entries[before.length], before.at(-1)];
    if (added) editRecord(added, { add: added.shots[0] }).then(reload);
    if (action.type === "takeBack" && last) editRecord(last, { remove: last.shots[0]?.number }).then(reload);
  };
  const progress = useMemo(() => rounds && presentProgress(rounds, "real", lengths), [rounds, lengths]);
  return (
    <div className="page stack">
      <div className="row record-head">
        <div>
          <h1>Real table</h1>
          <p>{progress?.size ?? "Reading your record…"}</p>
        </div>
        <a className="button" href="#/practice">
          Back to Practice
        </a>
        <a className="button" href="#/progress">
          Progress
        </a>
      </div>
      <Alert>{warning}</Alert>
      <RealTableForm
        panel={present(inStepWith(state, rounds ?? []), lengths)}
        act={act}
        onRecord={() => act({ type: "record", at: Date.now(), lengths })}
      />
      {progress && progress.shots > 0 && <ProgressView progress={progress} />}
      {rounds && <RealRounds rounds={rounds} reload={reload} />}
      <p className="hint">
        These shots are never pooled with screen shots. We know of no study showing that screen practice
        carries over to a real table, so this record is the way to check your own. You can also import a sheet
        with the columns “guess” and “distance”.
      </p>
      {rounds && (
        <RecordSection
          record="real"
          rounds={rounds}
          reload={reload}
          onDeleted={() => act({ type: "forget", sitting: freshId() })}
        />
      )}
    </div>
  );
}
