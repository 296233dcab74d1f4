import { type ReactElement, type ReactNode, useEffect, useRef, useState, useSyncExternalStore } from "react";
import { flushSync } from "react-dom";
import { create } from "zustand";
import { Dialog } from "../../kit/dialog";
import { useLengths } from "../../kit/lengths";
import { Alert } from "../../kit/messages";
import { NameField } from "../../kit/name-field";
import { openAsNew, openAt, readyMadeAddress } from "../../library/tables/open-table";
import { hasDuel, SAVED_TABLE } from "../../library/tables/saved-table";
import {
  deleteSavedTable,
  type Listed,
  listSavedTables,
  type OpenTable,
} from "../../library/tables/table-store";
import { onDocumentsChange } from "../../platform/document-list";
import { loadReadyMade, RULE_SYSTEMS, type RuleSystem } from "../../systems/list";
import { OPENING_TABLE } from "../../systems/opening-table";
import { type Table, unitNames, withEnding } from "../../table/table";
import { editorOf } from "./editor-home";
import { step } from "./play/editor/step";
import { fetching } from "./table-files";
import { OTHER_GAMES } from "./ui/rules-chooser";
import { TablePlan } from "./ui/table-plan";
import "./ui/tables-dialog.css";

type Opening = { readonly openId: string; readonly onOpen: (address: string) => void };

/** The latest is last. They outlast the dialog, so that closing it does not make a deletion final. */
const useDeletions = create<readonly { readonly name: string; readonly putBack?: () => unknown }[]>(() => []);

function SavedTables({ openId, onOpen }: Opening): ReactElement {
  const [list, setList] = useState<Awaited<ReturnType<typeof listSavedTables>>>();
  const { tables = [], trouble } = list ?? {};
  const deletions = useDeletions();
  const deleted = deletions.at(-1);
  useEffect(() => {
    const refresh = (): void => void listSavedTables().then(setList);
    refresh();
    return onDocumentsChange(SAVED_TABLE, refresh);
  }, []);
  const putBackButton = useRef<HTMLButtonElement>(null);
  const remove = async ({ id, name }: Listed): Promise<void> => {
    const putBack = await deleteSavedTable(id);
    flushSync(() => useDeletions.setState((before) => [...before, { name, putBack }], true));
    // The button that had the focus has just gone.
    putBackButton.current?.focus();
    if (id === openId) await openAt(readyMadeAddress(OPENING_TABLE));
  };
  const putBack = (): void => {
    deleted?.putBack?.();
    useDeletions.setState(deletions.slice(0, -1), true);
  };
  // The oldest keeps the plain name, so that a later namesake renumbers none.
  const names = unitNames(tables.toReversed()).toReversed();
  return (
    <>
      <div role="status">
        {deleted && (
          <p className="row">
            <span className="grow">
              Deleted {deleted.name}.{!deleted.putBack && " It could not be read, and stays in backups."}
            </span>
            <button ref={putBackButton} type="button" onClick={putBack}>
              {deleted.putBack ? "Put it back" : "OK"}
            </button>
          </p>
        )}
      </div>
      <Alert>{trouble}</Alert>
      {list?.tables.length === 0 && !trouble && (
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
  const playedWith = (means: RuleSystem["playedWith"], Heading: "h3" | "h4"): ReactNode =>
    RULE_SYSTEMS.map(
      (system, index) =>
        system.playedWith === means && (
          <div key={system.id} className="stack">
            <Heading>Ready-made: {system.name}</Heading>
            <div className="ready-made">
              {lists[index]?.map((table) => (
                <button key={table.name} type="button" onClick={() => onOpen(readyMadeAddress(table))}>
                  <TablePlan table={table} />
                  {table.name}
                </button>
              ))}
            </div>
          </div>
        ),
    );
  return (
    <section className="stack" aria-label="Ready-made tables">
      {playedWith("tape", "h3")}
      <h3>{OTHER_GAMES}</h3>
      {playedWith("hexes", "h4")}
    </section>
  );
}

type Props = { readonly open: OpenTable; readonly onClose: () => void; readonly toEdit: () => void };

export default function TablesList({ open, onClose, toEdit }: Props): ReactElement {
  const { table, brought, games } = useSyncExternalStore(open.subscribe, open.get);
  const lengths = useLengths();
  const onOpen = (address: string): void =>
    address === `saved/${open.id}` ? onClose() : fetching(openAt(address).finally(onClose));
  const rename = (name: string): unknown =>
    editorOf(open).change((editor) => step(editor, { type: "renameTable", name }));
  const startNew = (): void => {
    openAsNew({ name: "New table", size: lengths.tables[0], terrain: [], units: [] });
    toEdit();
    onClose();
  };
  return (
    <Dialog title="Tables" onClose={onClose} wide>
      <div className="tables-dialog">
        <section className="stack" aria-label="Your tables">
          <NameField label="Name of the open table" value={table.name} onChange={rename} />
          <div className="row even">
            <button type="button" onClick={startNew}>
              New table
            </button>
            <button
              type="button"
              disabled={hasDuel({ games })}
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
