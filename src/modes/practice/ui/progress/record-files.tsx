import { type ReactElement, useState } from "react";
import { counted } from "../../../../formats/words";
import { Dialog } from "../../../../kit/dialog";
import { FileButton, useFileDrop } from "../../../../kit/file-input";
import { Alert, Status } from "../../../../kit/messages";
import { UndoButton } from "../../../../kit/undo-button";

type Props = {
  /** "screen" or "real-table". */
  readonly name: string;
  /** Everything that deleting would take, unmeasured shots too. */
  readonly shots: number;
  readonly outcome: { readonly ok: boolean; readonly text: string } | null;
  /** What can be undone, the latest last. */
  readonly undoable: readonly string[];
  readonly onUndo: () => void;
  readonly onExport: (kind: "json" | "csv") => void;
  readonly onImport: (file: File) => void;
  readonly onDelete: () => void;
};

export function RecordFiles({
  name,
  shots,
  outcome,
  undoable,
  onUndo,
  onExport,
  onImport,
  onDelete,
}: Props): ReactElement {
  const [asking, setAsking] = useState(false);
  useFileDrop("Drop a record to import it", onImport);
  const confirm = (): void => {
    setAsking(false);
    onDelete();
  };
  return (
    <section className="box record-card stack">
      <h2>Your record</h2>
      <p className="hint">
        It is kept only in this browser. An export holds your screen and real-table records. An import adds
        what you lack and can be undone.
      </p>
      <div className="row record-actions">
        <button type="button" onClick={() => onExport("json")}>
          Export JSON
        </button>
        <button type="button" onClick={() => onExport("csv")}>
          Export CSV
        </button>
        <FileButton label="Import record" accept=".json,.csv,.tsv,.txt" onFile={onImport} />
        <button type="button" className="record-delete" onClick={() => setAsking(true)}>
          Delete record
        </button>
      </div>
      <div className="row apart">
        <Status>{outcome?.ok && outcome.text}</Status>
        <UndoButton undoable={undoable} onUndo={onUndo} />
      </div>
      <Alert>{outcome?.ok === false && outcome.text}</Alert>
      {asking && (
        <Dialog title={`Delete your ${name} record?`} onClose={() => setAsking(false)}>
          <p>
            This takes {counted(shots, "shot")} from this browser. Undo brings them back for as long as this
            tab stays open.
          </p>
          <div className="row even">
            <button type="button" onClick={() => setAsking(false)}>
              Keep it
            </button>
            <button type="button" className="record-delete" onClick={confirm}>
              Delete it
            </button>
          </div>
        </Dialog>
      )}
    </section>
  );
}
