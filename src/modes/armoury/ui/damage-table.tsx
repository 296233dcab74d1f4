import type { ReactElement } from "react";
import { capitalised } from "../../../formats/words";
import { type DamageTable, EFFECTS, MAX_SEVERITY } from "../../../systems/cards/rules/deck";
import { BODIES } from "../../../table/figures";
import "./damage-table.css";

type Props = { readonly table: DamageTable; readonly onChange?: (table: DamageTable) => void };

const SEVERITIES = Array.from({ length: MAX_SEVERITY }, (_, at) => at + 1);

/** One row for each severity, so that it fits a phone. With `onChange` each effect can be chosen. */
export const DamageTableView = ({ table, onChange }: Props): ReactElement => (
  <table className="damage-table">
    <thead>
      <tr>
        <th scope="col">
          <abbr title="Severity">Sev.</abbr>
        </th>
        {BODIES.map((body) => (
          <th key={body} scope="col">
            {capitalised(body)}
          </th>
        ))}
      </tr>
    </thead>
    <tbody>
      {SEVERITIES.map((severity, at) => (
        <tr key={severity}>
          <th scope="row">{severity}</th>
          {BODIES.map((body) => (
            <td key={body}>
              {onChange ? (
                <select
                  aria-label={`${capitalised(body)}, severity ${severity}`}
                  value={table[body][at]}
                  onChange={({ target }) =>
                    onChange({
                      ...table,
                      [body]: table[body].with(at, EFFECTS[target.selectedIndex] ?? "none"),
                    })
                  }
                >
                  {EFFECTS.map((effect) => (
                    <option key={effect}>{effect}</option>
                  ))}
                </select>
              ) : (
                table[body][at]
              )}
            </td>
          ))}
        </tr>
      ))}
    </tbody>
  </table>
);
