import type { ReactElement } from "react";
import type { Drill } from "../../../../coach/record";
import { DRILL_WORDS } from "../../play/round/wording";

export const addressOf = (drill: Drill): string =>
  drill === "real-table" ? "#/real-table" : drill === "round" ? "#/practice" : `#/practice/${drill}`;

const ORDER: readonly Drill[] = [
  "round",
  "daily",
  "battle",
  "ranging-in",
  "in-or-out",
  "weak-spot",
  "real-table",
];

/** Every drill but the one that is being played. */
export const DrillList = ({ current }: { readonly current: Drill }): ReactElement => (
  <nav className="drill-list" aria-label="Drills">
    {ORDER.filter((drill) => drill !== current).map((drill) => (
      <a
        key={drill}
        className="button"
        href={addressOf(drill)}
        aria-labelledby={`drill-${drill}`}
        aria-describedby={`about-${drill}`}
      >
        <b id={`drill-${drill}`}>{DRILL_WORDS[drill].name}</b>
        <span id={`about-${drill}`} className="hint">
          {DRILL_WORDS[drill].about}
        </span>
      </a>
    ))}
  </nav>
);
