import { type ReactElement, useId, useMemo } from "react";
import type { CurvePoint, LossCurve } from "../../../../activity/forecaster";
import { peakOf } from "../../../../activity/forecaster";
import { useLengths } from "../../../../kit/lengths";
import { clamp } from "../../../../table/plane";
import { SIDE_NAMES, SIDES, type Side } from "../../../../table/table";

const WIDTH = 300;
const HEIGHT = 60;

type Props = {
  readonly curve: LossCurve;
  readonly guess: number;
  readonly friends: Side | null;
  readonly onGuess: (inches: number) => void;
};

type Plot = {
  readonly first: number;
  readonly last: number;
  readonly xOf: (guess: number) => number;
  readonly sides: readonly { readonly side: Side; readonly peak: CurvePoint; readonly points: string }[];
};

function plotOf(curve: LossCurve): Plot {
  const first = curve.points[0]?.guess ?? 0;
  const last = curve.points.at(-1)?.guess ?? 0;
  const top = Math.max(0.1, ...curve.points.flatMap(({ blue, red }) => [blue, red]));
  const xOf = (guess: number): number => ((guess - first) / (last - first || 1)) * WIDTH;
  const sides = SIDES.flatMap((side) => {
    const peak = peakOf(curve, side);
    const points = curve.points
      .map((point) => `${xOf(point.guess).toFixed(1)},${(HEIGHT * (1 - point[side] / top)).toFixed(1)}`)
      .join(" ");
    return peak ? [{ side, peak, points }] : [];
  });
  return { first, last, xOf, sides };
}

/** Expected losses against the guess. The plot is also a slider, which moves the template along the line. */
export function LossPlot({ curve, guess, friends, onGuess }: Props): ReactElement {
  const lengths = useLengths();
  const id = useId();
  const { first, last, xOf, sides } = useMemo(() => plotOf(curve), [curve]);
  const x = xOf(clamp(guess, first, last));
  return (
    <div className="loss-curve">
      <label className="hint" htmlFor={id}>
        Expected losses against the guess
      </label>
      <div className="overlaid loss-plot">
        <svg viewBox={`0 -4 ${WIDTH} ${HEIGHT + 4}`} preserveAspectRatio="none" aria-hidden="true">
          {sides.map(({ side, points }) => (
            <polyline key={side} className={`${side} ${side === friends ? "friends" : ""}`} points={points} />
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
      {sides.map(({ side, peak }) => (
        <p key={side} className="hint">
          {SIDE_NAMES[side]} ({side === friends ? "dashed" : "solid"}) peaks{" "}
          {curve.everyTenth ? "at" : "near"} {peak[side].toFixed(2)} for a guess of{" "}
          {lengths.distance(peak.guess)}.
        </p>
      ))}
    </div>
  );
}
