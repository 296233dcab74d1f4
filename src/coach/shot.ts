/** What the coach reads of a shot. Lengths are in inches. */
export type Shot = {
  readonly guess: number;
  readonly distance: number;
  /** Degrees between the firing line and the view, flattened onto the table: 0 is along the view. Default 90. */
  readonly angle?: number;
  /** Terrain hides the target from the firer. */
  readonly hidden?: boolean;
};

/** A guess this near still lands a small blast template on the target. */
export const CLOSE_INCHES = 1.5;

const isLength = (inches: number): boolean => Number.isFinite(inches) && inches > 0;

/** The coach ignores any other shot. */
export const isSound = ({ guess, distance }: Shot): boolean => isLength(guess) && isLength(distance);

/** Percent of the true distance, whether short or long. */
export const missOf = ({ guess, distance }: Shot): number => (100 * Math.abs(guess - distance)) / distance;

export const scoreOf = (shot: Shot): number => Math.max(0, Math.round(100 - 4 * missOf(shot)));

/** Negative when short. As a logarithm, half the distance and twice the distance are equally wrong. */
export const errorOf = ({ guess, distance }: Shot): number => Math.log(guess) - Math.log(distance);
