import type { Drawing } from "../../../activity/photo-drawing";
import { squaresOn } from "../../../activity/squares";
import { legsOf } from "../../../activity/working/staging";
import { type Working, workingBetween } from "../../../activity/working/working";
import { missOf, type Shot } from "../../../coach/shot";
import { totalsOf } from "../../../coach/totals";
import type { PhotoRound } from "../../../library/photos/photo-documents";
import type { Lengths } from "../../../table/lengths";
import { type Fit, type Measured, measureOn } from "../../../table/photograph";
import { along, directionOf } from "../../../table/plane";
import { about } from "./fitting";

export const USUAL_TEMPLATE_INCHES = 3;

/** Only the measured step has a distance. */
export type ShotPanel =
  | { readonly step: "guessing" }
  | { readonly step: "fired"; readonly guess: string }
  | { readonly step: "measured"; readonly guess: string; readonly distance: string; readonly miss: string };

function drawingOf({ from, to }: Measured, guess?: number): Drawing {
  const pins = [
    { kind: "firer", at: from },
    { kind: "target", at: to },
  ] as const;
  if (guess === undefined) return { pins };
  const at = along(from, directionOf(from, to), guess);
  return {
    pins,
    tapes: [{ id: "guess", from, to: at }],
    templates: [{ id: "guess", at, diameter: USUAL_TEMPLATE_INCHES }],
  };
}

const measuredDrawing = (line: Measured, guess: number, lengths: Lengths): Drawing => ({
  ...drawingOf(line, guess),
  tapes: [{ id: "truth", tone: "truth", from: line.from, to: line.to, marksEvery: lengths.tapeMark }],
});

const missWording = (shot: Shot, lengths: Lengths): string =>
  `${lengths.miss(shot.guess, shot.distance)} (${Math.round(missOf(shot))}%)`;

/** The shot that is being played. Null if its ends are no longer on the table. */
export function presentShot(
  fit: Fit,
  { shots }: PhotoRound,
  lengths: Lengths,
): { drawing: Drawing; panel: ShotPanel } | null {
  const shot = shots.at(-1);
  const line = shot && measureOn(fit, shot.pair);
  if (!shot || !line?.ok) return null;
  if (shot.guess === undefined) return { drawing: drawingOf(line), panel: { step: "guessing" } };
  const guess = lengths.distance(shot.guess);
  if (!shot.isMeasured) return { drawing: drawingOf(line, shot.guess), panel: { step: "fired", guess } };
  const miss = missWording({ guess: shot.guess, distance: line.distance }, lengths);
  return {
    drawing: measuredDrawing(line, shot.guess, lengths),
    panel: { step: "measured", guess, distance: about(line.distance, lengths), miss },
  };
}

export type ReviewedShot = {
  readonly number: number;
  readonly words: string;
  readonly working: Working;
  readonly drawing: Drawing;
};

export type Review = {
  readonly total: string;
  readonly shots: readonly ReviewedShot[];
  /** The number of the worst shot, which has the most to teach. */
  readonly worst: number;
};

export function presentReview(fit: Fit, round: PhotoRound, lengths: Lengths): Review {
  const fired = round.shots.flatMap(({ pair, guess }, at) => {
    const line = measureOn(fit, pair);
    return line.ok && guess !== undefined ? [{ ...line, guess, number: at + 1 }] : [];
  });
  const { medianMiss, medianMissInches } = totalsOf(fired);
  return {
    total: `Median miss ${lengths.distance(medianMissInches)} (${Math.round(medianMiss)}%)`,
    worst: fired.toSorted((one, other) => missOf(other) - missOf(one))[0]?.number ?? 1,
    shots: fired.map((shot) => {
      const { number, guess, distance, from, to } = shot;
      const working = workingBetween(from, to, fit.size, lengths);
      const { lines, labels } = legsOf(working, []);
      return {
        number,
        working,
        words: `${lengths.distance(guess)} for ${about(distance, lengths)}: ${missWording(shot, lengths)}`,
        drawing: {
          ...measuredDrawing(shot, guess, lengths),
          lines: [...squaresOn(fit.size, lengths.square), ...lines],
          labels,
        },
      };
    }),
  };
}
