import { along, clamp, directionOf, minus, type Point, type Point3, radians } from "./plane";
import type { TableSize } from "./table";

/** The camera is never rolled, and its field of view is always `FIELD_OF_VIEW_DEGREES` across. */
export type Viewpoint = { readonly eye: Point3; readonly lookAt: Point3 };

export const FIELD_OF_VIEW_DEGREES = 62;
const HALF_WIDTH_AT_ONE_INCH = Math.tan(radians(FIELD_OF_VIEW_DEGREES / 2));

/** How far above a table the eyes of people standing at it are. */
export const STANDING_EYE_INCHES = { low: 22, high: 34 } as const;

/** In half-widths of the view from its centre: x runs from -1 to 1, and y is upward. `depth` is in inches. */
export type Projected = { readonly x: number; readonly y: number; readonly depth: number };

/** Where a point appears. One behind the eye has a depth of 0 or less. */
export function project({ eye, lookAt }: Viewpoint, point: Point3): Projected {
  const heading = directionOf(eye, lookAt);
  const pitch = Math.atan2(lookAt.z - eye.z, Math.hypot(lookAt.x - eye.x, lookAt.y - eye.y));
  const offset = minus(point, eye);
  const ahead = offset.x * heading.x + offset.y * heading.y;
  const right = offset.x * heading.y - offset.y * heading.x;
  const above = point.z - eye.z;
  const depth = ahead * Math.cos(pitch) + above * Math.sin(pitch);
  const up = above * Math.cos(pitch) - ahead * Math.sin(pitch);
  const halfWidth = depth * HALF_WIDTH_AT_ONE_INCH;
  return { x: right / halfWidth, y: up / halfWidth, depth };
}

/** Standing at the middle of the near edge, far enough back to take in the table. */
export function playersView({ width, depth }: TableSize): Viewpoint {
  const { low, high } = STANDING_EYE_INCHES;
  return {
    eye: { x: width / 2, y: -Math.max(width * 0.44, 12), z: clamp(width * 0.47, low, high) },
    lookAt: { x: width / 2, y: depth * 0.4, z: 0 },
  };
}

export function overheadView({ width, depth }: TableSize): Viewpoint {
  const height = (Math.max(width, depth * 1.45) * 0.56) / HALF_WIDTH_AT_ONE_INCH;
  // The eye is a hair towards the player, so that the far edge stays at the top.
  return {
    eye: { x: width / 2, y: depth / 2 - height / 1000, z: height },
    lookAt: { x: width / 2, y: depth / 2, z: 0 },
  };
}

export const lowView = ({ width, depth }: TableSize): Viewpoint => ({
  eye: { x: width / 2, y: -width * 0.17, z: 7 },
  lookAt: { x: width / 2, y: depth * 0.45, z: 0 },
});

/** It takes a direction and no target, so that it cannot be framed to the length of the shot. */
export const viewBehind = (firer: Point3, direction: Point): Viewpoint => ({
  eye: { ...along(firer, direction, -13), z: firer.z + 9 },
  lookAt: { ...along(firer, direction, 12), z: firer.z },
});

export const viewFromEye = (eye: Point3, direction: Point): Viewpoint => ({
  eye,
  lookAt: { ...along(eye, direction, 12), z: eye.z - 0.3 },
});

/** A close look at one spot, from the side that `direction` points away from. */
export const closeLook = (spot: Point3, direction: Point, inchesAcross = 20): Viewpoint => {
  const range = inchesAcross / 2 / HALF_WIDTH_AT_ONE_INCH;
  return { eye: { ...along(spot, direction, -range * 0.7), z: spot.z + range * 0.7 }, lookAt: spot };
};
