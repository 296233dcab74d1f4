import { type Footprint, outerRadius, spanInside } from "../../table/footprint";
import { along, distanceBetween, minus, type Point, type Point3, turned } from "../../table/plane";
import { groundHeight, type Piece, pieceFootprint } from "../../table/terrain";
import { raised } from "./sketch";

/** Flat markings float this far up, clear of floors, water and the bases of woods. */
export const LIFT_INCHES = 0.06;

export const hillsNear = (hills: readonly Piece[], centre: Point, inches: number): Piece[] =>
  hills.filter((hill) => distanceBetween(hill, centre) <= inches + outerRadius(pieceFootprint(hill)));

/** A path laid over the ground, climbing straight up and down at the edge of each hill. */
export function draped(path: readonly Point[], hills: readonly Piece[]): Point3[] {
  if (hills.length === 0) return path.map((point) => raised(point, LIFT_INCHES));
  const laid: Point3[] = [];
  for (const [index, to] of path.entries()) {
    const from = path[index - 1];
    if (!from) continue;
    const at = (share: number): Point => along(from, minus(to, from), share);
    const crossings = hills.flatMap((hill) => spanInside(pieceFootprint(hill), from, to) ?? []);
    let start = 0;
    for (const end of [...new Set([...crossings, 1])].filter((share) => share > 0).sort((a, b) => a - b)) {
      const z = groundHeight(hills, at((start + end) / 2)) + LIFT_INCHES;
      if (laid.at(-1)?.z !== z) laid.push(raised(at(start), z));
      laid.push(raised(at(end), z));
      start = end;
    }
  }
  return laid;
}

/** A closed outline, `margin` inches outside a footprint, in about `sides` equal steps. */
export function outlineOf(footprint: Footprint, sides: number, margin = 0): Point[] {
  const [a, b] = [footprint.width / 2 + margin, footprint.depth / 2 + margin];
  return Array.from({ length: sides + 1 }, (_, step) => {
    const angle = (step / sides) * 2 * Math.PI;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    // With a multiple of eight sides, a rectangle's corners are among the points.
    const reach = footprint.shape === "oval" ? 1 : 1 / Math.max(Math.abs(cos), Math.abs(sin));
    return along(footprint, turned({ x: a * cos * reach, y: b * sin * reach }, footprint.rotation), 1);
  });
}

export const circleOf = ({ x, y }: Point, diameter: number, sides: number): Point[] =>
  outlineOf({ x, y, rotation: 0, shape: "oval", width: diameter, depth: diameter }, sides);
