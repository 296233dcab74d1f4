import type { Stage } from "../../activity/stage";
import { clamp, middleOf, type Point } from "../../table/plane";
import { project, type Viewpoint } from "../../table/viewpoint";
import { hasPointer, markedFigures } from "../marked-figures";
import type { Pixel, ViewSize } from "./lens";

// Leaning in shows a part of the same picture. A lean is that part's middle, in half-widths of the whole.

/** Fixed, since a view that was fitted to the shot would tell its length. */
export const LEAN_TIMES = 2.5;
const REACH = 1 - 1 / LEAN_TIMES;
/** How far out in the magnified view the target may be, as a share of it: with the firer in view, and without. */
const TARGET_WITHIN = { both: 0.75, alone: 0.25 };

export const withinPicture = ({ x, y }: Point, { width, height }: ViewSize): Point => ({
  x: clamp(x, -REACH, REACH),
  y: clamp(y, (-REACH * height) / width, (REACH * height) / width),
});

/** What is under the pointer stays under it. */
export const leanAtPointer = ({ x, y }: Pixel, { width, height }: ViewSize): Point => ({
  x: ((2 * x - width) / width) * REACH,
  y: ((height - 2 * y) / width) * REACH,
});

/** Between the firer and the target, and nearer the target if both will not fit. */
export function leanAtShot({ marks, figures }: Stage, viewpoint: Viewpoint, view: ViewSize): Point {
  const ends = markedFigures(marks, figures)
    .filter(hasPointer)
    .map(({ kind, figure }) => ({ kind, ...project(viewpoint, figure) }))
    .filter(({ depth }) => depth > 0);
  const target = ends.find(({ kind }) => kind === "target") ?? ends[0];
  if (!target) return { x: 0, y: 0 };
  const { x, y } = middleOf(ends);
  const aspect = view.width / view.height;
  const out = Math.max(Math.abs(x - target.x), Math.abs(y - target.y) * aspect) * LEAN_TIMES;
  const across = (out <= TARGET_WITHIN.both ? TARGET_WITHIN.both : TARGET_WITHIN.alone) / LEAN_TIMES;
  const up = across / aspect;
  return withinPicture(
    { x: clamp(x, target.x - across, target.x + across), y: clamp(y, target.y - up, target.y + up) },
    view,
  );
}
