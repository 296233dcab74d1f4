import type { Side } from "../../table/table";

/** The paint masks. The first three take the side's colours, and the last two belong to bases. */
export const MASK = { cloth: 1, bright: 2, trim: 3, rim: 4, flock: 5 } as const;

/** In the order of the masks. Blue is light with white trim and red is dark with black, so hue is not the only sign. */
export const LIVERY: Record<Side, readonly [cloth: number, bright: number, trim: number]> = {
  blue: [0x6094dc, 0x5ca4ff, 0xffffff],
  red: [0xb5392e, 0xd4261c, 0x2b2224],
};

export const FLOCK = { earth: 0x8e7048, grass: 0x71853a } as const;

/** A figure is sculpted to reach its height on a base this thick. */
export const BASE_INCHES = 0.12;
/** How far the top of a base lies inside its true outline. */
export const BEVEL_INCHES = 0.055;
