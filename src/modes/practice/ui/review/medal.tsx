import type { ReactElement } from "react";

const METALS = ["#9a8f7b", "#d08f5a", "#cfd6dc", "#edbb4c", "#ffd978"];
const STAR = "M0-12 3.5-4.2 11.4-3.7 5.4 1.9 7.1 9.7 0 5.6-7.1 9.7-5.4 1.9-11.4-3.7-3.5-4.2z";
const CHEVRON = "M-22 0 0 11 22 0v8L0 19-22 8z";

/** A chevron for each grade above the first, and a star for the highest. */
export function Medal({ level }: { readonly level: number }): ReactElement {
  const chevrons = Array.from({ length: Math.min(level, 3) }, (_, at) => 12 * at);
  const top = level > 3 ? -9 : -3 - 6 * chevrons.length;
  return (
    <svg className="medal" viewBox="-60 -60 120 120" aria-hidden="true" color={METALS[level]}>
      <circle r="56" fill="none" stroke="currentColor" strokeWidth="5" strokeDasharray="1.6 2.798" />
      <circle r="50" fill="var(--sunken)" stroke="currentColor" strokeWidth="4" />
      <circle r="43" fill="currentColor" fillOpacity="0.12" />
      <g fill="currentColor">
        {level === 0 && (
          <path
            d="M0-24v14M0 10v14M-24 0h14M10 0h14M16 0A16 16 0 1 0 16 .1"
            fill="none"
            stroke="currentColor"
            strokeWidth="3"
          />
        )}
        {level > 3 && <path d={STAR} transform="translate(0 -20) scale(1.2)" />}
        {chevrons.map((down) => (
          <path key={down} d={CHEVRON} transform={`translate(0 ${top + down})`} />
        ))}
      </g>
    </svg>
  );
}
