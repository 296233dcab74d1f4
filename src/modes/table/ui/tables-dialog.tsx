import type { ReactElement } from "react";
import { Dialog } from "../../../kit/dialog";
import { Alert } from "../../../kit/messages";
import { NameField } from "../../../kit/name-field";
import type { RuleSystem } from "../../../systems/list";
import { type Table, unitNames } from "../../../table/table";
import { TablePlan } from "./table-plan";
import "./tables-dialog.css";

export type Shelf = { readonly system: RuleSystem; readonly tables: readonly Table[] };

type Saved = { readonly id: string; readonly name: string };

type Props = {
  readonly name: string;
  readonly openId: string | null;
  /** The saved tables, newest first, or why they cannot be listed. */
  readonly saved: readonly Saved[] | string;
  readonly shelves: readonly Shelf[];
  readonly deleted: { readonly name: string; readonly undo: () => void } | null;
  readonly onClose: () => void;
  readonly onRename: (name: string) => void;
  readonly onNew: () => void;
  readonly onDuplicate: () => void;
  readonly onOpenSaved: (id: string) => void;
  readonly onOpenReadyMade: (table: Table) => void;
  readonly onDelete: (saved: Saved) => void;
};

function SavedList({ saved, openId, onOpenSaved, onDelete }: Props): ReactElement {
  if (typeof saved === "string") return <Alert>{saved}</Alert>;
  if (saved.length === 0)
    return <p className="hint">None yet. A table saves itself here as soon as you change it.</p>;
  // The oldest keeps the plain name, so that a later namesake renumbers none.
  const names = unitNames(saved.toReversed()).toReversed();
  return (
    <ul className="saved-tables">
      {saved.map(({ id }, index) => {
        const name = names[index] ?? "";
        return (
          <li key={id}>
            <button type="button" aria-current={id === openId} onClick={() => onOpenSaved(id)}>
              {name}
            </button>
            <button
              type="button"
              className="quiet"
              aria-label={`Delete ${name}`}
              onClick={() => onDelete({ id, name })}
            >
              Delete
            </button>
          </li>
        );
      })}
    </ul>
  );
}

export function TablesDialog(props: Props): ReactElement {
  const { name, shelves, deleted, onClose, onRename, onNew, onDuplicate, onOpenReadyMade } = props;
  return (
    <Dialog title="Tables" onClose={onClose} wide>
      <div className="tables-dialog">
        <section className="stack" aria-label="Your tables">
          <NameField label="Name of the open table" value={name} onChange={onRename} />
          <div className="row even">
            <button type="button" onClick={onNew}>
              New table
            </button>
            <button type="button" onClick={onDuplicate}>
              Duplicate table
            </button>
          </div>
          <h3>Your tables</h3>
          <div role="status">
            {deleted && (
              <p className="row">
                <span className="grow">Deleted {deleted.name}.</span>
                {/* biome-ignore lint/a11y/noAutofocus: the button that had the focus has just gone */}
                <button key={deleted.name} type="button" autoFocus onClick={deleted.undo}>
                  Put it back
                </button>
              </p>
            )}
          </div>
          <SavedList {...props} />
        </section>
        <section className="stack" aria-label="Ready-made tables">
          {shelves.map(({ system, tables }) => (
            <div key={system.id} className="stack">
              <h3>Ready-made: {system.name}</h3>
              <div className="shelf">
                {tables.map((table) => (
                  <button key={table.name} type="button" onClick={() => onOpenReadyMade(table)}>
                    <TablePlan table={table} />
                    {table.name}
                  </button>
                ))}
              </div>
            </div>
          ))}
        </section>
      </div>
    </Dialog>
  );
}
