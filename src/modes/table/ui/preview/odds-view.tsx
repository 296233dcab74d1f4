import type { ReactElement } from "react";
import type { Losses, Odds, OddsFigure } from "../../../../activity/forecaster";
import { SIDE_NAMES, SIDES, type Side } from "../../../../table/table";
import type { PreviewPanel } from "../../play/preview/present";

/** Never rounded to a certainty that is not one. */
export function percent(chance: number): string {
  const figure = (chance * 100).toFixed(1).replace(/\.0$/, "");
  if (figure === "0" && chance > 1e-12) return "<0.1%";
  return figure === "100" && chance < 1 - 1e-12 ? ">99.9%" : `${figure}%`;
}

const MOST_BARS = 8;

/** The chance of each number of losses. A wide spread is gathered into bands. */
function Spread({
  side,
  losses: { spread },
}: {
  readonly side: Side;
  readonly losses: Losses;
}): ReactElement {
  const most = spread.findLastIndex((chance) => chance > 0);
  const band = Math.max(1, Math.ceil(most / (MOST_BARS - 1)));
  const bars = Array.from({ length: Math.ceil(most / band) + 1 }, (_, index) => {
    const high = Math.min(most, index * band);
    const low = Math.max(0, (index - 1) * band + 1);
    const chance = spread.slice(low, high + 1).reduce((sum, each) => sum + each, 0);
    return { label: low === high ? `${low}` : `${low}–${high}`, chance };
  });
  const tallest = Math.max(...bars.map(({ chance }) => chance));
  return (
    <figure className={`spread ${side}`}>
      <figcaption className="hint">Spread of {SIDE_NAMES[side]} losses</figcaption>
      <ol>
        {bars.map(({ label, chance }) => (
          <li key={label}>
            <span className="column">
              <span>{chance > 0 && chance < 0.01 ? "<1" : Math.round(chance * 100)}%</span>
              <span className="bar" style={{ height: `${(chance / tallest) * 2.2}rem` }} />
            </span>
            <span className="unseen"> to lose </span>
            <b>{label}</b>
          </li>
        ))}
      </ol>
    </figure>
  );
}

const figuresOf = (odds: Odds, placing: PreviewPanel["placing"]): readonly OddsFigure[] =>
  odds.figures ?? [
    { name: placing === "direct" ? "Hits target" : "Touches target", chance: odds.touchesTarget },
    { name: "Removes target", chance: odds.removesTarget },
  ];

export function OddsView({
  panel: { odds, oddsNote, placing },
}: {
  readonly panel: PreviewPanel;
}): ReactElement {
  const figure = (name: string, value: string): ReactElement => (
    <div key={name}>
      <dt className="hint">{name}</dt>
      <dd>{value}</dd>
    </div>
  );
  return (
    <section className="odds stack" aria-label="Odds">
      {odds && (
        <>
          <dl className={odds.figures && "own"}>
            {figuresOf(odds, placing).map((each) =>
              figure(each.name, "chance" in each ? percent(each.chance) : each.mean.toFixed(2)),
            )}
            {SIDES.map((side) =>
              figure(`Expected ${SIDE_NAMES[side]} losses`, odds.losses[side].mean.toFixed(2)),
            )}
          </dl>
          {SIDES.map(
            (side) =>
              odds.losses[side].spread.slice(1).some(Boolean) && (
                <Spread key={side} side={side} losses={odds.losses[side]} />
              ),
          )}
        </>
      )}
      {oddsNote && <p className="hint">{oddsNote}</p>}
    </section>
  );
}
