import type { Drawing } from "../../../activity/photo-drawing";
import { squaresOn } from "../../../activity/squares";
import type { Lengths } from "../../../table/lengths";
import type { Corners, CornersRefusal, Pixel } from "../../../table/perspective";
import { type Fit, type Frame, type Marked, measureOn, type Pair } from "../../../table/photograph";
import { along, clamp, middleOf, minus } from "../../../table/plane";

export const CORNER_NAMES = ["Near left", "Near right", "Far right", "Far left"] as const;

export const REFUSALS: Readonly<Record<CornersRefusal | "off-table", string>> = {
  crossed: "The corners cross, or one lies inside the others. Each goes on the corner that it names.",
  mirrored: "Left and right have changed places. Near left is on your left as you took the picture.",
  "off-table": "That point is off the table.",
};

/** Where a table's corners tend to be. */
export function firstCorners({ width, height }: Frame): Corners {
  const at = (x: number, y: number): Pixel => ({ x: x * width, y: y * height });
  return [at(0.1, 0.8), at(0.9, 0.8), at(0.75, 0.3), at(0.25, 0.3)];
}

/** The grid, and the tape that it is checked against. */
export function fittingDrawing(fit: Fit, tape: Pair | undefined, lengths: Lengths): Drawing {
  const lines = squaresOn(fit.size, lengths.square);
  const line = tape && measureOn(fit, tape);
  if (line?.ok) lines.push({ id: "tape", from: line.from, to: line.to, style: "dashed", tone: "guess" });
  return { lines };
}

/** A photograph's distance is never exact, and always says so. */
export const about = (inches: number, lengths: Lengths): string => `about ${lengths.distance(inches)}`;

/** How the photograph reads a tape whose length is known. */
export function checkWording(fit: Fit, pair: Pair, inches: number, lengths: Lengths): string {
  const line = measureOn(fit, pair);
  if (!line.ok) return "Put both ends on the table.";
  const percent = ((100 * Math.abs(line.distance - inches)) / inches).toFixed(1);
  const error = `${lengths.miss(line.distance, inches)} (${percent}%)`;
  return `The photograph makes it ${lengths.distance(line.distance)}: ${error}.`;
}

/** A spot on the table, `share` of the way across the middle of as much of it as the picture holds. */
export function spotInView({ corners, frame }: Marked, share = 0.5): Pixel {
  const { width, height } = frame;
  const held = ({ x, y }: Pixel): Pixel => ({ x: clamp(x, 0, width), y: clamp(y, 0, height) });
  const [a, b, c, d] = corners;
  const [left, right] = [middleOf([held(a), held(d)]), middleOf([held(b), held(c)])];
  return along(left, minus(right, left), share);
}

export const firstTape = (photo: Marked): Pair => [spotInView(photo, 0.3), spotInView(photo, 0.7)];
