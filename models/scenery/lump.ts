import type { Chance } from "../../src/chance/random";
import { type Coat, hull, type Sculpt, type Vec3 } from "../sculpt";

const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/** Points spread over a unit sphere, from the top down. */
export function overSphere(count: number, twist: number): Vec3[] {
  return Array.from({ length: count }, (_, index) => {
    const z = 1 - (2 * index + 1) / count;
    const [level, angle] = [Math.sqrt(1 - z * z), twist + index * GOLDEN_ANGLE];
    return [level * Math.cos(angle), level * Math.sin(angle), z];
  });
}

/** An uneven ball: a clump of foliage, or a boulder. */
export function lump(coat: Coat, [x, y, z]: Vec3, [a, b, c]: Vec3, corners: number, chance: Chance): Sculpt {
  return hull(
    coat,
    overSphere(corners, chance.uniform(0, 7)).map(([i, j, k]) => {
      const swell = chance.uniform(0.9, 1.18);
      return [x + i * a * swell, y + j * b * swell, z + k * c * swell];
    }),
  );
}
