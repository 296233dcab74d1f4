import type { Point } from "../table/plane";

/** A position in three.js: one unit is one inch, y is up, and the table's y runs along -z. */
export type Position = [x: number, y: number, z: number];

/** Where a point on or above the table is in the scene. */
export const toScene = ({ x, y, z = 0 }: Point & { readonly z?: number }, height = z): Position => [
  x,
  height,
  -y,
];
