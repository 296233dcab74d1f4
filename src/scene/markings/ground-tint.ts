import { along, distanceBetween, minus, type Point } from "../../table/plane";
import { groundHeight, type Piece } from "../../table/terrain";
import type { Rgb } from "../tones";
import { hillsNear, LIFT_INCHES } from "./drape";
import type { Corner, Sketch } from "./sketch";

export type GroundTint = {
  readonly centre: Point;
  /** Closed and convex. */
  readonly outline: readonly Point[];
  /** Inches above the ground. */
  readonly lift?: number;
  paint(point: Point): { readonly colour: Rgb; readonly alpha: number };
};

const BANDS = { level: 2, hilly: 8 };

/** A film of colour that lies over the ground, hills included. */
export function tintGround(
  sketch: Sketch,
  { centre, outline, lift = LIFT_INCHES, paint }: GroundTint,
  hills: readonly Piece[],
): void {
  const near = hillsNear(hills, centre, distanceBetween(centre, outline[0] ?? centre));
  const bands = near.length > 0 ? BANDS.hilly : BANDS.level;
  const loop = (band: number): Corner[] =>
    outline.map((edge) => {
      const point = along(centre, minus(edge, centre), band / bands);
      return { x: point.x, y: point.y, z: groundHeight(near, point) + lift, ...paint(point) };
    });
  sketch.skin(
    "under",
    Array.from({ length: bands + 1 }, (_, band) => loop(band)),
  );
}
