import type { ReactElement, ReactNode } from "react";
import type { TrayDie } from "../activity/tray";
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

/** What is on top of a six-sided die. */
function Printed({ face }: Pick<TrayDie, "face">): ReactNode {
  if (typeof face === "number")
    return PIPS[face - 1]?.map((pip) => (
      <circle key={pip} cx={10.5 + (pip % 3) * 9.5} cy={9 + Math.floor(pip / 3) * 9.5} r="3.5" />
    ));
  if (typeof face === "object")
    return <path d="M20 4l9 13h-6v16h-6V17h-6z" transform={`rotate(${face.bearing} 20 18.5)`} />;
  const size = Math.min(20, 68 / face.length);
  return (
    <text x="20" y={18.5 + size * 0.36} fontSize={size}>
      {face}
    </text>
  );
}

export function DieFace({ face, sides = 6, coloured = false, note }: TrayDie): ReactElement {
  const name = typeof face === "object" ? `an arrow at ${face.bearing}°` : face;
  return (
    <span className={coloured ? "die coloured" : "die"}>
      <svg viewBox="0 0 40 40" role="img" aria-label={`${coloured ? "Coloured die" : "Die"}: ${name}`}>
        {sides === 6 ? (
          <>
            <rect className="die-side" x="1" y="2" width="38" height="38" rx="8" />
            <rect className="die-top" x="1" y="0" width="38" height="37" rx="8" />
            <Printed face={face} />
          </>
        ) : (
          <>
            <path className="die-side" d="M20 0 39 15v11L20 40 1 26V15z" />
            <path className="die-top" d="M20 0 34 26l-14 8-14-8z" />
            <text x="20" y="27">
              {name}
            </text>
          </>
        )}
      </svg>
      {note && <span className="die-note">{note}</span>}
    </span>
  );
}
