import { along, minus, type Point } from "./plane";
import type { TableSize } from "./table";

/** In a picture, from its top left corner, with y downward. */
export type Pixel = { readonly x: number; readonly y: number };

/** Near left, near right, far right, far left. They may lie outside the picture. */
export type Corners = readonly [Pixel, Pixel, Pixel, Pixel];

export type CornersRefusal = "crossed" | "mirrored";

type Row = readonly [number, number, number];

/** The projective map between a flat table and a picture of it. */
export type Perspective = {
  /** By rows. It takes a point's (x, y, 1) to its pixel's (x, y, 1), times the point's depth from the camera. */
  readonly matrix: readonly [Row, Row, Row];
  /** A point behind the camera comes out far beyond the picture's edge. */
  toPicture(point: Point): Pixel;
  /** Null at the horizon and above it. */
  toTable(pixel: Pixel): Point | null;
  /** The part of a line that is in front of the camera. */
  inFront(from: Point, to: Point): readonly [Point, Point] | null;
};

const cross = (a: Point, b: Point): number => a.x * b.y - a.y * b.x;
const dot = ([a, b, c]: Row, { x, y }: Point): number => a * x + b * y + c;

/** Three corners that are nearer than this to a straight line, in square pixels, make no shape. */
const LEAST_TURN = 1e-6;

export function cornersRefusal([a, b, c, d]: Corners): CornersRefusal | null {
  const turn = (from: Pixel, at: Pixel, to: Pixel): number => cross(minus(at, from), minus(to, at));
  const turns = [turn(a, b, c), turn(b, c, d), turn(c, d, a), turn(d, a, b)];
  // With y downward, the right order turns the negative way.
  if (turns.every((each) => each < -LEAST_TURN)) return null;
  return turns.every((each) => each > LEAST_TURN) ? "mirrored" : "crossed";
}

/** Of the near left corner's depth. */
const NEAREST_DEPTH = 0.02;

/** For corners that `cornersRefusal` lets through. */
export function perspectiveOf([a, b, c, d]: Corners, { width, depth }: TableSize): Perspective {
  const [right, far, skew] = [minus(b, c), minus(d, c), minus(minus(a, b), minus(d, c))];
  const [g, h] = [cross(skew, far) / cross(right, far), cross(right, skew) / cross(right, far)];
  const row = (axis: "x" | "y"): Row => [
    (b[axis] * (1 + g) - a[axis]) / width,
    (d[axis] * (1 + h) - a[axis]) / depth,
    a[axis],
  ];
  const [xs, ys, depths] = [row("x"), row("y"), [g / width, h / depth, 1] as const];
  return {
    matrix: [xs, ys, depths],
    toPicture(point) {
      const away = Math.max(dot(depths, point), NEAREST_DEPTH);
      return { x: dot(xs, point) / away, y: dot(ys, point) / away };
    },
    toTable({ x, y }) {
      const column = (at: 0 | 1 | 2): Point => ({ x: xs[at] - x * depths[at], y: ys[at] - y * depths[at] });
      const [p, q, r] = [column(0), column(1), column(2)];
      const point = { x: cross(q, r) / cross(p, q), y: cross(r, p) / cross(p, q) };
      return Number.isFinite(point.x + point.y) && dot(depths, point) > 0 ? point : null;
    },
    inFront(from, to) {
      const [start, end] = [dot(depths, from) - NEAREST_DEPTH, dot(depths, to) - NEAREST_DEPTH];
      if (start < 0 && end < 0) return null;
      const cut = along(from, minus(to, from), start / (start - end));
      return [start < 0 ? cut : from, end < 0 ? cut : to];
    },
  };
}
