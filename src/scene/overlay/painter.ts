import type { Stage } from "../../activity/stage";
import type { Lens, Pixel } from "../camera/lens";

/** In pixels, from its top left corner. */
export type Box = Pixel & { readonly width: number; readonly height: number };

/** One frame of the flat overlay. */
export type OverlayFrame = {
  readonly pen: CanvasRenderingContext2D;
  readonly lens: Lens;
  readonly stage: Stage;
  readonly seconds: number;
  readonly boldness: number;
  /** What has been drawn that a label must not cover. Painters add to it. */
  readonly taken: Box[];
  /** Those of `taken` that bear words, which a label's line passes behind. No two overlap. */
  readonly lettered: Box[];
  /** Whatever else has been drawn. The overlay shows only as far as this and `taken` reach. */
  readonly painted: Box[];
};

export type Painter = (frame: OverlayFrame) => void;

export const fontOf = (pixels: number, weight = 600): string =>
  `${weight} ${Math.round(pixels)}px system-ui, sans-serif`;

export const boxAround = ({ x, y }: Pixel, width: number, height = width): Box => ({
  x: x - width / 2,
  y: y - height / 2,
  width,
  height,
});

export function boundsOf(points: readonly Pixel[]): Box {
  let [x, y, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const point of points) {
    [x, y] = [Math.min(x, point.x), Math.min(y, point.y)];
    [right, bottom] = [Math.max(right, point.x), Math.max(bottom, point.y)];
  }
  return points.length > 0
    ? { x, y, width: right - x, height: bottom - y }
    : { x: 0, y: 0, width: 0, height: 0 };
}

export const inView = ({ width, height }: Lens, { x, y }: Pixel, margin = 0): boolean =>
  x >= -margin && x <= width + margin && y >= -margin && y <= height + margin;
