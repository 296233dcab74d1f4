import type { ReactElement } from "react";
import { DRILL_LIST } from "../../../../coach/drill-list";
import { DRILLS, type Drill } from "../../../../coach/record";
import "./drill-list.css";

export const addressOf = (drill: Drill): string =>
  drill === "photo" || drill === "real-table"
    ? `#/${drill}`
    : drill === "round"
      ? "#/practice"
      : `#/practice/${drill}`;

/** Every drill but the one that is being played. */
export const DrillList = ({ current }: { readonly current: Drill }): ReactElement => (
  <nav className="drill-list" aria-label="Drills">
    <a className="button" href="#/learn" aria-labelledby="drill-learn" aria-describedby="about-learn">
      <b id="drill-learn">Learn to guess</b>
      <span id="about-learn" className="hint">
        Six short lessons
      </span>
    </a>
    {DRILLS.filter((drill) => drill !== current && DRILL_LIST[drill].about).map((drill) => (
      <a
        key={drill}
        className="button"
        href={addressOf(drill)}
        aria-labelledby={`drill-${drill}`}
        aria-describedby={`about-${drill}`}
      >
        <b id={`drill-${drill}`}>{DRILL_LIST[drill].name}</b>
        <span id={`about-${drill}`} className="hint">
          {DRILL_LIST[drill].about}
        </span>
      </a>
    ))}
  </nav>
);
