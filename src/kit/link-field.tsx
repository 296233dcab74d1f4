import { type ReactElement, useId } from "react";

/** A link to copy, which selects itself. */
export function LinkField({ label, link }: { readonly label: string; readonly link: string }): ReactElement {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <input id={id} type="text" readOnly value={link} onFocus={({ target }) => target.select()} />
    </div>
  );
}
