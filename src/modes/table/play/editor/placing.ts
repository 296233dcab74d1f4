import { baseFootprint } from "../../../../table/base";
import { breadthAlong, outerRadius } from "../../../../table/footprint";
import { roomFor, tidyDegrees, tidyInches } from "../../../../table/formation";
import { along, clamp, minus, type Placed, type Point, turned } from "../../../../table/plane";
import { type Model, miniatureOf, type Table, type TableSize } from "../../../../table/table";
import { type Piece, pieceFootprint } from "../../../../table/terrain";

export type Bounds = { left: number; right: number; near: number; far: number };

export function boundsOf(points: readonly Point[]): Bounds {
  const bounds = { left: Infinity, right: -Infinity, near: Infinity, far: -Infinity };
  for (const { x, y } of points) {
    bounds.left = Math.min(bounds.left, x);
    bounds.right = Math.max(bounds.right, x);
    bounds.near = Math.min(bounds.near, y);
    bounds.far = Math.max(bounds.far, y);
  }
  return bounds;
}

/** Moves things as one body from one place and facing to another. */
export function movedTogether<T extends Placed>(things: readonly T[], from: Placed, to: Placed): T[] {
  const turn = to.rotation - from.rotation;
  return things.map((thing) => {
    const offset = turned(minus(thing, from), turn);
    return {
      ...thing,
      x: tidyInches(to.x + offset.x),
      y: tidyInches(to.y + offset.y),
      rotation: turn === 0 ? thing.rotation : tidyDegrees(thing.rotation + turn),
    };
  });
}

export type Thing = Model | Piece;

/** The bounds of whole bases and pieces, and not only of their centres. */
export const extentOf = (things: readonly Thing[]): Bounds =>
  boundsOf(
    things.flatMap((thing) => {
      const footprint = "figure" in thing ? baseFootprint(miniatureOf(thing)) : pieceFootprint(thing);
      const half = {
        x: breadthAlong(footprint, { x: 1, y: 0 }) / 2,
        y: breadthAlong(footprint, { x: 0, y: 1 }) / 2,
      };
      return [minus(thing, half), along(thing, half, 1)];
    }),
  );

/** Places are kept to a ten-thousandth of an inch. */
const ROUNDING_INCHES = 2e-4;

/** Slides things, as one body, until no part hangs over an edge. Null if they span more than the table does. */
export function keptOnTable<T extends Thing>(
  things: readonly T[],
  { width, depth }: TableSize,
): readonly T[] | null {
  const { left, right, near, far } = extentOf(things);
  if (Math.max(right - left - width, far - near - depth) > ROUNDING_INCHES) return null;
  const dx = clamp(0, -left, width - right);
  const dy = clamp(0, -near, depth - far);
  if (Math.hypot(dx, dy) < ROUNDING_INCHES) return things;
  return things.map((thing) => ({ ...thing, x: tidyInches(thing.x + dx), y: tidyInches(thing.y + dy) }));
}

/** The nearest point of a grid, or with none the nearest tenth of an inch. */
export const snappedPoint = ({ x, y }: Point, inches = 0.1): Point => ({
  x: snapped(x, inches),
  y: snapped(y, inches),
});

export const snapped = (value: number, step: number): number => tidyInches(Math.round(value / step) * step);

const SEARCH_STEPS = 24;

/** The spot nearest to `wanted` with `radius` of clear ground about it, or `wanted` on a crowded table. */
export function clearSpot({ size, terrain, units }: Table, wanted: Point, radius: number): Point {
  const taken = [
    ...terrain.map((piece) => ({ at: piece, reach: radius + outerRadius(pieceFootprint(piece)) * 0.8 })),
    ...units.flatMap(({ models }) => {
      const reach = radius + roomFor(models).across / 2;
      return models.map((at) => ({ at, reach }));
    }),
  ];
  const squared = (a: Point, b: Point): number => (a.x - b.x) ** 2 + (a.y - b.y) ** 2;
  const spots: Point[] = [];
  for (let across = 1; across < SEARCH_STEPS; across += 1) {
    for (let up = 1; up < SEARCH_STEPS; up += 1) {
      const x = Math.round((size.width * across) / SEARCH_STEPS);
      const y = Math.round((size.depth * up) / SEARCH_STEPS);
      if (Math.min(x, y, size.width - x, size.depth - y) >= radius * 0.8) spots.push({ x, y });
    }
  }
  spots.sort((a, b) => squared(a, wanted) - squared(b, wanted));
  return spots.find((spot) => taken.every(({ at, reach }) => squared(at, spot) >= reach ** 2)) ?? wanted;
}
