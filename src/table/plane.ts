/** Inches from the table's near left corner: x to the right, y away from the player. */
export type Point = { readonly x: number; readonly y: number };

/** z is inches above the table. */
export type Point3 = Point & { readonly z: number };

/** `rotation` is in degrees anticlockwise. At 0, width lies along x and a figure faces +y. */
export type Placed = Point & { readonly rotation: number };

export const distanceBetween = (a: Point, b: Point): number => Math.hypot(b.x - a.x, b.y - a.y);

export const minus = (a: Point, b: Point): Point => ({ x: a.x - b.x, y: a.y - b.y });

export const along = (from: Point, direction: Point, inches: number): Point => ({
  x: from.x + direction.x * inches,
  y: from.y + direction.y * inches,
});

/** A unit vector. Two points in one place have no direction, and give +y. */
export function directionOf(from: Point, to: Point): Point {
  const length = distanceBetween(from, to);
  return length === 0 ? { x: 0, y: 1 } : { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
}

export const radians = (degrees: number): number => (degrees * Math.PI) / 180;

export function turned(vector: Point, degrees: number): Point {
  if (degrees === 0) return vector;
  const cos = Math.cos(radians(degrees));
  const sin = Math.sin(radians(degrees));
  return { x: vector.x * cos - vector.y * sin, y: vector.x * sin + vector.y * cos };
}

/** A point as seen from something placed: its centre is the origin and its width lies along x. */
export const relativeTo = (placed: Placed, point: Point): Point =>
  turned(minus(point, placed), -placed.rotation);

/** The rotation at which a figure at `from` faces `to`. */
export const rotationFacing = (from: Point, to: Point): number =>
  (Math.atan2(from.x - to.x, to.y - from.y) * 180) / Math.PI;

export const middleOf = (points: readonly Point[]): Point => ({
  x: points.reduce((sum, point) => sum + point.x, 0) / points.length,
  y: points.reduce((sum, point) => sum + point.y, 0) / points.length,
});

export const clamp = (value: number, low: number, high: number): number =>
  Math.min(high, Math.max(low, value));
