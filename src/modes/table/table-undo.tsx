import { type ReactElement, useSyncExternalStore } from "react";
import { type History, NO_HISTORY, redone, remembering, undone } from "../../activity/history";
import { rememberLast } from "../../activity/remember";
import type { SavedTable } from "../../library/tables/saved-table";
import type { OpenTable } from "../../library/tables/table-store";
import { type Change, inMemory } from "../../platform/home";
import { withChangedKeys, withChanges } from "../../table/changes";

/** The way back from something that was done. It touches only what differs, so later edits stay. */
type WayBack = { readonly what: string; readonly from: SavedTable; readonly to: SavedTable };

const historyOf = rememberLast((_: OpenTable) => inMemory<History<WayBack>>(NO_HISTORY));

const taken = ({ from, to }: WayBack, now: SavedTable): SavedTable => ({
  ...withChangedKeys(from, to, now),
  table: withChanges(from.table, to.table, now.table),
  games: withChangedKeys(from.games, to.games, now.games),
});

/** For what replaces a game or its rules. `what` follows "Undo" on the button. */
export function changeWithUndo(open: OpenTable, what: string, change: Change<SavedTable>): void {
  const to = open.get();
  historyOf(open).change((history) => remembering(history, { what, from: change(to), to }));
  open.change(change);
}

export function TableUndo({ open }: { readonly open: OpenTable }): ReactElement {
  const home = historyOf(open);
  const history = useSyncExternalStore(home.subscribe, home.get);
  const button = (
    verb: string,
    way: WayBack | undefined,
    stepped: typeof undone,
  ): ReactElement | undefined => {
    const take = (back: WayBack): void => {
      const to = open.get();
      home.change((now) => stepped(now, { what: back.what, from: taken(back, to), to })?.history ?? now);
      open.change((saved) => taken(back, saved));
    };
    return (
      way && (
        <button type="button" className="quiet" onClick={() => take(way)}>
          {verb} {way.what}
        </button>
      )
    );
  };
  return (
    <>
      {button("Undo", history.past.at(-1), undone)}
      {button("Redo", history.future.at(-1), redone)}
    </>
  );
}
