import type { ReactElement } from "react";
import type { Lesson } from "../../../activity/lesson";
import { Alert } from "../../../kit/messages";
import "./club.css";

type Props = { readonly lessons: readonly Lesson[]; readonly problem: string | null };

export const ClubMenu = ({ lessons, problem }: Props): ReactElement => (
  <div className="page stack">
    <div className="stack">
      <h1>Club night</h1>
      <p>
        One laptop, a projector if you have one, and no preparation. Show a lesson, then let the room compete.
      </p>
    </div>
    <Alert>{problem}</Alert>
    <h2>Lessons</h2>
    <ol className="club-menu">
      {lessons.map(({ slug, title, summary, steps }) => (
        <li className="box stack" key={slug}>
          <h3>
            <a href={`#/club/${slug}`}>{title}</a>
          </h3>
          <p>{summary}</p>
          <p className="hint">{steps.length} steps, about three minutes</p>
        </li>
      ))}
    </ol>
    <h2>For the whole room</h2>
    <ul className="club-menu">
      <li className="box stack">
        <h3>
          <a href="#/club/contest">Guessing contest</a>
        </h3>
        <p>Everyone guesses the same shot in secret, and all the templates land together.</p>
        <p className="hint">2 to 24 players</p>
      </li>
      <li className="box stack">
        <h3>
          <a href="#/print">Print templates and cards</a>
        </h3>
        <p>Play the same game on a real table, at true size.</p>
        <p className="hint">A4 or Letter</p>
      </li>
    </ul>
  </div>
);
