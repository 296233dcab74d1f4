import { BufferGeometry, Float32BufferAttribute } from "three";
import { MASK } from "./livery";

type Corner = { readonly x: number; readonly z: number; readonly outX: number; readonly outZ: number };

/** The instance's matrix flattens a base, which tips this normal up to the bevel's slope. */
const RIM_RISE = 0.12;

/** Two units across and one high, with upright sides. The paint's shader cuts the bevel, at one width for any size. */
function baseOf(outline: readonly Corner[]): BufferGeometry {
  const count = outline.length;
  const at = (y: number): number[] => outline.flatMap(({ x, z }) => [x, y, z]);
  const outward = outline.flatMap(({ outX, outZ }) => [outX, RIM_RISE, outZ]);
  const indices = outline.flatMap(({ x, z }, here) => {
    const next = (here + 1) % count;
    if (outline[next]?.x === x && outline[next]?.z === z) return [];
    const rim = [here, next, count + next, here, count + next, count + here];
    return here === 0 || next === 0 ? rim : [...rim, 2 * count, 2 * count + here, 2 * count + next];
  });
  const masks = [MASK.rim, MASK.rim, MASK.flock].flatMap((mask) => outline.map(() => mask));
  return new BufferGeometry()
    .setAttribute("position", new Float32BufferAttribute([...at(0), ...at(1), ...at(1)], 3))
    .setAttribute(
      "normal",
      new Float32BufferAttribute([...outward, ...outward, ...outline.flatMap(() => [0, 1, 0])], 3),
    )
    .setAttribute("color", new Float32BufferAttribute(new Float32Array(9 * count).fill(0.8), 3))
    .setAttribute("mask", new Float32BufferAttribute(masks, 1))
    .setIndex(indices);
}

export const roundBase = (sides: number): BufferGeometry =>
  baseOf(
    Array.from({ length: sides }, (_, side) => {
      const [x, z] = [Math.sin((2 * Math.PI * side) / sides), Math.cos((2 * Math.PI * side) / sides)];
      return { x, z, outX: x, outZ: z };
    }),
  );

const SQUARE_SIDES = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
] as const;

export const squareBase = (): BufferGeometry =>
  baseOf(
    SQUARE_SIDES.flatMap(([outX, outZ]) =>
      [-1, 1].map((end) => ({ x: outX + end * outZ, z: outZ - end * outX, outX, outZ })),
    ),
  );

export const FEW_SIDES = 16;
export const MANY_SIDES = 64;

/** Up to this radius on screen, the round base with few sides is within a third of a pixel of its circle. */
export const FEW_SIDES_PIXELS = 1 / 3 / (1 - Math.cos(Math.PI / FEW_SIDES));
