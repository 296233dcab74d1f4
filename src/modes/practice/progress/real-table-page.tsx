import { type ReactElement, useMemo, useRef, useState } from "react";
import { mergeRound, type RecordedRound } from "../../../coach/record";
import { Alert } from "../../../kit/messages";
import { withoutRepeats } from "../../../library/record/exported-rounds";
import { changeRound } from "../../../library/record/record-store";
import { presentProgress } from "../play/progress/progress";
import { init, present, type RealTableAction, step } from "../play/progress/real-table";
import { ProgressView } from "../ui/progress/progress-view";
import { RealTableForm } from "../ui/progress/real-table-form";
import { RecordKeeping } from "./record-keeping";
import { useRecord } from "./use-record";

const newSitting = (): string =>
  crypto.getRandomValues(new Uint32Array(2)).reduce((name, part) => name + part.toString(36), "");

const without = (round: RecordedRound, entry: RecordedRound): RecordedRound => ({
  ...round,
  shots: round.shots.filter(({ number }) => number !== entry.shots[0]?.number),
});

export default function RealTablePage(): ReactElement {
  const { rounds, warning, reload } = useRecord("real");
  const [state, setState] = useState(() => init(newSitting()));
  const current = useRef(state);
  // Shots that the store would not take still count until the page is left.
  const [unsaved, setUnsaved] = useState<readonly RecordedRound[]>([]);
  const [trouble, setTrouble] = useState<string | null>(null);

  const keep = async (entry: RecordedRound, adding: boolean): Promise<void> => {
    const saved = await changeRound(entry, (kept) =>
      adding ? mergeRound(kept, entry) : without(kept, entry),
    );
    setUnsaved((list) => (adding && !saved.ok ? [...list, entry] : list.filter((other) => other !== entry)));
    setTrouble(saved.ok ? null : saved.message);
    await reload();
  };
  const act = (action: RealTableAction): void => {
    const before = current.current.entries;
    current.current = step(current.current, action);
    setState(current.current);
    const [added, last] = [current.current.entries[before.length], before.at(-1)];
    if (added) void keep(added, true);
    if (action.type === "takeBack" && last) void keep(last, false);
    if (action.type === "forget") setUnsaved([]);
  };

  const progress = useMemo(
    () => rounds && presentProgress(withoutRepeats([...rounds, ...unsaved]), "real"),
    [rounds, unsaved],
  );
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
      <Alert>{trouble ?? warning}</Alert>
      <RealTableForm
        panel={present(state)}
        act={act}
        onRecord={() => act({ type: "record", at: Date.now() })}
      />
      {progress && progress.shots > 0 && <ProgressView progress={progress} />}
      <p className="hint">
        These shots are never pooled with screen shots. We know of no study showing that screen practice
        carries over to a real table, so this record is the way to check your own. You can also import a sheet
        with the columns “guess” and “distance”.
      </p>
      {rounds && (
        <RecordKeeping
          record="real"
          rounds={rounds}
          sealed={0}
          reload={reload}
          onDeleted={() => act({ type: "forget" })}
        />
      )}
    </div>
  );
}
