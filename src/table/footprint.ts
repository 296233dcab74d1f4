import { type Placed, type Point, relativeTo, turned } from "./plane";

/** The true outline of a base or a terrain piece, in inches. A circle is an oval of equal sides. */
export type Footprint = Placed & {
  readonly shape: "rectangle" | "oval";
  readonly width: number;
  readonly depth: number;
};

/** Lengths this close are equal, so that a rim that only touches is not decided by rounding. */
export const SLACK_INCHES = 1e-9;

export function contains(footprint: Footprint, point: Point): boolean {
  const { x, y } = relativeTo(footprint, point);
  const a = footprint.width / 2 + SLACK_INCHES;
  const b = footprint.depth / 2 + SLACK_INCHES;
  return footprint.shape === "oval" ? Math.hypot(x / a, y / b) <= 1 : Math.abs(x) <= a && Math.abs(y) <= b;
}

/** How far the outline is from the centre in the given unit direction. */
export function edgeToward(footprint: Footprint, direction: Point): number {
  const { x, y } = turned(direction, -footprint.rotation);
  const across = Math.abs(x) / (footprint.width / 2);
  const up = Math.abs(y) / (footprint.depth / 2);
  return 1 / (footprint.shape === "oval" ? Math.hypot(across, up) : Math.max(across, up));
}

/** The width between two parallel callipers that close along the given unit direction. */
export function breadthAlong(footprint: Footprint, direction: Point): number {
  const { x, y } = turned(direction, -footprint.rotation);
  const across = Math.abs(x) * footprint.width;
  const up = Math.abs(y) * footprint.depth;
  return footprint.shape === "oval" ? Math.hypot(across, up) : across + up;
}

/** No part of the outline is further than this from the centre. */
export const outerRadius = ({ shape, width, depth }: Footprint): number =>
  (shape === "oval" ? Math.max(width, depth) : Math.sqrt(width * width + depth * depth)) / 2;

export type Span = readonly [enters: number, leaves: number];

/** The stretch of the line from `from` to `to` that lies inside, as shares of its length. */
export function spanInside(footprint: Footprint, from: Point, to: Point): Span | null {
  const scaled = (point: Point): Point => {
    const { x, y } = relativeTo(footprint, point);
    return { x: x / (footprint.width / 2), y: y / (footprint.depth / 2) };
  };
  const start = scaled(from);
  const end = scaled(to);
  const span = footprint.shape === "oval" ? spanInUnitCircle(start, end) : spanInUnitSquare(start, end);
  if (!span) return null;
  const enters = Math.max(0, span[0]);
  const leaves = Math.min(1, span[1]);
  return enters < leaves ? [enters, leaves] : null;
}

function spanInUnitCircle(start: Point, end: Point): Span | null {
  const dx = end.x - start.x;
  const dy = end.y - start.y;
  const a = dx * dx + dy * dy;
  const b = start.x * dx + start.y * dy;
  const discriminant = b * b - a * (start.x * start.x + start.y * start.y - 1);
  if (discriminant <= 0) return null;
  return [(-b - Math.sqrt(discriminant)) / a, (-b + Math.sqrt(discriminant)) / a];
}

function spanInUnitSquare(start: Point, end: Point): Span | null {
  const slab = (from: number, to: number): Span | null => {
    if (from === to) return Math.abs(from) < 1 ? [0, 1] : null;
    const low = (-1 - from) / (to - from);
    const high = (1 - from) / (to - from);
    return [Math.min(low, high), Math.max(low, high)];
  };
  const across = slab(start.x, end.x);
  const up = slab(start.y, end.y);
  return across && up && [Math.max(across[0], up[0]), Math.min(across[1], up[1])];
}
