import type { Point, Point3 } from "../table/plane";

/** A position in three.js: one unit is one inch, y is up, and the table's y runs along -z. */
export type Position = [x: number, y: number, z: number];

/** Where a point of the table, `height` inches up, is in the scene. */
export function toScene(point: Point, height = 0): Position {
  return [point.x, height, -point.y];
}

export function toScene3(point: Point3): Position {
  return [point.x, point.z, -point.y];
}
