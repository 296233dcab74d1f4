import type { ReactElement } from "react";
import { FEWEST_SHOTS } from "../../../../coach/typical-miss";
import { NextLesson } from "./coaching-view";

export const EmptyRecord = ({ notes }: { readonly notes: readonly string[] }): ReactElement => (
  <section className="box row record-card record-empty">
    <svg viewBox="0 0 220 110" width="220" height="110" aria-hidden="true">
      <path d="M8 96h204" stroke="var(--edge)" />
      <path
        d="M29 71Q98 -36 150 92"
        stroke="var(--brass)"
        strokeWidth="2"
        strokeDasharray="1 7"
        strokeLinecap="round"
        fill="none"
      />
      <path d="M14 96l12 -20" stroke="var(--ink)" strokeWidth="5" />
      <ellipse cx="151" cy="96" rx="17" ry="5" stroke="var(--brass)" fill="var(--panel)" />
      <path
        d="M192 96V66l16 6-16 6"
        stroke="var(--truth)"
        strokeWidth="2"
        fill="none"
        strokeLinejoin="round"
      />
    </svg>
    <div className="stack">
      <h2>Nothing on record yet</h2>
      <p>
        Fire a round of ten, and its guesses are plotted here. From {FEWEST_SHOTS} on, the coach gives your
        typical miss and starts to look for what you get wrong.
      </p>
      <NextLesson />
      {notes.length > 0 && <p className="hint">{notes.join(" ")}</p>}
    </div>
  </section>
);
