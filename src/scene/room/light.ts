import type { Point3 } from "../../table/plane";

/** A unit vector towards the lamp, which is high over the player's left shoulder. */
export const LAMP: Point3 = { x: -0.54, y: -0.34, z: 0.77 };

/** How bright a painted face looks, given its unit normal. It is baked in, so that drawing needs no light. */
export const brightness = (x: number, y: number, z: number): number =>
  0.66 + 0.1 * z + 0.4 * Math.max(0, x * LAMP.x + y * LAMP.y + z * LAMP.z);
