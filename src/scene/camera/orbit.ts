import { along, clamp, directionOf, distanceBetween, type Point, type Point3 } from "../../table/plane";
import type { TableSize } from "../../table/table";
import { groundHeight, type Piece } from "../../table/terrain";
import type { Viewpoint } from "../../table/viewpoint";

export type Surroundings = { readonly size: TableSize; readonly terrain: readonly Piece[] };

/** Radians: `heading` is the way that the camera faces, and `pitch` how far it looks down. */
type Orbit = {
  readonly lookAt: Point3;
  readonly heading: number;
  readonly pitch: number;
  readonly range: number;
};

const STEEPEST = Math.PI / 2 - 0.001;
const CLOSEST_INCHES = 4;
export const LOWEST_EYE_INCHES = 0.6;

function orbitOf({ eye, lookAt }: Viewpoint): Orbit {
  const facing = directionOf(eye, lookAt);
  const level = distanceBetween(eye, lookAt);
  return {
    lookAt,
    heading: Math.atan2(facing.y, facing.x),
    pitch: Math.atan2(eye.z - lookAt.z, level),
    range: Math.max(0.01, Math.hypot(level, eye.z - lookAt.z)),
  };
}

function viewpointOf({ lookAt, heading, pitch, range }: Orbit): Viewpoint {
  const facing = { x: Math.cos(heading), y: Math.sin(heading) };
  const eye = { ...along(lookAt, facing, -range * Math.cos(pitch)), z: lookAt.z + range * Math.sin(pitch) };
  return { eye, lookAt };
}

function aboveGround({ eye, lookAt }: Viewpoint, { terrain }: Surroundings): Viewpoint {
  return { eye: { ...eye, z: Math.max(eye.z, groundHeight(terrain, eye) + LOWEST_EYE_INCHES) }, lookAt };
}

/** A value may stay outside its limits, where a requested view put it, but may not go further out. */
const limited = (value: number, was: number, low: number, high: number): number =>
  clamp(value, Math.min(low, was), Math.max(high, was));

const overTable = (point: Point, was: Point, { width, depth }: TableSize): Point => ({
  x: limited(point.x, was.x, 0, width),
  y: limited(point.y, was.y, 0, depth),
});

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
  const furthest = Math.max(around.size.width, around.size.depth) * 2.2;
  const range = limited(orbit.range * factor, orbit.range, CLOSEST_INCHES, furthest);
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
  return { eye: { ...eye, z: Math.max(eye.z, Math.min(from.eye.z, to.eye.z)) }, lookAt };
}
