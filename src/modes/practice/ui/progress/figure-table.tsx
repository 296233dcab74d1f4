import type { ReactElement } from "react";

/** The first row holds the headings, and each other row starts with its own. */
export function FigureTable({ rows }: { readonly rows: readonly (readonly string[])[] }): ReactElement {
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
        </tr>
      </thead>
      <tbody>
        {body.map(([name, ...cells]) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            {cells.map((cell, at) => (
              <td key={headings[at + 1]}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
