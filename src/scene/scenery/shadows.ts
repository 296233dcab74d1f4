import { LAMP } from "../room/light";
import { blur } from "./blur";
import { type Built, FLAT_INCHES } from "./build-piece";
import type { Grid } from "./ground-paint";
import type { Shape } from "./mesher";

/** The share of the light that one piece lets through, over a block of the ground's cells. */
export type Shadow = {
  readonly left: number;
  readonly near: number;
  readonly columns: number;
  readonly light: Uint8Array;
};

type Block = {
  readonly left: number;
  readonly near: number;
  readonly columns: number;
  readonly rows: number;
};

const CAST_DARKNESS = 0.62;
const CONTACT_DARKNESS = 0.55;

/** `turf` shades the ground around it but not itself, since it wears the same paint. */
export function shadowOf({ models, turf }: Built, foot: number, grid: Grid): Shadow {
  const cast = (shape: Shape, slant: number): Float32Array => {
    const flat = new Float32Array((shape.positions.length / 3) * 2);
    for (let from = 0, to = 0; to < flat.length; from += 3, to += 2) {
      const reach = (((shape.positions[from + 1] as number) - foot) * slant) / LAMP.z;
      flat[to] = ((shape.positions[from] as number) - reach * LAMP.x) * grid.perInch;
      flat[to + 1] = (-(shape.positions[from + 2] as number) - reach * LAMP.y) * grid.perInch;
    }
    return flat;
  };
  const outlines = [cast(models, 1), cast(models, 0), cast(turf, 1), cast(turf, 0)] as const;
  const spread = Math.ceil(grid.perInch / 4);
  const block = blockAround(outlines, grid, 2 * spread + 1);
  const [slanted, overhead] = [0, 1].map(() => new Float32Array(block.columns * block.rows)) as [
    Float32Array,
    Float32Array,
  ];
  const isRaised = (corner: number): boolean =>
    (models.positions[(models.indices[corner] as number) * 3 + 1] as number) > foot + FLAT_INCHES + 0.001;
  const standing: number[] = [];
  for (let corner = 0; corner < models.indices.length; corner += 3) {
    if (!isRaised(corner) && !isRaised(corner + 1) && !isRaised(corner + 2)) continue;
    for (let next = corner; next < corner + 3; next += 1) standing.push(models.indices[next] as number);
  }
  fill(slanted, block, outlines[2], turf.indices, 1);
  fill(slanted, block, outlines[3], turf.indices, 0);
  fill(slanted, block, outlines[0], standing, 1);
  fill(overhead, block, outlines[1], standing, 1);
  blur(slanted, block.columns, 1);
  blur(overhead, block.columns, spread);
  const light = new Uint8Array(slanted.length);
  for (let cell = 0; cell < light.length; cell += 1) {
    light[cell] =
      255.5 *
      (1 - CAST_DARKNESS * (slanted[cell] as number)) *
      (1 - CONTACT_DARKNESS * (overhead[cell] as number));
  }
  return { ...block, light };
}

function blockAround(outlines: readonly Float32Array[], grid: Grid, margin: number): Block {
  const span = (axis: number, limit: number): [first: number, count: number] => {
    let [low, high] = [limit, 0];
    for (const flat of outlines) {
      for (let index = axis; index < flat.length; index += 2) {
        low = Math.min(low, flat[index] as number);
        high = Math.max(high, flat[index] as number);
      }
    }
    const first = Math.floor(Math.max(0, low));
    return [first - margin, Math.max(0, Math.ceil(Math.min(limit, high)) - first) + 2 * margin];
  };
  const [left, columns] = span(0, grid.columns);
  const [near, rows] = span(1, grid.rows);
  return { left, near, columns, rows };
}

/** Sets the cells whose centres lie in any of the triangles. */
function fill(
  cells: Float32Array,
  block: Block,
  flat: Float32Array,
  indices: ArrayLike<number>,
  value: number,
): void {
  const x = (corner: number): number => (flat[(indices[corner] as number) * 2] as number) - block.left - 0.5;
  const y = (corner: number): number =>
    (flat[(indices[corner] as number) * 2 + 1] as number) - block.near - 0.5;
  for (let corner = 0; corner < indices.length; corner += 3) {
    const top = Math.min(block.rows - 1, Math.max(y(corner), y(corner + 1), y(corner + 2)));
    for (
      let row = Math.max(0, Math.ceil(Math.min(y(corner), y(corner + 1), y(corner + 2))));
      row <= top;
      row += 1
    ) {
      let low = Number.POSITIVE_INFINITY;
      let high = -1;
      for (let edge = 0; edge < 3; edge += 1) {
        const from = corner + edge;
        const to = corner + ((edge + 1) % 3);
        if (y(from) > row === y(to) > row) continue;
        const crossing = x(from) + ((x(to) - x(from)) * (row - y(from))) / (y(to) - y(from));
        low = Math.min(low, crossing);
        high = Math.max(high, crossing);
      }
      const last = Math.min(block.columns - 1, high);
      for (let column = Math.max(0, Math.ceil(low)); column <= last; column += 1)
        cells[row * block.columns + column] = value;
    }
  }
}

/** Writes the darkest of the shadows into the fourth channel of the ground's cells. */
export function layShadows(cells: Uint8ClampedArray, grid: Grid, shadows: readonly Shadow[]): void {
  for (let cell = 3; cell < cells.length; cell += 4) cells[cell] = 255;
  for (const { left, near, columns, light } of shadows) {
    const right = Math.min(grid.columns, left + columns);
    const far = Math.min(grid.rows, near + light.length / columns);
    for (let row = Math.max(0, near); row < far; row += 1) {
      for (let column = Math.max(0, left); column < right; column += 1) {
        const cell = (row * grid.columns + column) * 4 + 3;
        const share = light[(row - near) * columns + column - left] as number;
        if (share < (cells[cell] as number)) cells[cell] = share;
      }
    }
  }
}
