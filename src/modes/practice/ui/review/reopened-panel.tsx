import type { ReactElement, ReactNode } from "react";
import { Status } from "../../../../kit/messages";
import { PrimaryButton } from "../../../../kit/primary-button";
import type { ShotMark } from "../../play/review/shot-list";
import type { RoundPanel } from "../../play/round";
import { ShotMarks } from "./shot-marks";
import "../round/round.css";

type Props = {
  readonly title: string;
  readonly number: number;
  readonly marks: readonly ShotMark[];
  readonly panel: RoundPanel;
  readonly addressOf: (number: number) => string;
  readonly summary: string;
  /** The working. */
  readonly children: ReactNode;
};

export function ReopenedPanel({
  title,
  number,
  marks,
  panel,
  addressOf,
  summary,
  children,
}: Props): ReactElement {
  const next = marks.find((mark) => mark.reopens && mark.number > number);
  return (
    <>
      <div className="round-heading reopened-heading">
        <h2>
          Shot {number} <span className="hint">{title}</span>
        </h2>
        <a href={summary}>Summary</a>
        <a href="#/progress">Progress</a>
      </div>
      <Status>
        {panel.step === "measured" && (
          <div className="measure row apart round-measure">
            <p>
              <b>{panel.measurement.distance}</b> {panel.measurement.miss} {panel.verdict}
            </p>
            {panel.measurement.score !== null && (
              <p className="round-score">
                <span className="hint">Score</span> {panel.measurement.score}
              </p>
            )}
          </div>
        )}
      </Status>
      {children}
      <p className="hint">
        {panel.weapon} at {panel.target?.name}. {panel.table}.
      </p>
      <ShotMarks marks={marks} current={number} addressOf={addressOf} />
      <div className="next-action stack">
        <PrimaryButton onClick={() => location.assign(next ? addressOf(next.number) : summary)}>
          {next ? "Next shot" : "Back to the summary"}
        </PrimaryButton>
      </div>
    </>
  );
}
