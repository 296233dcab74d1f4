import { CLOSE_INCHES, isSound, missOf, type Shot, scoreOf } from "./shot";
import { mean, median } from "./statistics";

export type Totals = {
  readonly shots: number;
  readonly meanScore: number;
  /** Percent. */
  readonly medianMiss: number;
  readonly medianMissInches: number;
  /** From 0 to 1: the guesses within `CLOSE_INCHES`. */
  readonly closeShare: number;
};

/** With no sound shot, every figure is 0. */
export function totalsOf(all: readonly Shot[]): Totals {
  const shots = all.filter(isSound);
  if (shots.length === 0)
    return { shots: 0, meanScore: 0, medianMiss: 0, medianMissInches: 0, closeShare: 0 };
  const inches = shots.map(({ guess, distance }) => Math.abs(guess - distance));
  return {
    shots: shots.length,
    meanScore: mean(shots.map(scoreOf)),
    medianMiss: median(shots.map(missOf)),
    medianMissInches: median(inches),
    // 8.3 − 6.8 comes to a hair over 1.5.
    closeShare: inches.filter((miss) => miss <= CLOSE_INCHES + 1e-9).length / shots.length,
  };
}
