import type { Point, Point3 } from "../../table/plane";
import { toScene } from "../space";
import type { Rgb } from "../tones";

/** A `shaft` stops short of its end, to leave room for a `head`. A `dot` is drawn at the end alone. */
export const STROKE_KINDS = { line: 0, dashed: 1, shaft: 2, head: 3, dot: 4 } as const;

export type StrokeStyle = {
  readonly colour: Rgb;
  readonly pixels: number;
  readonly alpha?: number;
  readonly kind?: keyof typeof STROKE_KINDS;
  /** How strongly it shows through whatever stands in front of it. */
  readonly showThrough?: number;
};

export type Corner = Point3 & { readonly colour: Rgb; readonly alpha: number };

type FillLayer = "under" | "over" | "solid" | "onBases";

export const raised = ({ x, y }: Point, z: number): Point3 => ({ x, y, z });

/** One frame's markings, gathered in the scene's axes so that each list is one draw call. */
export class Sketch {
  /** Lines of one width on screen. */
  readonly strokes: number[] = [];
  /** Triangles drawn before the strokes, and after them. */
  readonly under: number[] = [];
  readonly over: number[] = [];
  /** Tints on bases, which show a little through the figures, since close ranks hide their own bases. */
  readonly onBases: number[] = [];
  /** Triangles that hide what is behind them. */
  readonly solid: number[] = [];

  stroke(
    from: Point3,
    to: Point3,
    { colour, pixels, alpha = 1, kind = "line", showThrough = 0.45 }: StrokeStyle,
  ): void {
    this.strokes.push(
      ...toScene(from),
      ...toScene(to),
      ...colour,
      alpha,
      pixels / 2,
      STROKE_KINDS[kind],
      showThrough,
    );
  }

  path(points: readonly Point3[], stroke: StrokeStyle): void {
    for (const [index, to] of points.entries()) {
      const from = points[index - 1];
      if (from) this.stroke(from, to, stroke);
    }
  }

  /** Joins each row of corners to the next. */
  skin(layer: FillLayer, rows: readonly (readonly Corner[])[]): void {
    for (const [index, row] of rows.entries()) {
      const before = rows[index - 1];
      for (let end = 2; before && end <= row.length; end += 1)
        this.fill(layer, [...before.slice(end - 2, end), ...row.slice(end - 2, end).reverse()]);
    }
  }

  /** A convex polygon. */
  fill(layer: FillLayer, corners: readonly Corner[]): void {
    for (let last = 2; last < corners.length; last += 1) {
      for (const corner of [corners[0], corners[last - 1], corners[last]]) {
        if (corner) this[layer].push(...toScene(corner), ...corner.colour, corner.alpha);
      }
    }
  }
}
