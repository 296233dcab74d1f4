import { chanceFrom, seeded } from "../../chance/random";
import { blur } from "./blur";

export const GRAIN_SIDE = 512;
const CELLS = GRAIN_SIDE ** 2;
const WRAP = GRAIN_SIDE - 1;

export type Grain = {
  /** RGBA, seen from close to: blades of static grass, grit, clumps of flock, and plain speckle. */
  readonly flock: Uint8ClampedArray;
  /** Drifts of every size, mostly between -1 and 1. Its features are about 50 units across. */
  cloud(x: number, y: number): number;
};

let made: Grain | undefined;

/** The noise that all the paint is mixed from. It is the same for every table, so it is made once. */
export function grain(): Grain {
  made ??= makeGrain();
  return made;
}

function makeGrain(): Grain {
  const { uniform } = chanceFrom(seeded("flock"));
  const white = new Float32Array(CELLS);
  for (let cell = 0; cell < CELLS; cell += 1) white[cell] = uniform(-1, 1);
  const [fine, small, medium, large] = [1, 3, 8, 22].map((radius) => blur(white.slice(), GRAIN_SIDE, radius));
  const at = (layer: Float32Array | undefined, cell: number): number => layer?.[cell & (CELLS - 1)] as number;

  const blades = new Float32Array(CELLS);
  for (let blade = 0; blade < 30_000; blade += 1) {
    const [root, lean, tone] = [Math.floor(uniform(0, CELLS)), uniform(-0.9, 0.9), uniform(-1, 1)];
    for (let step = 0; step < 5; step += 1)
      blades[(root + step * GRAIN_SIDE + Math.round(step * lean)) & (CELLS - 1)] =
        tone * 0.7 + step * 0.15 - 0.3;
  }

  const flock = new Uint8ClampedArray(CELLS * 4);
  const drifts = new Float32Array(CELLS);
  for (let cell = 0; cell < CELLS; cell += 1) {
    // The difference between neighbours lights each lump from one side.
    const relief = at(small, cell) - at(small, cell + 2 * GRAIN_SIDE - 2);
    const grit = at(fine, cell + 70_000);
    flock[cell * 4] = 128 + at(blades, cell) * 62 + at(white, cell) * 22 - relief * 330;
    flock[cell * 4 + 1] =
      128 + (at(fine, cell + 70_000 + GRAIN_SIDE - 1) - grit) * 190 + at(white, cell) * 30;
    flock[cell * 4 + 2] = 128 + at(small, cell) * 470 + grit * 130;
    flock[cell * 4 + 3] = 128 + at(white, cell) * 127;
    drifts[cell] = at(large, cell) * 46 + at(medium, cell + 99_000) * 10 + at(small, cell) * 2.4 + grit * 0.5;
  }

  return {
    flock,
    cloud(x, y) {
      const left = Math.floor(x);
      const near = Math.floor(y);
      const cell = (near & WRAP) * GRAIN_SIDE + (left & WRAP);
      const across = x - left;
      const low = at(drifts, cell) * (1 - across) + at(drifts, cell + 1) * across;
      const high = at(drifts, cell + GRAIN_SIDE) * (1 - across) + at(drifts, cell + GRAIN_SIDE + 1) * across;
      return low + (high - low) * (y - near);
    },
  };
}
