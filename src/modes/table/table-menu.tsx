import { type ReactElement, type ReactNode, type SyntheticEvent, useId } from "react";
import { FileButton } from "../../kit/file-input";
import type { Table } from "../../table/table";
import { openFile, saveFile, savePicture } from "./table-files";

/** The file input is in the page even while the menu is shut, and shuts it only once a file is chosen. */
function shut({ type, target, currentTarget }: SyntheticEvent<HTMLElement>): void {
  if (type === "change" || (target instanceof Element && target.closest("a, button")))
    currentTarget.hidePopover();
}

type Props = {
  readonly table: Table;
  /** Entries, as links or buttons, for what else can be done with this table. */
  readonly children?: ReactNode;
};

export function TableMenu({ table, children }: Props): ReactElement {
  const id = useId();
  return (
    <>
      <button type="button" popoverTarget={id}>
        Menu
      </button>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the keys that press an entry send this click too */}
      <nav
        id={id}
        popover="auto"
        className="table-menu"
        aria-label="Table menu"
        onClick={shut}
        onChange={shut}
      >
        <FileButton label="Open table" onFile={openFile} />
        <button type="button" onClick={saveFile}>
          Save table
        </button>
        <button type="button" onClick={() => savePicture(table)}>
          Save picture
        </button>
        <a className="button" href="#/print">
          Print templates and deck
        </a>
        {children && <hr />}
        {children}
      </nav>
    </>
  );
}
