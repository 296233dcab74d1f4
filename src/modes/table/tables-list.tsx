import { type ReactElement, useEffect, useState, useSyncExternalStore } from "react";
import { Dialog } from "../../kit/dialog";
import { Alert } from "../../kit/messages";
import { NameField } from "../../kit/name-field";
import { openAsNew, openAt, readyMadeAddress } from "../../library/tables/open-table";
import { SAVED_TABLE } from "../../library/tables/saved-table";
import {
  deleteSavedTable,
  type Listed,
  listSavedTables,
  type OpenTable,
} from "../../library/tables/table-store";
import { onDocumentsChange } from "../../platform/document-list";
import { loadReadyMade, RULE_SYSTEMS } from "../../systems/list";
import { OPENING_TABLE } from "../../systems/opening-table";
import { STANDARD_SIZE, type Table, unitNames, withEnding } from "../../table/table";
import { editorOf } from "./editor-home";
import { step } from "./play/editor/step";
import { fetching } from "./table-files";
import { TablePlan } from "./ui/table-plan";
import "./ui/tables-dialog.css";

type Opening = { readonly openId: string; readonly onOpen: (address: string) => void };

function SavedTables({ openId, onOpen }: Opening): ReactElement {
  const [{ tables, trouble }, setList] = useState({ tables: [] as Listed[], trouble: null as string | null });
  const [deleted, setDeleted] = useState<{ readonly name: string; readonly putBack?: () => unknown }>();
  useEffect(() => {
    const list = (): void => void listSavedTables().then(setList);
    list();
    return onDocumentsChange(SAVED_TABLE, list);
  }, []);
  const remove = async ({ id, name }: Listed): Promise<void> => {
    setDeleted({ name, putBack: await deleteSavedTable(id) });
    if (id === openId) await openAt(readyMadeAddress(OPENING_TABLE));
  };
  const putBack = (): void => {
    deleted?.putBack?.();
    setDeleted(undefined);
  };
  // The oldest keeps the plain name, so that a later namesake renumbers none.
  const names = unitNames(tables.toReversed()).toReversed();
  return (
    <>
      <div role="status">
        {deleted && (
          <p className="row">
            <span className="grow">Deleted {deleted.name}.</span>
            {deleted.putBack && (
              // biome-ignore lint/a11y/noAutofocus: the button that had the focus has just gone
              <button key={deleted.name} type="button" autoFocus onClick={putBack}>
                Put it back
              </button>
            )}
          </p>
        )}
      </div>
      <Alert>{trouble}</Alert>
      {tables.length === 0 && !trouble && (
        <p className="hint">None yet. A table saves itself here as soon as you change it.</p>
      )}
      <ul className="saved-tables">
        {tables.map(({ id }, index) => {
          const name = names[index] ?? "";
          return (
            <li key={id}>
              <button type="button" aria-current={id === openId} onClick={() => onOpen(`saved/${id}`)}>
                {name}
              </button>
              <button
                type="button"
                className="quiet"
                aria-label={`Delete ${name}`}
                onClick={() => remove({ id, name })}
              >
                Delete
              </button>
            </li>
          );
        })}
      </ul>
    </>
  );
}

function ReadyMadeTables({ onOpen }: Pick<Opening, "onOpen">): ReactElement {
  const [lists, setLists] = useState<readonly (readonly Table[])[]>([]);
  useEffect(() => fetching(Promise.all(RULE_SYSTEMS.map(({ id }) => loadReadyMade(id))).then(setLists)), []);
  return (
    <section className="stack" aria-label="Ready-made tables">
      {RULE_SYSTEMS.map(({ id, name }, index) => (
        <div key={id} className="stack">
          <h3>Ready-made: {name}</h3>
          <div className="ready-made">
            {lists[index]?.map((table) => (
              <button key={table.name} type="button" onClick={() => onOpen(readyMadeAddress(table))}>
                <TablePlan table={table} />
                {table.name}
              </button>
            ))}
          </div>
        </div>
      ))}
    </section>
  );
}

type Props = { readonly open: OpenTable; readonly onClose: () => void; readonly toEdit: () => void };

export default function TablesList({ open, onClose, toEdit }: Props): ReactElement {
  const { table, brought } = useSyncExternalStore(open.subscribe, open.get);
  const onOpen = (address: string): void =>
    address === `saved/${open.id}` ? onClose() : fetching(openAt(address).finally(onClose));
  const rename = (name: string): unknown =>
    editorOf(open).change((editor) => step(editor, { type: "renameTable", name }));
  const create = (): void => {
    openAsNew({ name: "New table", size: STANDARD_SIZE, terrain: [], units: [] });
    toEdit();
    onClose();
  };
  return (
    <Dialog title="Tables" onClose={onClose} wide>
      <div className="tables-dialog">
        <section className="stack" aria-label="Your tables">
          <NameField label="Name of the open table" value={table.name} onChange={rename} />
          <div className="row even">
            <button type="button" onClick={create}>
              New table
            </button>
            <button
              type="button"
              onClick={() => openAsNew({ ...table, name: withEnding(table.name, " copy") }, brought)}
            >
              Duplicate table
            </button>
          </div>
          <h3>Your tables</h3>
          <SavedTables openId={open.id} onOpen={onOpen} />
        </section>
        <ReadyMadeTables onOpen={onOpen} />
      </div>
    </Dialog>
  );
}
