import type { ReactElement, ReactNode } from "react";
import type { Caption, Scoreboard } from "../../../activity/screen";
import { Landed } from "../../../kit/in-flight";
import { TrayView } from "../../../kit/tray-view";
import { PhotoStage } from "../../../library/photos/photo-stage";
import "./club.css";
import type { RoomScreen } from "../play/room-screen";
import { Countdown } from "./countdown";
import { fitType } from "./fit-type";
import { PosterView } from "./poster";

export const ScoreTable = ({ columns, rows }: Scoreboard): ReactElement => (
  <table className="scores">
    <thead>
      <tr>
        {columns.map((column) => (
          <th key={column} scope="col">
            {column}
          </th>
        ))}
      </tr>
    </thead>
    <tbody>
      {rows.map((row) => (
        <tr key={row.join()}>
          {columns.map((column, index) => (
            <td key={column}>{row[index]}</td>
          ))}
        </tr>
      ))}
    </tbody>
  </table>
);

/** No name is cut, so a long one makes the type smaller. */
const widthShare = ({ rows }: Scoreboard): number =>
  Math.min(1.9, 64 / Math.max(...rows.map((row) => row.join("     ").length)));

/** Beside the table, so that it hides no template, and in the largest type that fits every player. */
export const RoomScores = (scoreboard: Scoreboard): ReactElement => (
  <aside
    className="room-scores"
    aria-label="Scores"
    style={{ fontSize: `min(3.4vh, ${widthShare(scoreboard)}vw, ${68 / (scoreboard.rows.length + 1)}vh)` }}
  >
    <Landed>
      <ScoreTable {...scoreboard} />
    </Landed>
  </aside>
);

/** Cards and dice over the table, large enough for the back of a room. */
export const RoomOverlay = ({
  screen,
  children,
}: {
  readonly screen: RoomScreen;
  readonly children?: ReactNode;
}): ReactElement => (
  <div className="room-overlay">
    {screen.photo && <PhotoStage {...screen.photo} stage={screen.stage} />}
    <TrayView {...screen.tray} />
    {screen.endsAt && <Countdown key={screen.endsAt} endsAt={screen.endsAt} />}
    {screen.poster && <PosterView poster={screen.poster} />}
    {children}
  </div>
);

type CaptionProps = { readonly caption: Caption; readonly onChoose?: (choice: string) => void };

export function CaptionBand({ caption, onChoose }: CaptionProps): ReactElement {
  const { heading, text, progress, choices } = caption;
  return (
    <section
      className={caption.brief ? "caption brief" : "caption"}
      aria-label="Caption"
      aria-live="polite"
      aria-atomic
      ref={fitType}
    >
      <Landed>
        <div className="caption-words">
          <h2>
            {heading} <small>{progress}</small>
          </h2>
          <p>{text}</p>
          {choices && (
            <div className="caption-choices">
              {Object.entries(choices).map(([choice, meaning]) => (
                <button
                  key={choice}
                  type="button"
                  title={meaning}
                  inert={!onChoose}
                  onClick={() => onChoose?.(choice)}
                >
                  {choice}
                </button>
              ))}
            </div>
          )}
        </div>
      </Landed>
    </section>
  );
}

export const Waiting = ({ children }: { readonly children: ReactNode }): ReactElement => (
  <div className="waiting stack">
    <h1>Fall of Shot</h1>
    <p role="status">
      Drag this window to the projector. It will show the lesson or contest that is open in the other window.
    </p>
    {children}
  </div>
);
