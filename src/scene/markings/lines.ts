import type { HexHighlight, Line, Ring } from "../../activity/stage";
import { type HexGrid, hexCentre, hexCorners } from "../../table/hexes";
import { along, minus } from "../../table/plane";
import type { Piece } from "../../table/terrain";
import { easeOut } from "../timing";
import { lightened, rgbOf } from "../tones";
import { circleOf, draped, hillsNear } from "./drape";
import { tintGround } from "./ground-tint";
import type { Sketch } from "./sketch";

const SPOT_RIM_INCHES = 0.08;

/** Dashes are measured in pixels, since dashes of a set length in inches would make a ruler. */
export function drawLine(sketch: Sketch, line: Line, progress: number, hills: readonly Piece[]): void {
  const path = draped([line.from, along(line.from, minus(line.to, line.from), easeOut(progress))], hills);
  const colour = rgbOf(line.tone ?? "plain");
  const [start, end] = path.slice(-2);
  if (line.style === "faint") sketch.path(path, { colour, pixels: 1, alpha: 0.35, showThrough: 0 });
  else if (line.style !== "arrow") {
    const dashed = line.style === "dashed";
    sketch.path(path, {
      colour,
      pixels: dashed ? 1.8 : 1.3,
      kind: dashed ? "dashed" : "line",
      showThrough: 0.55,
    });
  } else if (start && end) {
    const stroke = { colour, pixels: 2.6, showThrough: 0.8 };
    sketch.path(path.slice(0, -1), stroke);
    sketch.stroke(start, end, { ...stroke, kind: "shaft" });
    sketch.stroke(start, end, { ...stroke, kind: "head", pixels: 11 });
  }
}

export function drawRing(sketch: Sketch, ring: Ring, progress: number, hills: readonly Piece[]): void {
  const { at: centre, diameter, style } = ring;
  const outline = circleOf(centre, diameter, diameter > 12 ? 144 : diameter > 1.5 ? 36 : 18);
  const near = hillsNear(hills, centre, diameter / 2);
  const colour = rgbOf(ring.tone ?? "plain");
  const stroke = { colour, pixels: 1.8, alpha: progress, showThrough: 0.55 };
  // A spot has a dark rim in place of a stroke, so that all of it lies beneath the tint on a base.
  if (style === "spot") {
    const rim = circleOf(centre, diameter + SPOT_RIM_INCHES, 18);
    tintGround(
      sketch,
      { centre, outline: rim, paint: () => ({ colour: lightened(colour, -0.85), alpha: 0.6 * progress }) },
      near,
    );
    tintGround(sketch, { centre, outline, paint: () => ({ colour, alpha: progress }) }, near);
  } else if (style === "solid") sketch.path(draped(outline, near), stroke);
  // Two steps of the outline in every three.
  else
    for (let step = 0; step < outline.length - 1; step += 3)
      sketch.path(draped(outline.slice(step, step + 3), near), stroke);
}

export function drawHexHighlight(
  sketch: Sketch,
  { hex, tone, style }: HexHighlight,
  progress: number,
  grid: HexGrid,
  hills: readonly Piece[],
): void {
  const centre = hexCentre(grid, hex);
  // It is a little inside the hex, so that neighbours each keep a whole outline.
  const corners = hexCorners(grid, hex).map((corner) => along(centre, minus(corner, centre), 0.95));
  const outline = [...corners, ...corners.slice(0, 1)];
  const near = hillsNear(hills, centre, grid.hexSize);
  const colour = rgbOf(tone);
  const filled = style === "fill";
  if (filled)
    tintGround(sketch, { centre, outline, paint: () => ({ colour, alpha: 0.38 * progress }) }, near);
  sketch.path(draped(outline, near), { colour, pixels: filled ? 1 : 2.6, alpha: progress, showThrough: 0.7 });
}
