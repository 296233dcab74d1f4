import { type Corners, type CornersRefusal, cornersRefusal, type Pixel, perspectiveOf } from "./perspective";
import { distanceBetween, type Point } from "./plane";
import type { TableSize } from "./table";

/** All that measuring on a photograph needs. */
export type Fit = { readonly size: TableSize; readonly corners: Corners };

export type Frame = { readonly width: number; readonly height: number };

/** A photograph with no picture: its size in pixels, its fit, and the middles of the bases that were tapped. */
export type Marked = Fit & { readonly frame: Frame; readonly bases: readonly Pixel[] };

export type Pair = readonly [from: Pixel, to: Pixel];

/** A smaller rectangle multiplies every slip of a mark. */
export const LEAST_SIDE_INCHES = 24;

/** The standard deviation of a mark, along each axis. */
export const SLIP_PIXELS = 2;

/** So that a mark on the very edge is not lost to rounding. */
const EDGE_INCHES = 0.01;

export const isInFrame = ({ width, height }: Frame, { x, y }: Pixel): boolean =>
  x >= 0 && x <= width && y >= 0 && y <= height;

/** Null off the table. */
export function placeOn({ corners, size }: Fit, pixel: Pixel): Point | null {
  const point = perspectiveOf(corners, size).toTable(pixel);
  const within = (at: number, side: number): boolean => at >= -EDGE_INCHES && at <= side + EDGE_INCHES;
  return point && within(point.x, size.width) && within(point.y, size.depth) ? point : null;
}

export type Measured = { readonly from: Point; readonly to: Point; readonly distance: number };

export type Measuring =
  ({ readonly ok: true } & Measured) | { readonly ok: false; readonly refusal: CornersRefusal | "off-table" };

export function measureOn(fit: Fit, pair: Pair): Measuring {
  const refusal = cornersRefusal(fit.corners);
  if (refusal) return { ok: false, refusal };
  const [from, to] = pair.map((pixel) => placeOn(fit, pixel));
  return from && to
    ? { ok: true, from, to, distance: distanceBetween(from, to) }
    : { ok: false, refusal: "off-table" };
}

type SixMarks = readonly [...Corners, ...Pair];

/** Two standard deviations of a distance, in inches, if each of its six marks slips by `SLIP_PIXELS`. */
export function doubtOf({ corners, size }: Fit, pair: Pair): number {
  const distanceBy = (six: readonly Pixel[]): number => {
    const [a, b, c, d, ...ends] = six as SixMarks;
    const [from, to] = ends.map(perspectiveOf([a, b, c, d], size).toTable);
    return from && to ? distanceBetween(from, to) : Infinity;
  };
  const marks = [...corners, ...pair];
  const distance = distanceBy(marks);
  const effects = marks.flatMap((mark, at) =>
    (["x", "y"] as const).map(
      (axis) => distanceBy(marks.with(at, { ...mark, [axis]: mark[axis] + SLIP_PIXELS })) - distance,
    ),
  );
  return 2 * Math.hypot(...effects);
}
