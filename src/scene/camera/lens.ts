import type { PerspectiveCamera } from "three";
import { clamp, directionOf, type Point, type Point3 } from "../../table/plane";
import { halfWidthOf, NO_SHIFT, type Viewpoint } from "../../table/viewpoint";
import { toScene } from "../space";

/** CSS pixels from the top left corner of the view. */
export type Pixel = { readonly x: number; readonly y: number };
export type ViewSize = { readonly width: number; readonly height: number };
export type OnScreen = Pixel & { readonly pixelsPerInch: number };

/** `direction` is one inch deep, not one inch long. */
export type Ray = { readonly origin: Point3; readonly direction: Point3 };

/** A viewpoint fitted to a view: from the table to pixels and back. */
export type Lens = ViewSize & {
  readonly viewpoint: Viewpoint;
  /** Null for a point behind the eye. */
  toScreen(point: Point, z: number): OnScreen | null;
  rayThrough(pixel: Pixel): Ray;
};

const NEAREST_INCHES = 0.1;

function axesOf({ eye, lookAt }: Viewpoint): Record<"ahead" | "right" | "up", Point3> {
  const { x, y } = directionOf(eye, lookAt);
  const pitch = Math.atan2(lookAt.z - eye.z, Math.hypot(lookAt.x - eye.x, lookAt.y - eye.y));
  const [cos, sin] = [Math.cos(pitch), Math.sin(pitch)];
  return {
    ahead: { x: x * cos, y: y * cos, z: sin },
    right: { x: y, y: -x, z: 0 },
    up: { x: -x * sin, y: -y * sin, z: cos },
  };
}

export function lensOf(viewpoint: Viewpoint, { width, height }: ViewSize): Lens {
  const { eye, shift = NO_SHIFT } = viewpoint;
  const { ahead, right, up } = axesOf(viewpoint);
  const focalPixels = width / 2 / halfWidthOf(viewpoint);
  const straightAhead = { x: width / 2 - shift.x * focalPixels, y: height / 2 + shift.y * focalPixels };
  return {
    viewpoint,
    width,
    height,
    toScreen(point, z) {
      const dx = point.x - eye.x;
      const dy = point.y - eye.y;
      const dz = z - eye.z;
      const depth = dx * ahead.x + dy * ahead.y + dz * ahead.z;
      if (depth < NEAREST_INCHES) return null;
      const pixelsPerInch = focalPixels / depth;
      return {
        x: straightAhead.x + (dx * right.x + dy * right.y) * pixelsPerInch,
        y: straightAhead.y - (dx * up.x + dy * up.y + dz * up.z) * pixelsPerInch,
        pixelsPerInch,
      };
    },
    rayThrough({ x, y }) {
      const across = (x - straightAhead.x) / focalPixels;
      const above = (straightAhead.y - y) / focalPixels;
      const direction = {
        x: ahead.x + right.x * across + up.x * above,
        y: ahead.y + right.y * across + up.y * above,
        z: ahead.z + up.z * above,
      };
      return { origin: eye, direction };
    },
  };
}

export const pointOnRay = ({ origin, direction }: Ray, depth: number): Point3 => ({
  x: origin.x + direction.x * depth,
  y: origin.y + direction.y * depth,
  z: origin.z + direction.z * depth,
});

/** Where a ray meets the level plane at height `z`, if it does. */
export function atLevel(ray: Ray, z: number): Point3 | null {
  const depth = (z - ray.origin.z) / ray.direction.z;
  return depth > 0 && Number.isFinite(depth) ? pointOnRay(ray, depth) : null;
}

export function aimCamera(camera: PerspectiveCamera, { viewpoint, width, height }: Lens): void {
  const { eye, shift = NO_SHIFT } = viewpoint;
  const { ahead, up } = axesOf(viewpoint);
  camera.aspect = width / height;
  const half = halfWidthOf(viewpoint);
  camera.fov = (Math.atan(half / camera.aspect) * 360) / Math.PI;
  // A high eye has nothing close to it, and needs the depth buffer's precision far away.
  camera.near = clamp(eye.z * 0.08, NEAREST_INCHES, 20);
  camera.far = 4000;
  camera.position.set(...toScene(eye));
  camera.up.set(...toScene(up));
  camera.lookAt(...toScene(pointOnRay({ origin: eye, direction: ahead }, 10)));
  const focalPixels = width / 2 / half;
  camera.setViewOffset(width, height, shift.x * focalPixels, -shift.y * focalPixels, width, height);
  camera.updateMatrixWorld();
}
