import type { ReactElement } from "react";
import type { ShotMark } from "../../play/review/shot-list";
import { FigureTable } from "../progress/figure-table";

type Props = {
  readonly rows: readonly (readonly string[])[];
  readonly marks: readonly ShotMark[];
  readonly addressOf: (number: number) => string;
};

export function ShotTable({ rows, marks, addressOf }: Props): ReactElement {
  const link = (row: number): ReactElement | null => {
    const mark = marks[row];
    return mark?.reopens ? (
      <a className="button quiet" href={addressOf(mark.number)} aria-label={`Reopen shot ${mark.number}`}>
        Reopen
      </a>
    ) : null;
  };
  return <FigureTable rows={rows} control={marks.some(({ reopens }) => reopens) ? link : undefined} />;
}
