import type { ReactElement } from "react";
import { type OddsGroup, type OddsLine, percent } from "../play/working";

const Line = ({ label, chances }: OddsLine): ReactElement => (
  <>
    <p className="hint">{label}</p>
    <dl>
      {chances.map(({ label: outcome, chance }) => (
        <div key={outcome} style={{ backgroundSize: `${chance * 100}% 3px` }}>
          <dt>{outcome}</dt>
          <dd>{percent(chance)}</dd>
        </div>
      ))}
    </dl>
  </>
);

export function HexOdds({ groups }: { readonly groups: readonly OddsGroup[] }): ReactElement | null {
  if (groups.length === 0) return null;
  return (
    <section className="hex-odds" aria-label="Odds">
      {groups.map(({ title, lines, note }) => (
        <div key={title}>
          <h3>Odds: {title}</h3>
          {lines.map((line) => (
            <Line key={line.label} {...line} />
          ))}
          {note && <p className="hint">{note}</p>}
        </div>
      ))}
    </section>
  );
}
