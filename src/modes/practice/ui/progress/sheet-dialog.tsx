import type { ReactElement } from "react";
import { counted } from "../../../../formats/words";
import { Dialog } from "../../../../kit/dialog";
import { useLengths } from "../../../../kit/lengths";
import type { SheetRow } from "../../../../library/record/own-sheet";
import { FigureTable } from "./figure-table";

type Props = {
  readonly fileName: string;
  readonly rows: readonly SheetRow[];
  /** Those of `rows` that the record lacks. */
  readonly fresh: readonly SheetRow[];
  readonly onAdd: (rows: readonly SheetRow[]) => void;
  readonly onClose: () => void;
};

const MOST_SHOWN = 100;

/** What a player's own sheet will add, before it does. */
export function SheetDialog({ fileName, rows, fresh, onAdd, onClose }: Props): ReactElement {
  const lengths = useLengths();
  const known = rows.length - fresh.length;
  const isDated = fresh.some((row) => row.isDated);
  const shown = fresh
    .slice(0, MOST_SHOWN)
    .map((row) => [
      String(rows.indexOf(row) + 1),
      ...(isDated ? [row.isDated ? new Date(row.shot.at).toISOString().slice(0, 10) : ""] : []),
      lengths.distance(row.shot.guess),
      lengths.distance(row.shot.distance),
    ]);
  return (
    <Dialog title={`Import ${fileName}`} onClose={onClose}>
      <p>
        {counted(fresh.length, "shot")} will go into your real-table record.
        {known > 0 && ` An earlier sheet brought the other ${known === 1 ? "row" : counted(known, "row")}.`}
      </p>
      <div className="row even">
        <button type="button" className="primary" onClick={() => onAdd(fresh)}>
          Add {counted(fresh.length, "shot")}
        </button>
        {known > 0 && (
          <button type="button" onClick={() => onAdd(rows)}>
            They are all new
          </button>
        )}
      </div>
      <FigureTable rows={[["Row", ...(isDated ? ["Date"] : []), "Guess", "Tape"], ...shown]} />
      {fresh.length > MOST_SHOWN && <p className="hint">The first {MOST_SHOWN} are shown.</p>}
    </Dialog>
  );
}
