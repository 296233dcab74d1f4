import { lazy, type ReactElement, Suspense, startTransition, useState } from "react";
import { useFileDrop } from "../../kit/file-input";
import { Alert } from "../../kit/messages";
import {
  changeSystem,
  changeTable,
  complain,
  type OpenTable,
  type Slot,
  useLibrary,
} from "../../library/tables/open-table";
import type { PageProps } from "../../platform/address";
import { systemOf } from "../../systems/list";
import { DEFAULT_HEX_SIZE } from "../../table/hexes";
import { tableName } from "../../table/table";
import { useAddress } from "./addresses";
import { CardFire } from "./card-fire";
import { fetching, openFile, TableFiles } from "./table-files";
import { KeepsFocus } from "./ui/keeps-focus";
import { RulesChooser } from "./ui/rules-chooser";
import { StateTabs, type TableState } from "./ui/state-tabs";
import "./ui/table.css";

const Editing = lazy(() => import("./editing"));
const Previewing = lazy(() => import("./previewing"));
const LibraryDialog = lazy(() => import("./library-dialog"));

/** Each table opens in Fire. `opened` counts them, so that what is typed for one is not left for the next. */
type Showing = { readonly slot: Slot; readonly state: TableState; readonly opened: number };

function OpenTablePage({ open }: { readonly open: OpenTable }): ReactElement {
  const { slot, table, hexSystem } = open;
  const { problem, trouble } = useLibrary();
  const [showing, setShowing] = useState<Showing>({ slot, state: "Fire", opened: 0 });
  const [listing, setListing] = useState(false);
  if (showing.slot !== slot) setShowing({ slot, state: "Fire", opened: showing.opened + 1 });
  const states: readonly TableState[] = hexSystem ? ["Fire", "Edit"] : ["Fire", "Edit", "Preview"];
  const state = states.includes(showing.state) ? showing.state : "Fire";
  // In a transition, the state that is showing stays until the next one's code has loaded.
  const goTo = (next: TableState): void => {
    complain(null);
    startTransition(() => setShowing((now) => ({ ...now, state: next })));
  };

  const head = (
    <KeepsFocus name="head" className="table-head stack">
      <div className="table-title">
        <h2>{tableName(table)}</h2>
        <button type="button" aria-haspopup="dialog" onClick={() => setListing(true)}>
          Tables
        </button>
      </div>
      <StateTabs states={states} value={state} onChange={goTo} />
      <Alert>{problem}</Alert>
      <Alert>{trouble}</Alert>
    </KeepsFocus>
  );
  const foot = (
    <KeepsFocus name="foot" className="table-foot stack">
      <TableFiles open={open}>
        <RulesChooser
          system={systemOf(table)}
          hexSize={table.hexSize ?? DEFAULT_HEX_SIZE}
          onSystem={(system) => fetching(changeSystem(system))}
          onHexSize={(hexSize) => changeTable({ ...table, hexSize })}
        />
      </TableFiles>
    </KeepsFocus>
  );
  const props = { open, head, foot, toFire: () => goTo("Fire") };
  const fire = hexSystem ? (
    <hexSystem.Fire
      key={`${showing.opened} ${table.hexSize}`}
      table={table}
      onTableChange={changeTable}
      head={head}
      foot={foot}
    />
  ) : (
    <CardFire key={showing.opened} {...props} />
  );
  return (
    <>
      {state === "Fire" && fire}
      {state === "Edit" && <Editing {...props} />}
      {state === "Preview" && <Previewing {...props} />}
      {listing && (
        <Suspense>
          <LibraryDialog open={open} onClose={() => setListing(false)} toEdit={() => goTo("Edit")} />
        </Suspense>
      )}
    </>
  );
}

export default function TablePage({ rest }: PageProps): ReactElement | null {
  const open = useLibrary((library) => library.open);
  useAddress(rest);
  useFileDrop("Drop a table file to open it", openFile);
  return open && <OpenTablePage open={open} />;
}
