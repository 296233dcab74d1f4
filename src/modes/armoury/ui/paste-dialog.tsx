import { type ReactElement, useEffect, useRef, useState } from "react";
import { Dialog } from "../../../kit/dialog";
import { Alert } from "../../../kit/messages";

type Props = {
  /** Why the last rows could not be read. They stay in the field to be put right. */
  readonly problem?: string;
  readonly onRead: (rows: string) => void;
  readonly onClose: () => void;
};

const EXAMPLE = "name, fire, min range, max range, blast\nHill mortar, I, 10, 48, 3";

export function PasteDialog({ problem, onRead, onClose }: Props): ReactElement {
  const [rows, setRows] = useState("");
  const field = useRef<HTMLTextAreaElement>(null);
  useEffect(() => field.current?.focus(), []);
  return (
    <Dialog title="From a spreadsheet" onClose={onClose}>
      <p className="hint">
        The columns are name, fire (D, I or DI), min range, max range, blast, power, penetration and shots.
        Only the first two are needed. With a header row they may come in any order.
      </p>
      <label className="field">
        <span className="hint">Rows</span>
        <textarea
          ref={field}
          rows={8}
          wrap="off"
          spellCheck={false}
          placeholder={EXAMPLE}
          value={rows}
          onChange={(event) => setRows(event.target.value)}
        />
      </label>
      <Alert>{problem}</Alert>
      <button type="button" className="primary" disabled={rows.trim() === ""} onClick={() => onRead(rows)}>
        Preview
      </button>
    </Dialog>
  );
}
