import { along, clamp, directionOf, distanceBetween, type Point } from "../../table/plane";
import type { TableSize } from "../../table/table";
import { groundHeight, type Piece } from "../../table/terrain";
import { FIELD_OF_VIEW_DEGREES, NO_SHIFT, type Viewpoint } from "../../table/viewpoint";

export type Surroundings = { readonly size: TableSize; readonly terrain: readonly Piece[] };

/** Radians: `heading` is the way that the camera faces, and `pitch` how far it looks down. */
type Orbit = Omit<Viewpoint, "eye"> & {
  readonly heading: number;
  readonly pitch: number;
  readonly range: number;
};

const STEEPEST = Math.PI / 2 - 0.001;
const CLOSEST_INCHES = 4;
const STRAY_INCHES = 18;
const ACROSS_ROOM_INCHES = 100;
export const LOWEST_EYE_INCHES = 0.6;

function orbitOf({ eye, ...framing }: Viewpoint): Orbit {
  const { lookAt } = framing;
  const facing = directionOf(eye, lookAt);
  const level = distanceBetween(eye, lookAt);
  return {
    ...framing,
    heading: Math.atan2(facing.y, facing.x),
    pitch: Math.atan2(eye.z - lookAt.z, level),
    range: Math.max(0.01, Math.hypot(level, eye.z - lookAt.z)),
  };
}

function viewpointOf({ heading, pitch, range, ...framing }: Orbit): Viewpoint {
  const { lookAt } = framing;
  const facing = { x: Math.cos(heading), y: Math.sin(heading) };
  const eye = { ...along(lookAt, facing, -range * Math.cos(pitch)), z: lookAt.z + range * Math.sin(pitch) };
  return { eye, ...framing };
}

function aboveGround({ eye, ...framing }: Viewpoint, { terrain }: Surroundings): Viewpoint {
  return { eye: { ...eye, z: Math.max(eye.z, groundHeight(terrain, eye) + LOWEST_EYE_INCHES) }, ...framing };
}

/** A value may stay outside its limits, where a requested view put it, but may not go further out. */
const limited = (value: number, was: number, low: number, high: number): number =>
  clamp(value, Math.min(low, was), Math.max(high, was));

const overTable = (point: Point, was: Point, { width, depth }: TableSize): Point => ({
  x: limited(point.x, was.x, 0, width),
  y: limited(point.y, was.y, 0, depth),
});

const furthestFrom = ({ width, depth }: TableSize): number => Math.max(width, depth) * 2.2;

/** A view of somewhere far off the table, where there is nothing to see, becomes a view of the table. */
export function nearTable(viewpoint: Viewpoint, size: TableSize): Viewpoint {
  const orbit = orbitOf(viewpoint);
  const { x, y, z } = orbit.lookAt;
  const beside = (inches: number, side: number): number => clamp(inches, -STRAY_INCHES, side + STRAY_INCHES);
  const strays = x !== beside(x, size.width) || y !== beside(y, size.depth);
  if (!strays && orbit.range <= Math.max(furthestFrom(size), ACROSS_ROOM_INCHES)) return viewpoint;
  const lookAt = { x: size.width / 2, y: size.depth / 2, z };
  return viewpointOf({ ...orbit, lookAt, range: furthestFrom(size) * 0.6 });
}

/** Swings the eye round what it looks at, by radians. */
export function orbited(viewpoint: Viewpoint, turn: number, tilt: number, around: Surroundings): Viewpoint {
  const orbit = orbitOf(viewpoint);
  const pitch = limited(orbit.pitch + tilt, orbit.pitch, 0.02, STEEPEST);
  return aboveGround(viewpointOf({ ...orbit, heading: orbit.heading + turn, pitch }), around);
}

/** Slides over the table, by shares of the range to what the eye looks at. */
export function panned(viewpoint: Viewpoint, right: number, ahead: number, around: Surroundings): Viewpoint {
  const orbit = orbitOf(viewpoint);
  const facing = directionOf(viewpoint.eye, viewpoint.lookAt);
  // Foreshortened ground must move further to keep up with a finger.
  const forward = along(orbit.lookAt, facing, (ahead * orbit.range) / Math.max(0.35, Math.sin(orbit.pitch)));
  const moved = along(forward, { x: facing.y, y: -facing.x }, right * orbit.range);
  const lookAt = { ...overTable(moved, orbit.lookAt, around.size), z: orbit.lookAt.z };
  return aboveGround(viewpointOf({ ...orbit, lookAt }), around);
}

/** Multiplies the range by `factor`. Closing in keeps `toward` at its place on screen. */
export function zoomed(
  viewpoint: Viewpoint,
  factor: number,
  around: Surroundings,
  toward?: Point,
): Viewpoint {
  const orbit = orbitOf(viewpoint);
  const range = limited(orbit.range * factor, orbit.range, CLOSEST_INCHES, furthestFrom(around.size));
  const share = range / orbit.range;
  const fixed = toward ?? orbit.lookAt;
  const moved = along(fixed, { x: orbit.lookAt.x - fixed.x, y: orbit.lookAt.y - fixed.y }, share);
  const lookAt = { ...overTable(moved, orbit.lookAt, around.size), z: orbit.lookAt.z };
  return aboveGround(viewpointOf({ ...orbit, lookAt, range }), around);
}

/** Part of the way from one viewpoint to another, swinging the shorter way round. */
export function between(from: Viewpoint, to: Viewpoint, share: number): Viewpoint {
  const [a, b] = [orbitOf(from), orbitOf(to)];
  const mix = (start: number, end: number): number => start + (end - start) * share;
  const turn = Math.atan2(Math.sin(b.heading - a.heading), Math.cos(b.heading - a.heading));
  const { eye, lookAt } = viewpointOf({
    lookAt: {
      x: mix(a.lookAt.x, b.lookAt.x),
      y: mix(a.lookAt.y, b.lookAt.y),
      z: mix(a.lookAt.z, b.lookAt.z),
    },
    heading: a.heading + turn * share,
    pitch: mix(a.pitch, b.pitch),
    range: mix(a.range, b.range),
  });
  const [was, will] = [from.shift ?? NO_SHIFT, to.shift ?? NO_SHIFT];
  return {
    eye: { ...eye, z: Math.max(eye.z, Math.min(from.eye.z, to.eye.z)) },
    lookAt,
    fieldOfView: mix(from.fieldOfView ?? FIELD_OF_VIEW_DEGREES, to.fieldOfView ?? FIELD_OF_VIEW_DEGREES),
    shift: { x: mix(was.x, will.x), y: mix(was.y, will.y) },
  };
}
