import { type ReactElement, useState } from "react";
import { counted } from "../../../../formats/words";
import { Dialog } from "../../../../kit/dialog";
import { FileButton, useFileDrop } from "../../../../kit/file-input";
import { Alert, Status } from "../../../../kit/messages";

type Props = {
  /** "screen" or "real-table". */
  readonly name: string;
  /** Everything that deleting would take, unmeasured shots too. */
  readonly shots: number;
  readonly outcome: { readonly ok: boolean; readonly text: string } | null;
  readonly onExport: (kind: "json" | "csv") => void;
  readonly onImport: (file: File) => void;
  readonly onDelete: () => void;
};

export function RecordFiles({ name, shots, outcome, onExport, onImport, onDelete }: Props): ReactElement {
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
        what you lack and changes nothing that you have.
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
      <Status>{outcome?.ok && outcome.text}</Status>
      <Alert>{outcome?.ok === false && outcome.text}</Alert>
      {asking && (
        <Dialog title={`Delete your ${name} record?`} onClose={() => setAsking(false)}>
          <p>
            This takes {counted(shots, "shot")} from this browser, and cannot be undone. Export first if you
            may want them back.
          </p>
          <div className="row even">
            <button type="button" onClick={() => setAsking(false)}>
              Keep it
            </button>
            <button type="button" className="record-delete" onClick={confirm}>
              Delete for good
            </button>
          </div>
        </Dialog>
      )}
    </section>
  );
}
