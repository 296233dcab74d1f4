import type { ReactElement } from "react";
import { DieFace } from "../../../kit/die-face";
import type { WorkingStep } from "../play/working";

function Step({ step, number }: { readonly step: WorkingStep; readonly number: number }): ReactElement {
  const { title, rule, dice = [], rows = [], verdicts = [] } = step;
  return (
    <li>
      <h3>
        {number}. {title} <span className="rule-number">{rule}</span>
      </h3>
      {dice.length > 0 && (
        <div className="dice-row">
          {dice.map((die, at) => (
            <DieFace key={at} {...die} />
          ))}
        </div>
      )}
      {rows.length > 0 && (
        <table>
          <tbody>
            {rows.map((row) => (
              <tr key={row.label} className={row.total ? "total" : undefined}>
                <th scope="row">{row.label}</th>
                <td className="rule-number">{row.rule}</td>
                <td>{row.value}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {verdicts.map((verdict) => (
        <p key={verdict}>{verdict}</p>
      ))}
    </li>
  );
}

type Props = {
  readonly steps: readonly WorkingStep[];
  /** While dice are still falling, so that the latest step is in sight. */
  readonly newestFirst?: boolean;
};

/** Each step of a shot with its dice, its modifiers and their rule numbers. */
export function Working({ steps, newestFirst = false }: Props): ReactElement | null {
  if (steps.length === 0) return null;
  const items = steps.map((step, at) => <Step key={at} number={at + 1} step={step} />);
  return (
    <ol className="roll-steps" aria-label="Steps" reversed={newestFirst}>
      {newestFirst ? items.toReversed() : items}
    </ol>
  );
}
