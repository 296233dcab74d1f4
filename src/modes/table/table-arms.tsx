import { type ReactElement, useState } from "react";
import { copiesIn, withoutCopies } from "../../library/arms/arms-in-play";
import { useOwnArms } from "../../library/arms/own-arms";
import type { OpenTable } from "../../library/tables/table-store";
import { fetching } from "./table-files";
import { changeWithUndo } from "./table-undo";

const MOST_NAMED = 3;

/** Says so when the table plays with weapons or a deck that are not the armoury's, and offers both ways out. */
export function TableArms({ open }: { readonly open: OpenTable }): ReactElement {
  const own = useOwnArms();
  const [kept, setKept] = useState("");
  const { table } = open.get();
  const copies = copiesIn(table, own);
  const names = copies.weapons.slice(0, MOST_NAMED).map(({ name }) => name);
  if (copies.weapons.length > MOST_NAMED) names.push(`${copies.weapons.length - MOST_NAMED} more`);
  if (copies.deck) names.push(`the deck ${copies.deck.name}`);
  const keep = async (): Promise<void> =>
    setKept(await (await import("../../library/arms/keep-arms")).keepArms(copies));
  const replace = (): void =>
    changeWithUndo(open, "use of the armoury's", (saved) => ({
      ...saved,
      brought: [],
      table: withoutCopies(saved.table, own) ?? saved.table,
    }));
  return (
    <>
      {names.length > 0 && (
        <>
          <p className="hint">
            This table plays with its own copy of {new Intl.ListFormat("en-GB").format(names)}.
          </p>
          <div className="row table-buttons">
            {withoutCopies(table, own) && (
              <button type="button" onClick={replace}>
                Use the armoury's
              </button>
            )}
            <button type="button" onClick={() => fetching(keep())}>
              Keep this table's weapons and deck
            </button>
          </div>
        </>
      )}
      <p className="hint" aria-live="polite" hidden={!kept}>
        {kept}
      </p>
    </>
  );
}
