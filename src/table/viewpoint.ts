import { along, clamp, directionOf, minus, type Point, type Point3, radians } from "./plane";
import type { TableSize } from "./table";

/** The camera is never rolled. */
export type Viewpoint = {
  readonly eye: Point3;
  readonly lookAt: Point3;
  /** Degrees across the view: `FIELD_OF_VIEW_DEGREES` if absent. */
  readonly fieldOfView?: number;
  /** Slides the picture's middle right and up from `lookAt` without turning the eye, in inches at an inch away. */
  readonly shift?: Point;
};

export const FIELD_OF_VIEW_DEGREES = 62;
export const WIDEST_VIEW_DEGREES = 90;
export const NO_SHIFT: Point = { x: 0, y: 0 };

/** Half the width of what is seen an inch from the eye. */
export const halfWidthOf = ({
  fieldOfView = FIELD_OF_VIEW_DEGREES,
}: Pick<Viewpoint, "fieldOfView">): number => Math.tan(radians(fieldOfView / 2));
const HALF_WIDTH_AT_ONE_INCH = halfWidthOf({});

/** How far above a table the eyes of people standing at it are. */
export const STANDING_EYE_INCHES = { low: 22, high: 34 } as const;

/** In half-widths of the view from its centre: x runs from -1 to 1, and y is upward. `depth` is in inches. */
export type Projected = { readonly x: number; readonly y: number; readonly depth: number };

/** Where a point appears. One behind the eye has a depth of 0 or less. */
export function project(viewpoint: Viewpoint, point: Point3): Projected {
  const { eye, lookAt, shift = NO_SHIFT } = viewpoint;
  const heading = directionOf(eye, lookAt);
  const pitch = Math.atan2(lookAt.z - eye.z, Math.hypot(lookAt.x - eye.x, lookAt.y - eye.y));
  const offset = minus(point, eye);
  const ahead = offset.x * heading.x + offset.y * heading.y;
  const right = offset.x * heading.y - offset.y * heading.x;
  const above = point.z - eye.z;
  const depth = ahead * Math.cos(pitch) + above * Math.sin(pitch);
  const up = above * Math.cos(pitch) - ahead * Math.sin(pitch);
  const halfWidth = halfWidthOf(viewpoint);
  return { x: (right / depth - shift.x) / halfWidth, y: (up / depth - shift.y) / halfWidth, depth };
}

/** A part of the same picture, `times` as large. Its `middle` is where `project` puts it. No angle changes. */
export function magnified(viewpoint: Viewpoint, times: number, middle: Point): Viewpoint {
  const halfWidth = halfWidthOf(viewpoint);
  return {
    ...viewpoint,
    fieldOfView: (2 * Math.atan(halfWidth / times)) / radians(1),
    shift: along(viewpoint.shift ?? NO_SHIFT, middle, halfWidth),
  };
}

/** A fitted view also takes in the table's rim, and a figure that stands in a corner. */
const FITTED_INCHES = { rim: 1.6, above: 2 };
const STEP_BACK = 1.02;

/**
 * The whole table, as large as it will go in a view `aspect` times as wide as it is high. The eye looks the same
 * way from the same place, unless the widest view is too narrow: then it draws back along its line of sight.
 */
export function fittedToTable({ eye, lookAt }: Viewpoint, size: TableSize, aspect: number): Viewpoint {
  const { rim, above } = FITTED_INCHES;
  const corners = [-rim, size.width + rim].flatMap((x) =>
    [-rim, size.depth + rim].flatMap((y) => [0, above].map((z) => ({ x, y, z }))),
  );
  for (let back = 0; back < 1000; back = (back + 1) * STEP_BACK - 1) {
    const drawnBack = { ...along(eye, minus(eye, lookAt), back), z: eye.z + (eye.z - lookAt.z) * back };
    const widest = { eye: drawnBack, lookAt, fieldOfView: WIDEST_VIEW_DEGREES };
    const seen = corners.map((corner) => project(widest, corner));
    const [xs, ys] = [seen.map(({ x }) => x), seen.map(({ y }) => y)];
    const [left, right, foot, top] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
    const times = 2 / Math.max(right - left, (top - foot) * aspect);
    if (times >= 1 && seen.every(({ depth }) => depth > 0))
      return magnified(widest, times, { x: (left + right) / 2, y: (foot + top) / 2 });
  }
  return { eye, lookAt };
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
