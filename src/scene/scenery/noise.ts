import { chanceFrom, seeded } from "../../chance/random";
import { blur } from "./blur";

export const NOISE_SIDE = 512;
const CELLS = NOISE_SIDE ** 2;
const WRAP = CELLS - 1;

export type Noise = {
  /** RGBA, seen from close to: blades of static grass, grit, clumps of flock, and plain speckle. */
  readonly flock: Uint8ClampedArray;
  /** Drifts of every size, mostly between -1 and 1. The largest are about 50 units across. */
  cloud(x: number, y: number): number;
};

let made: Noise | undefined;

/** The noise that all the paint is mixed from. It is the same for every table, so it is made once. */
export function noise(): Noise {
  made ??= makeNoise();
  return made;
}

const at = (layer: Float32Array, cell: number): number => layer[cell & WRAP] as number;

/** From -1 to 1. Each draw gives four cells, as there are so many. */
function whiteNoise(): Float32Array {
  const { integer } = chanceFrom(seeded("flock"));
  const draws = new Int32Array(CELLS / 4).map(() => integer(-(2 ** 31), 2 ** 31 - 1));
  return new Float32Array(new Int8Array(draws.buffer)).map((byte) => (byte + 0.5) / 128);
}

/** Short strokes that lean a little, each paler towards its tip. */
function bladesFrom(white: Float32Array): Float32Array {
  const blades = new Float32Array(CELLS);
  for (let root = 0; root < CELLS; root += 1) {
    if (at(white, root) < 0.78) continue;
    for (let step = 0; step < 5; step += 1) {
      const cell = root + step * NOISE_SIDE + Math.round(step * at(white, root + 1));
      blades[cell & WRAP] = at(white, root + 2) * 0.7 + step * 0.15 - 0.3;
    }
  }
  return blades;
}

function makeNoise(): Noise {
  const white = whiteNoise();
  const softened = (radius: number): Float32Array => blur(white.slice(), NOISE_SIDE, radius);
  const [fine, small, medium, large] = [softened(1), softened(3), softened(8), softened(22)];
  const blades = bladesFrom(white);
  const flock = new Uint8ClampedArray(CELLS * 4);
  const drifts = new Float32Array(CELLS);
  for (let cell = 0; cell < CELLS; cell += 1) {
    const speck = at(white, cell + 9000);
    const clump = at(small, cell);
    const grit = at(fine, cell + 70_000);
    // The difference between neighbours lights each lump from one side.
    flock[cell * 4] =
      128 + at(blades, cell) * 62 + speck * 22 + (at(small, cell + 2 * NOISE_SIDE - 2) - clump) * 330;
    flock[cell * 4 + 1] = 128 + (at(fine, cell + 70_000 + NOISE_SIDE - 1) - grit) * 190 + speck * 30;
    flock[cell * 4 + 2] = 128 + clump * 470 + grit * 130;
    flock[cell * 4 + 3] = 128 + speck * 127;
    drifts[cell] = at(large, cell) * 46 + at(medium, cell + 99_000) * 10 + clump * 2.4 + grit * 0.5;
  }

  return {
    flock,
    cloud(x, y) {
      const left = Math.floor(x);
      const near = Math.floor(y);
      const cell = near * NOISE_SIDE + left;
      const across = x - left;
      const low = at(drifts, cell) * (1 - across) + at(drifts, cell + 1) * across;
      const high = at(drifts, cell + NOISE_SIDE) * (1 - across) + at(drifts, cell + NOISE_SIDE + 1) * across;
      return low + (high - low) * (y - near);
    },
  };
}
