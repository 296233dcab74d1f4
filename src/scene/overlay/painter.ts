import type { Stage } from "../../play/stage";
import type { Lens, Pixel } from "../camera/lens";

/** In pixels, from its top left corner. */
export type Box = Pixel & { readonly width: number; readonly height: number };

/** One frame of the flat overlay. */
export type Easel = {
  readonly pen: CanvasRenderingContext2D;
  readonly lens: Lens;
  readonly stage: Stage;
  readonly seconds: number;
  readonly boldness: number;
  /** What has been drawn that a label must not cover. Painters add to it. */
  readonly taken: Box[];
};

export type Painter = (easel: Easel) => void;

export const fontOf = (pixels: number, weight = 600): string =>
  `${weight} ${Math.round(pixels)}px system-ui, sans-serif`;

export const boxAround = ({ x, y }: Pixel, width: number, height = width): Box => ({
  x: x - width / 2,
  y: y - height / 2,
  width,
  height,
});

export const inView = ({ width, height }: Lens, { x, y }: Pixel, margin = 0): boolean =>
  x >= -margin && x <= width + margin && y >= -margin && y <= height + margin;
