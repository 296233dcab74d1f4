import type { CSSProperties, ReactElement } from "react";
import { QrCode } from "../../../kit/qr-code";
import type { Poster, PosterRow } from "../play/room-screen";
import { fitType } from "./fit-type";
import "./poster.css";

/** More rows than this go into a second column. */
const COLUMN_ROWS = 8;

function Leaderboard({ rows }: { readonly rows: readonly PosterRow[] }): ReactElement {
  const columns = rows.length > COLUMN_ROWS ? 2 : 1;
  const shape = {
    "--columns": columns,
    "--rows": Math.ceil(rows.length / columns),
  } as CSSProperties;
  return (
    <section className="poster" aria-label="Leaderboard" ref={fitType}>
      <ol className="leaderboard" style={shape}>
        {rows.map(({ mark, name, total, place }) => (
          <li key={name} className={place === 1 ? "leading" : undefined}>
            <span>{mark}</span>
            <bdi>{name}</bdi>
            <b>{total}</b>
          </li>
        ))}
      </ol>
    </section>
  );
}

function Podium({ rows }: { readonly rows: readonly PosterRow[] }): ReactElement {
  return (
    <section className="poster" aria-label="Podium" ref={fitType}>
      <ol className="podium">
        {[...new Set(rows.map(({ place }) => place))].map((place) => {
          const sharing = rows.filter((row) => row.place === place);
          return (
            <li key={place} data-place={place}>
              <div style={{ fontSize: `calc(var(--fit) * ${1 / Math.sqrt(sharing.length)}em)` }}>
                {sharing.map(({ name }) => (
                  <bdi key={name}>{name}</bdi>
                ))}
              </div>
              <p>
                <b>{sharing[0]?.mark}</b> {sharing[0]?.total} points
              </p>
            </li>
          );
        })}
      </ol>
    </section>
  );
}

export function PosterView({ poster }: { readonly poster: Poster }): ReactElement {
  if (poster.kind !== "invitation")
    return poster.kind === "podium" ? <Podium rows={poster.rows} /> : <Leaderboard rows={poster.rows} />;
  const { link, address, code, joined } = poster;
  return (
    <section className="poster" aria-label="Join by phone" ref={fitType}>
      <div className="invitation">
        <QrCode link={link} label="QR code to join" />
        <div className="stack">
          <h2>Scan to join</h2>
          <p>
            Or open <b>{address}</b> and give the room code
          </p>
          <p className="room-code">{code}</p>
          <ul>
            {joined.map((name) => (
              <li key={name}>{name}</li>
            ))}
          </ul>
        </div>
      </div>
    </section>
  );
}
