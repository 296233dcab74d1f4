import type { ReactElement, ReactNode } from "react";

type Props = {
  readonly rows: readonly (readonly string[])[];
  /** A last cell for each row below the headings, counted from 0. */
  readonly control?: (row: number) => ReactNode;
};

/** The first row holds the headings, and each other row starts with its own. */
export function FigureTable({ rows, control }: Props): ReactElement {
  const [headings = [], ...body] = rows;
  return (
    <table className="figure-table">
      <thead>
        <tr>
          {headings.map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
          {control && <td />}
        </tr>
      </thead>
      <tbody>
        {body.map(([name, ...cells], row) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            {cells.map((cell, at) => (
              <td key={headings[at + 1]}>{cell}</td>
            ))}
            {control && <td className="row-control">{control(row)}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
