import type { ReactElement } from "react";
import "./die-face.css";

/** Each pip's place on a 3 × 3 grid, read like a page. */
const PIPS: readonly (readonly number[])[] = [
  [4],
  [2, 6],
  [2, 4, 6],
  [0, 2, 6, 8],
  [0, 2, 4, 6, 8],
  [0, 2, 3, 5, 6, 8],
];

type Props = {
  readonly face: number;
  readonly sides?: 6 | 10;
  readonly coloured?: boolean;
  /** A word beneath it. */
  readonly note?: string;
};

export function DieFace({ face, sides = 6, coloured = false, note }: Props): ReactElement {
  return (
    <span className={coloured ? "die coloured" : "die"}>
      <svg viewBox="0 0 40 40" role="img" aria-label={`${coloured ? "Coloured die" : "Die"}: ${face}`}>
        {sides === 6 ? (
          <>
            <rect className="die-side" x="1" y="2" width="38" height="38" rx="8" />
            <rect className="die-top" x="1" y="0" width="38" height="37" rx="8" />
            {PIPS[face - 1]?.map((pip) => (
              <circle key={pip} cx={10.5 + (pip % 3) * 9.5} cy={9 + Math.floor(pip / 3) * 9.5} r="3.5" />
            ))}
          </>
        ) : (
          <>
            <path className="die-side" d="M20 0 39 15v11L20 40 1 26V15z" />
            <path className="die-top" d="M20 0 34 26l-14 8-14-8z" />
            <text x="20" y="27">
              {face}
            </text>
          </>
        )}
      </svg>
      {note && <span className="die-note">{note}</span>}
    </span>
  );
}
