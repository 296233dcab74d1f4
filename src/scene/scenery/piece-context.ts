import type { Chance } from "../../chance/random";
import type { Point } from "../../table/plane";
import type { Piece } from "../../table/terrain";
import type { MeshBuilder, Paint, Triple } from "./mesh-builder";

/** A model's base, or the ground that must stay open for it to be seen. */
export type Clearing = Point & { readonly radius: number };

/** Where a piece is built, in its own frame: its centre is the origin, and its longer side lies along x. */
export type PieceContext = {
  readonly piece: Piece;
  /** Half the longer side, half the shorter, and the height. */
  readonly a: number;
  readonly b: number;
  readonly height: number;
  readonly oval: boolean;
  /** The height of a flat base. It differs between pieces, so that two which overlap do not shimmer. */
  readonly floor: number;
  /** 1 or more: how much larger stones, tiles and gaps are made, to save triangles. */
  readonly coarse: number;
  readonly occupants: readonly Clearing[];
  /** A unit vector towards the player's edge of the table. */
  readonly towardsPlayer: Point;
  readonly models: MeshBuilder;
  /** Takes the ground's own paint. */
  readonly turf: MeshBuilder;
  /** The same keys give the same numbers wherever the piece is, so that it does not change as it is moved. */
  chance(...keys: (string | number)[]): Chance;
  put(part: string, at: Triple, size: Triple, degrees?: number, tint?: Paint): void;
};

export type BuildPiece = (context: PieceContext) => void;

/** Whether something of this radius and height would touch a model, or hide it from the player. */
export function isInTheWay(
  { occupants, towardsPlayer }: PieceContext,
  at: Point,
  radius: number,
  height = 0,
): boolean {
  return occupants.some((occupant) => {
    const [x, y] = [at.x - occupant.x, at.y - occupant.y];
    const ahead = Math.max(0, Math.min(height, x * towardsPlayer.x + y * towardsPlayer.y));
    return Math.hypot(x - towardsPlayer.x * ahead, y - towardsPlayer.y * ahead) < radius + occupant.radius;
  });
}

/**
 * Visits uneven spots about `spacing` apart and at least `margin` inside the outline.
 * They are counted from the centre, so that those already there stay put as the piece grows.
 */
export function eachSpot(
  context: PieceContext,
  spacing: number,
  margin: number,
  visit: (at: Point, chance: Chance) => void,
): void {
  const step = spacing * context.coarse;
  const [a, b] = [Math.max(context.a - margin, 0.01), Math.max(context.b - margin, 0.01)];
  const [columns, rows] = [Math.ceil(a / step), Math.ceil(b / step)];
  for (let row = -rows; row <= rows; row += 1) {
    for (let column = -columns; column <= columns; column += 1) {
      const chance = context.chance(spacing, row, column);
      const x = (column + (row & 1) / 2 + chance.uniform(-0.3, 0.3)) * step;
      const y = (row + chance.uniform(-0.3, 0.3)) * step * 0.87;
      const over = Math.max(1, Math.hypot(x / a, y / b));
      const at = context.oval
        ? { x: x / over, y: y / over }
        : { x: Math.max(-a, Math.min(a, x)), y: Math.max(-b, Math.min(b, y)) };
      // A spot just outside is pulled in, so that the edge is not left bare.
      if (Math.hypot(at.x - x, at.y - y) < step * 0.43) visit(at, chance);
    }
  }
}

/** Cuts a length into uneven stretches of about `size`, and visits each. */
export function stretches(
  from: number,
  to: number,
  size: number,
  chance: Chance,
  visit: (start: number, end: number, index: number) => void,
): void {
  for (let start = from, index = 0; start < to; index += 1) {
    const next = start + size * chance.uniform(0.65, 1.35);
    const end = next > to - size * 0.35 ? to : next;
    visit(start, end, index);
    start = end;
  }
}
