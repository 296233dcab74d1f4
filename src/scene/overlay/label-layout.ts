import { clamp } from "../../table/plane";
import type { Pixel, ViewSize } from "../camera/lens";
import type { Box } from "./painter";

export type LabelSize = ViewSize & { readonly anchor: Pixel };

export const GAP_PIXELS = 2;
const STEP_PIXELS = 8;
const STEPS_OUT = 45;
/** After this many labels find no room, the view is full, and the rest try only the nearest places. */
const FAILURES_WHEN_FULL = 3;
const TRIES_WHEN_FULL = 20;

/** Offsets to try, nearest first. Above is best, since the eye is higher than the table. */
const OFFSETS: readonly Pixel[] = Array.from({ length: (2 * STEPS_OUT + 1) ** 2 }, (_, index) => ({
  x: ((index % (2 * STEPS_OUT + 1)) - STEPS_OUT) * STEP_PIXELS * 2,
  y: (Math.floor(index / (2 * STEPS_OUT + 1)) - STEPS_OUT) * STEP_PIXELS,
}))
  .map((offset) => ({ offset, cost: offset.x ** 2 * 0.5 + offset.y ** 2 * (offset.y > 0 ? 1.2 : 1) }))
  .sort((a, b) => a.cost - b.cost)
  .map(({ offset }) => offset);

export const overlaps = (a: Box, b: Box): boolean =>
  a.x < b.x + b.width + GAP_PIXELS &&
  b.x < a.x + a.width + GAP_PIXELS &&
  a.y < b.y + b.height + GAP_PIXELS &&
  b.y < a.y + a.height + GAP_PIXELS;

function placeFor(
  { anchor, width, height }: LabelSize,
  taken: readonly Box[],
  view: ViewSize,
  tries: number,
): Box | null {
  let blocker: Box | undefined;
  for (const offset of OFFSETS.slice(0, tries)) {
    const box = {
      x: clamp(anchor.x + offset.x - width / 2, GAP_PIXELS, view.width - width - GAP_PIXELS),
      y: clamp(anchor.y + offset.y - height - GAP_PIXELS, GAP_PIXELS, view.height - height - GAP_PIXELS),
      width,
      height,
    };
    if (blocker && overlaps(box, blocker)) continue;
    blocker = taken.find((other) => overlaps(box, other));
    if (!blocker) return box;
  }
  return null;
}

/**
 * A place in view for each label, near its anchor, off the others and off what is `taken`; null if there is none.
 * Labels keep off what is `spared` too, so long as all of them can.
 */
export function layOut(
  unplaced: readonly LabelSize[],
  view: ViewSize,
  taken: readonly Box[],
  spared: readonly Box[] = [],
): (Box | null)[] {
  const filled = [...taken, ...spared];
  let failures = 0;
  const places = unplaced.map((label) => {
    const tries = failures < FAILURES_WHEN_FULL ? OFFSETS.length : TRIES_WHEN_FULL;
    const box = placeFor(label, filled, view, tries);
    if (box) filled.push(box);
    else failures += 1;
    return box;
  });
  return failures > 0 && spared.length > 0 ? layOut(unplaced, view, taken) : places;
}
