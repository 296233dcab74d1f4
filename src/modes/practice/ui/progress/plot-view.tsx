import { type ReactElement, type RefObject, useId, useLayoutEffect, useRef, useState } from "react";
import { Disclosure } from "../../../../kit/disclosure";
import type { Mark, Place, Plot } from "../../play/progress/plot";
import { FigureTable } from "./figure-table";
import "./plot.css";

const MARGIN = { top: 10, right: 14, bottom: 42, left: 56 };
const WIDEST_BOX = 96;

/** Drawn at its true size, so that its lettering stays readable on a phone and modest on a monitor. */
function useWidth(): [RefObject<HTMLDivElement | null>, number] {
  const frame = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(300);
  useLayoutEffect(() => {
    const element = frame.current;
    if (!element) return;
    const measure = (): void => setWidth(Math.max(200, element.clientWidth));
    const observer = new ResizeObserver(measure);
    measure();
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [frame, width];
}

const isOffScale = ([, y]: Place): boolean => y < 0 || y > 1;

function Drawing({
  plot,
  width,
  describedBy,
}: {
  readonly plot: Plot;
  readonly width: number;
  readonly describedBy: string;
}): ReactElement {
  const height = width > 400 && !plot.line ? 280 : 240;
  const [left, right, top, bottom] = [MARGIN.left, width - MARGIN.right, MARGIN.top, height - MARGIN.bottom];
  const across = (x: number): number => left + x * (right - left);
  const up = (y: number): number => bottom + Math.min(1, Math.max(0, y)) * (top - bottom);
  const at = ([x, y]: Place): string => `${across(x).toFixed(1)} ${up(y).toFixed(1)}`;
  const through = (places: readonly Place[] = []): string =>
    places.map((place, index) => `${index ? "L" : "M"}${at(place)}`).join("");
  const { dots, rings = [], boxes = [] } = plot;
  const count = dots.length + rings.length;
  const radius = count > 1000 ? 1 : count > 100 ? 2.3 : 3.2;
  // One path for all the marks keeps a long record light. A stroke of no length with round ends is a dot.
  const marks = (places: readonly Place[], shape: (place: Place) => string): string =>
    places.map((place) => `M${at(place)}${shape(place)}`).join("");
  const ring = `m${-radius} 0a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
  const boxWidth = Math.min(WIDEST_BOX, (0.72 * (right - left)) / plot.x.ticks.length);
  const crowded = (right - left) / plot.x.ticks.length < 56;
  return (
    <svg role="img" aria-label={plot.title} aria-describedby={describedBy} width={width} height={height}>
      <path className="plot-band" d={through(plot.band)} />
      {plot.y.ticks.map((tick) => (
        <g key={tick.at}>
          <path className="plot-grid" d={`M${left} ${up(tick.at)}H${right}`} />
          <text x={left - 6} y={up(tick.at) + 4} textAnchor="end">
            {tick.label}
          </text>
        </g>
      ))}
      {plot.x.ticks.map((tick) => (
        <g key={tick.at}>
          <path className="plot-axis" d={`M${across(tick.at)} ${bottom}v4`} />
          <text x={across(tick.at)} y={bottom + 18} textAnchor="middle" fontSize={crowded ? 11 : undefined}>
            {tick.label}
          </text>
        </g>
      ))}
      <path className="plot-axis" d={`M${left} ${bottom}H${right}`} />
      <text x={(left + right) / 2} y={height - 5} textAnchor="middle">
        {plot.x.label}
      </text>
      <text transform={`translate(11 ${(top + bottom) / 2}) rotate(-90)`} textAnchor="middle">
        {plot.y.label}
      </text>
      <text className="plot-corner" x={left + 5} y={top + 15}>
        {plot.corners?.[0]}
      </text>
      <text className="plot-corner" x={right - 4} y={bottom - 7} textAnchor="end">
        {plot.corners?.[1]}
      </text>
      <path className="plot-reference" d={through(plot.reference)} />
      <path
        className="plot-dot"
        strokeWidth={2 * radius}
        d={marks(
          dots.filter((place) => !isOffScale(place)),
          () => "h0",
        )}
      />
      <path
        className="plot-ring"
        d={marks(
          rings.filter((place) => !isOffScale(place)),
          () => ring,
        )}
      />
      <path
        className="plot-off"
        d={marks([...dots, ...rings].filter(isOffScale), ([, y]) =>
          y > 1 ? "m0 -4l4 7h-8z" : "m0 4l4 -7h-8z",
        )}
      />
      {boxes.map(({ x, low, middle, high }) => (
        <g key={x}>
          <rect
            className="plot-box"
            x={across(x) - boxWidth / 2}
            y={up(high)}
            width={boxWidth}
            height={up(low) - up(high)}
            rx="2"
          />
          <path className="plot-line" d={`M${across(x) - boxWidth / 2} ${up(middle)}h${boxWidth}`} />
        </g>
      ))}
      <path className="plot-line" d={through(plot.line)} />
    </svg>
  );
}

const SWATCHES: Readonly<Record<Mark | "off", ReactElement>> = {
  dot: <path className="plot-dot" strokeWidth="6" d="M9 6h0" />,
  ring: <circle className="plot-ring" cx="9" cy="6" r="3" />,
  reference: <path className="plot-reference" d="M0 6h18" />,
  line: <path className="plot-line" d="M1 6h16" />,
  band: <path className="plot-band" d="M0 0h18v12H0z" />,
  box: (
    <>
      <path className="plot-box" d="M1 1h16v10H1z" />
      <path className="plot-line" d="M2 6h14" />
    </>
  ),
  off: <path className="plot-off" d="M9 2l4 7h-8z" />,
};

export function PlotView({ plot }: { readonly plot: Plot }): ReactElement {
  const [frame, width] = useWidth();
  const id = useId();
  const anyOff = plot.dots.some(isOffScale) || plot.rings?.some(isOffScale);
  const key = Object.entries({ ...plot.key, ...(anyOff && { off: "Off the scale" }) });
  return (
    <figure className="stack plot">
      <figcaption>{plot.title}</figcaption>
      <div ref={frame} className="plot-frame">
        <Drawing plot={plot} width={width} describedBy={id} />
      </div>
      <ul className="row plot-key hint">
        {key.map(([mark, meaning]) => (
          <li key={mark}>
            <svg width="18" height="12" aria-hidden="true">
              {SWATCHES[mark as Mark]}
            </svg>
            {meaning}
          </li>
        ))}
      </ul>
      <p id={id} className={plot.boxes ? "unseen" : "hint"}>
        {plot.summary}
      </p>
      {plot.table.length > 0 && (
        <Disclosure title={`${plot.title}, in figures`}>
          <FigureTable rows={plot.table} />
        </Disclosure>
      )}
    </figure>
  );
}
