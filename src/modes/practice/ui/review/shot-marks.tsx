import type { CSSProperties, ReactElement } from "react";
import type { ShotMark } from "../../play/review/shot-list";
import "./shot-marks.css";

type Props = {
  readonly marks: readonly ShotMark[];
  readonly current?: number;
  readonly addressOf: (number: number) => string;
};

/** The round's score card. A shot that can be reopened is a link. */
export const ShotMarks = ({ marks, current, addressOf }: Props): ReactElement => (
  <ol className="shot-marks" aria-label="Score card">
    {marks.map(({ number, mark, lean, merit, reopens }) => (
      <li key={number} style={{ "--merit": merit } as CSSProperties}>
        <a
          href={reopens ? addressOf(number) : undefined}
          aria-current={number === current ? "page" : undefined}
        >
          <span className="unseen">Shot {number}: </span>
          <b>{mark}</b> <small>{lean}</small>
        </a>
      </li>
    ))}
  </ol>
);
