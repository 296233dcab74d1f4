import { breadthAlong, type Footprint, spanInside } from "../../table/footprint";
import {
  directionOf,
  distanceBetween,
  middleOf,
  minus,
  type Placed,
  type Point,
  type Point3,
  rotationFacing,
  turned,
} from "../../table/plane";
import type { TableSize } from "../../table/table";
import { type Piece, pieceFootprint } from "../../table/terrain";

const ACROSS: Point = { x: 1, y: 0 };
const AWAY: Point = { x: 0, y: 1 };

/** True only when there is at least `gap` between them. It may be false for two ovals that nearly touch. */
export function areApart(a: Footprint, b: Footprint, gap: number): boolean {
  const offset = minus(b, a);
  const separates = (axis: Point): boolean =>
    Math.abs(offset.x * axis.x + offset.y * axis.y) >=
    (breadthAlong(a, axis) + breadthAlong(b, axis)) / 2 + gap;
  return (
    separates(directionOf(a, b)) ||
    [a, b].some(({ rotation }) => separates(turned(ACROSS, rotation)) || separates(turned(AWAY, rotation)))
  );
}

export const isClearOf = (footprint: Footprint, taken: readonly Footprint[], gap: number): boolean =>
  taken.every((other) => areApart(footprint, other, gap));

export const liesOnTable = ({ width, depth }: TableSize, footprint: Footprint): boolean =>
  Math.abs(footprint.x - width / 2) + breadthAlong(footprint, ACROSS) / 2 <= width / 2 &&
  Math.abs(footprint.y - depth / 2) + breadthAlong(footprint, AWAY) / 2 <= depth / 2;

/** The strip of table between two points. */
export const laneBetween = (from: Point, to: Point, width: number): Footprint => ({
  ...middleOf([from, to]),
  shape: "rectangle",
  rotation: rotationFacing(from, to),
  width,
  depth: distanceBetween(from, to),
});

/** Whether a piece that stands on the table, taken as a solid, is in the way. */
export function standsBetween(piece: Piece, from: Point3, to: Point3): boolean {
  const span = spanInside(pieceFootprint(piece), from, to);
  return span?.some((share) => from.z + (to.z - from.z) * share < piece.height) ?? false;
}

/** Moves something laid out round the origin to its place on the table. */
export function setDown<T extends Placed>(item: T, place: Placed): T {
  const { x, y } = turned(item, place.rotation);
  return { ...item, x: place.x + x, y: place.y + y, rotation: item.rotation + place.rotation };
}
