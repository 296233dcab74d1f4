import { type ReactElement, useEffect, useId, useRef } from "react";
import { Alert } from "../../../kit/messages";
import { linkLimit } from "../play/link-limit";

/** `link` is null for a table too large for one. */
export type Shared = { readonly link: string | null; readonly copied: boolean };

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
  const saveFile = (
    <button type="button" onClick={onSaveFile}>
      Save the file
    </button>
  );
  if (link === null) {
    return (
      <>
        <Alert>This table is over the 2 MB limit of a link. Send it as a file.</Alert>
        {saveFile}
      </>
    );
  }
  const limit = linkLimit(link);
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
        {copied && "Copied. "}
        {limit ?? "It carries the whole table to whoever you send it, and no server sees it."}
      </p>
      {limit && saveFile}
    </div>
  );
}
