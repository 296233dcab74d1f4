import { type ReactElement, useState } from "react";
import type { RecordedRound } from "../../../../coach/record";
import { counted } from "../../../../formats/words";
import { Dialog } from "../../../../kit/dialog";
import { CheckField } from "../../../../kit/fields";
import { useLengths } from "../../../../kit/lengths";
import type { SheetNews, SheetRow } from "../../../../library/record/own-sheet";
import { FigureTable } from "./figure-table";

type Props = {
  readonly fileName: string;
  readonly rows: readonly SheetRow[];
  readonly news: SheetNews;
  readonly onAdd: (rows: readonly SheetRow[], outgoing: readonly RecordedRound[]) => void;
  readonly onClose: () => void;
};

const MOST_SHOWN = 100;

/** What a player's own sheet will add, before it does. */
export function SheetDialog({
  fileName,
  rows,
  news: { fresh, dropped },
  onAdd,
  onClose,
}: Props): ReactElement {
  const lengths = useLengths();
  const [isRemoving, setRemoving] = useState(false);
  const gone = dropped.flatMap(({ shots }) => shots);
  const pairs = gone
    .slice(0, 5)
    .map((shot) => `${lengths.distance(shot.guess)} for ${lengths.distance(shot.distance)}`);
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
      {gone.length > 0 && (
        <CheckField
          label={`Remove ${counted(gone.length, "shot")} that the earlier sheet had and this one lacks: ${pairs.join(", ")}${gone.length > pairs.length ? "…" : ""}`}
          checked={isRemoving}
          onChange={setRemoving}
        />
      )}
      <div className="row even">
        <button type="button" className="primary" onClick={() => onAdd(fresh, isRemoving ? dropped : [])}>
          {fresh.length > 0 ? `Add ${counted(fresh.length, "shot")}` : "Done"}
        </button>
        {known > 0 && (
          <button type="button" onClick={() => onAdd(rows, [])}>
            They are all new
          </button>
        )}
      </div>
      {fresh.length > 0 && (
        <FigureTable rows={[["Row", ...(isDated ? ["Date"] : []), "Guess", "Tape"], ...shown]} />
      )}
      {fresh.length > MOST_SHOWN && <p className="hint">The first {MOST_SHOWN} are shown.</p>}
    </Dialog>
  );
}
