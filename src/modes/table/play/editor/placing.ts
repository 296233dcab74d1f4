import { outerRadius } from "../../../../table/footprint";
import { roomFor, tidyDegrees, tidyInches } from "../../../../table/formation";
import { clamp, minus, type Placed, type Point, turned } from "../../../../table/plane";
import type { Table, TableSize } from "../../../../table/table";
import { pieceFootprint } from "../../../../table/terrain";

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
export function movedTogether<Thing extends Placed>(
  things: readonly Thing[],
  from: Placed,
  to: Placed,
): Thing[] {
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

/** Slides things, as one body, until every centre is on the table. Null if they span more than it does. */
export function keptOnTable<Thing extends Point>(
  things: readonly Thing[],
  { width, depth }: TableSize,
): readonly Thing[] | null {
  const { left, right, near, far } = boundsOf(things);
  if (right - left > width || far - near > depth) return null;
  const dx = clamp(0, -left, width - right);
  const dy = clamp(0, -near, depth - far);
  if (dx === 0 && dy === 0) return things;
  return things.map((thing) => ({
    ...thing,
    x: clamp(tidyInches(thing.x + dx), 0, width),
    y: clamp(tidyInches(thing.y + dy), 0, depth),
  }));
}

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
