import type { Chance } from "../../chance/random";
import type { TableSize } from "../../table/table";

/** The true distances that may be dealt, in inches. */
export type Band = { readonly low: number; readonly high: number };

export const BANDS = {
  full: { low: 6, high: 72 },
  close: { low: 6, high: 24 },
  middle: { low: 18, high: 48 },
  long: { low: 36, high: 72 },
} as const satisfies Record<string, Band>;
export type BandName = keyof typeof BANDS;
export const BAND_NAMES = Object.keys(BANDS) as readonly BandName[];

/** What a drill deals more of. For `overall` that is ordinary shots. */
export const WEAK_SPOTS = ["overall", "range", "depth", "hidden"] as const;
export type WeakSpot = (typeof WEAK_SPOTS)[number];

/** The three values that are drawn first, and never redrawn to make a layout fit. */
export type Draws = {
  readonly distance: number;
  /** Degrees from 0 to 90 between the firing line and the view. */
  readonly angle: number;
  readonly hidden: boolean;
};

const HIDDEN_SHARE = 0.3;
const SHORTEST_RATED_TOP = 45;
/** The largest firer and the smallest target, each wholly on the table. */
const MARGINS = 3.05;
/** The tape starts at the edge of the firer's base, at most this far from its centre. */
const FIRER_HALF_LENGTH = 2.1;

/** The longest shot that is dealt on a table. */
export function longestShot({ width, depth }: TableSize): number {
  const fits = Math.hypot(width - MARGINS, depth - MARGINS) - FIRER_HALF_LENGTH;
  return Math.min(BANDS.full.high, 0.9 * Math.hypot(width, depth), fits);
}

/** A band as it is dealt on a table. One that the table cuts short moves down, so that it stays worth guessing. */
export function bandOn(size: TableSize, band: Band): Band {
  const high = Math.min(band.high, longestShot(size));
  return { low: Math.max(BANDS.full.low, Math.min(band.low, high / 2)), high };
}

/** On a smaller table a constant guess does too well. */
export const isLargeEnoughToRate = (size: TableSize): boolean => longestShot(size) >= SHORTEST_RATED_TOP;

/** Log-uniform, so that a miss of a given percentage is as likely at any guess. */
const drawDistance = (chance: Chance, { low, high }: Band): number => low * (high / low) ** chance.uniform();

export function drawShot(chance: Chance, band: Band, weakSpot: WeakSpot = "overall"): Draws {
  const draws = {
    distance: drawDistance(chance, band),
    hidden: chance.uniform() < HIDDEN_SHARE,
    angle: chance.uniform(0, 90),
  };
  // The ordinary half gives the coach something to compare the drilled shots with.
  if (weakSpot === "overall" || chance.uniform() < 0.5) return draws;
  if (weakSpot === "hidden") return { ...draws, hidden: true };
  if (weakSpot === "depth") return { ...draws, angle: chance.uniform(0, 20) };
  const topHalf = { low: Math.max(band.low, band.high / 2), high: band.high };
  return { ...draws, distance: drawDistance(chance, topHalf) };
}
