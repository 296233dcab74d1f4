import type { ViewSize } from "../camera/lens";
import { GAP_PIXELS, type LabelSize, overlaps } from "./label-layout";
import type { Box } from "./painter";

/** Anchors that spread over more of the view's width than this are no heap. */
const WIDEST_HEAP = 0.4;

/**
 * Lists a heap's labels in a column on each side of it, in the order of their anchors, so that every leader line
 * can be followed. Null if they are not in a heap or the columns do not fit.
 */
export function layOutColumns(
  unplaced: readonly LabelSize[],
  view: ViewSize,
  taken: readonly Box[],
): Box[] | null {
  const xs = unplaced.map(({ anchor }) => anchor.x);
  const [left, right] = [Math.min(...xs), Math.max(...xs)];
  if (right - left > view.width * WIDEST_HEAP) return null;
  const middle = unplaced.reduce((sum, { anchor }) => sum + anchor.y, 0) / unplaced.length;
  const width = Math.max(...unplaced.map((label) => label.width));
  const height = Math.max(...unplaced.map((label) => label.height));
  const pitch = height + GAP_PIXELS;
  const clearance = view.width * 0.09;

  const columns = [
    Math.max(GAP_PIXELS, left - clearance - width),
    Math.min(view.width - width - GAP_PIXELS, right + clearance),
  ].filter((x) => x + width + GAP_PIXELS < left || x - GAP_PIXELS > right);
  const rows = Array.from({ length: Math.floor(view.height / pitch) }, (_, row) => row * pitch + 1);
  const slots = columns
    .flatMap((x) => rows.map((y) => ({ x, y, width, height })))
    .filter((slot) => !taken.some((box) => overlaps(slot, box)))
    .sort((a, b) => Math.abs(a.y + height / 2 - middle) - Math.abs(b.y + height / 2 - middle))
    .slice(0, unplaced.length)
    .sort((a, b) => a.y - b.y);
  if (slots.length < unplaced.length) return null;

  const downward = unplaced.toSorted((a, b) => a.anchor.y - b.anchor.y);
  return unplaced.flatMap((label) => {
    const slot = slots[downward.indexOf(label)];
    if (!slot) return [];
    return {
      x: slot.x < left ? slot.x + width - label.width : slot.x,
      y: slot.y,
      width: label.width,
      height,
    };
  });
}
