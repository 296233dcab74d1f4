import type { ReactElement } from "react";
import type { Lesson } from "../../../activity/lesson";
import { Alert } from "../../../kit/messages";
import "./club.css";
import { ChallengeButton } from "../../../kit/challenge-button";
import { OwnLessonList } from "../own-lessons/own-lesson-list";
import { LessonPicture } from "./lesson-picture";

type Props = { readonly lessons: readonly Lesson[]; readonly problem: string | null };

/** These are what the club has come for. The rest keep the order of the rule systems. */
const FIRST = ["indirect-fire", "how-to-guess"];

const rankOf = ({ slug }: Lesson): number => (FIRST.includes(slug) ? FIRST.indexOf(slug) : FIRST.length);

export const ClubMenu = ({ lessons, problem }: Props): ReactElement => (
  <div className="page stack">
    <div className="stack">
      <h1>Club night</h1>
      <p>
        One laptop, a projector if you have one, and no preparation. Let the room compete, or show it a
        lesson.
      </p>
    </div>
    <Alert>{problem}</Alert>
    <h2>For the whole room</h2>
    <ul className="club-menu">
      <li className="box stack">
        <h3>
          <a href="#/club/contest">Guessing contest</a>
        </h3>
        <p>Everyone guesses the same shot in secret, and all the templates land together.</p>
        <p className="hint">2 to 24 players, on their phones or typed in</p>
      </li>
      <li className="box stack">
        <h3>The same round for everyone</h3>
        <p>A link or a QR code deals one short round. Each plays it alone, then holds up a score.</p>
        <div className="row even card-actions">
          <ChallengeButton />
        </div>
      </li>
      <li className="box stack">
        <h3>
          <a href="#/print">Print templates and cards</a>
        </h3>
        <p>Play the same game on a real table, at true size.</p>
        <p className="hint">A4 or Letter</p>
      </li>
    </ul>
    <h2>Lessons</h2>
    <ol className="club-menu">
      {lessons
        .toSorted((a, b) => rankOf(a) - rankOf(b))
        .map((lesson) => (
          <li className="box stack" key={lesson.slug}>
            <LessonPicture lesson={lesson} />
            <h3>
              <a href={`#/club/${lesson.slug}`}>{lesson.title}</a>
            </h3>
            <p>{lesson.summary}</p>
            <p className="hint">{lesson.steps.length} steps, about three minutes</p>
          </li>
        ))}
    </ol>
    <OwnLessonList />
  </div>
);
