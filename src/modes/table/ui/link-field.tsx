import { type ReactElement, useEffect, useId, useRef } from "react";
import { Alert } from "../../../kit/messages";

/** `link` is null for a table too large for one. */
export type Shared = { readonly link: string | null; readonly copied: boolean };

/** Many chat and mail programs cut a link at about this length. */
const SAFE_LENGTH = 4000;

export function LinkField({
  link,
  copied,
  onSaveFile,
}: Shared & { readonly onSaveFile: () => void }): ReactElement {
  const id = useId();
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (link) field.current?.focus();
  }, [link]);
  if (link === null) {
    return (
      <>
        <Alert>This table is over the 2 MB limit of a link. Send it as a file.</Alert>
        <button type="button" onClick={onSaveFile}>
          Save the file
        </button>
      </>
    );
  }
  return (
    <div className="field">
      <label htmlFor={id}>Link</label>
      <input
        id={id}
        ref={field}
        type="text"
        readOnly
        value={link}
        onFocus={(event) => event.target.select()}
      />
      <p className="hint" aria-live="polite">
        {copied ? "Copied. " : "Copy it and send it. "}It carries the whole table, and no server sees it.
        {link.length > SAFE_LENGTH && " It is long, and some programs may cut it. A file is safer."}
      </p>
    </div>
  );
}
