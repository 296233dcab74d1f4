import { type ReactElement, useId, useMemo } from "react";
import { type CurvePoint, type LossCurve, peakOf } from "../../../../activity/forecaster";
import { useLengths } from "../../../../kit/lengths";
import { clamp } from "../../../../table/plane";
import { SIDE_NAMES, SIDES, type Side } from "../../../../table/table";
import { percent } from "./odds-view";

const WIDTH = 300;
const HEIGHT = 60;

type Props = {
  readonly curve: LossCurve;
  readonly guess: number;
  readonly friends: Side | null;
  readonly onGuess: (inches: number) => void;
};

/** One line of the plot. Those that count models share a scale, and a chance runs from none to certain. */
type Series = {
  readonly style: string;
  readonly name: string;
  readonly figure: (point: CurvePoint) => number;
  readonly isChance?: boolean;
};

const seriesFor = (friends: Side | null): Series[] => [
  ...SIDES.map((side) => ({
    style: side === friends ? `${side} friends` : side,
    name: `${SIDE_NAMES[side]} (${side === friends ? "dashed" : "solid"}) peaks`,
    figure: (point: CurvePoint) => point[side],
  })),
  { style: "hits", name: "Hits (dotted) peak", figure: ({ hits }) => hits?.mean ?? 0 },
  {
    style: "target",
    name: "The chance to hit the target (thin) peaks",
    figure: ({ hits }) => hits?.target ?? 0,
    isChance: true,
  },
];

type Plot = {
  readonly first: number;
  readonly last: number;
  readonly xOf: (guess: number) => number;
  readonly lines: readonly (Series & { readonly peak: CurvePoint; readonly points: string })[];
};

function plotOf(curve: LossCurve, friends: Side | null): Plot {
  const first = curve.points[0]?.guess ?? 0;
  const last = curve.points.at(-1)?.guess ?? 0;
  const top = Math.max(0.1, ...curve.points.flatMap(({ blue, red, hits }) => [blue, red, hits?.mean ?? 0]));
  const xOf = (guess: number): number => ((guess - first) / (last - first || 1)) * WIDTH;
  const lines = seriesFor(friends).flatMap((series) => {
    const peak = peakOf(curve, series.figure);
    const yOf = (point: CurvePoint): number =>
      HEIGHT * (1 - series.figure(point) / (series.isChance ? 1 : top));
    const points = curve.points
      .map((point) => `${xOf(point.guess).toFixed(1)},${yOf(point).toFixed(1)}`)
      .join(" ");
    return peak ? [{ ...series, peak, points }] : [];
  });
  return { first, last, xOf, lines };
}

/** Expected losses against the guess. The plot is also a slider, which moves the template along the line. */
export function LossPlot({ curve, guess, friends, onGuess }: Props): ReactElement {
  const lengths = useLengths();
  const id = useId();
  const { first, last, xOf, lines } = useMemo(() => plotOf(curve, friends), [curve, friends]);
  const x = xOf(clamp(guess, first, last));
  return (
    <div className="loss-curve">
      <label className="hint" htmlFor={id}>
        Expected losses against the guess
      </label>
      <div className="overlaid loss-plot">
        <svg viewBox={`0 -4 ${WIDTH} ${HEIGHT + 4}`} preserveAspectRatio="none" aria-hidden="true">
          {lines.map(({ style, points }) => (
            <polyline key={style} className={style} points={points} />
          ))}
          <line x1={x} x2={x} y1={-4} y2={HEIGHT} />
        </svg>
        <input
          id={id}
          type="range"
          {...{ min: first, max: last, step: 0.1, value: guess }}
          aria-valuetext={lengths.distance(guess)}
          onChange={(event) => onGuess(event.target.valueAsNumber)}
        />
      </div>
      <p className="hint row apart" aria-hidden="true">
        <span>{lengths.size(first)}</span>
        <span>{lengths.size(last)}</span>
      </p>
      {lines.map(({ name, figure, isChance, peak }) => (
        <p key={name} className="hint">
          {name} {curve.everyTenth ? "at" : "near"}{" "}
          {isChance ? percent(figure(peak)) : figure(peak).toFixed(2)} for a guess of{" "}
          {lengths.distance(peak.guess)}.
        </p>
      ))}
    </div>
  );
}
