import type { Point, Point3 } from "../../table/plane";
import type { Rgb } from "../tones";

/** A `shaft` stops short of its end, to leave room for a `head`. A `dot` is drawn at the end alone. */
export const NIBS = { line: 0, dashed: 1, shaft: 2, head: 3, dot: 4 } as const;

export type Pen = {
  readonly colour: Rgb;
  readonly pixels: number;
  readonly alpha?: number;
  readonly nib?: keyof typeof NIBS;
  /** How strongly it shows through whatever stands in front of it. */
  readonly ghost?: number;
};

export type Corner = Point3 & { readonly colour: Rgb; readonly alpha: number };

export const raised = ({ x, y }: Point, z: number): Point3 => ({ x, y, z });

/** One frame's markings, gathered in the scene's axes so that each list is one draw call. */
export class Sketch {
  /** Lines of one width on screen. */
  readonly strokes: number[] = [];
  /** Triangles drawn before the strokes, and after them. */
  readonly under: number[] = [];
  readonly over: number[] = [];

  stroke(from: Point3, to: Point3, { colour, pixels, alpha = 1, nib = "line", ghost = 0.45 }: Pen): void {
    this.strokes.push(
      from.x,
      from.z,
      -from.y,
      to.x,
      to.z,
      -to.y,
      ...colour,
      alpha,
      pixels / 2,
      NIBS[nib],
      ghost,
    );
  }

  path(points: readonly Point3[], pen: Pen): void {
    for (const [index, to] of points.entries()) {
      const from = points[index - 1];
      if (from) this.stroke(from, to, pen);
    }
  }

  /** A convex polygon. */
  fill(layer: "under" | "over", corners: readonly Corner[]): void {
    for (let last = 2; last < corners.length; last += 1) {
      for (const corner of [corners[0], corners[last - 1], corners[last]]) {
        if (corner) this[layer].push(corner.x, corner.z, -corner.y, ...corner.colour, corner.alpha);
      }
    }
  }
}
