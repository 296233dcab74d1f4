import { LAMP } from "../room/light";
import { blur } from "./blur";
import { type BuiltPiece, FLAT_INCHES } from "./build-piece";
import type { Grid } from "./ground-paint";
import type { BakedMesh } from "./mesh-builder";

/** A block of the ground's cells. */
type Block = Readonly<Record<"left" | "near" | "columns" | "rows", number>>;

/** The share of the light that one piece lets through to each cell of a block. */
export type Shadow = Block & { readonly light: Uint8Array };

const CAST_DARKNESS = 0.56;
const CONTACT_DARKNESS = 0.5;

/** Every vertex as it falls on the ground, in cells: along the lamp's rays at a slant of 1, straight down at 0. */
function flattened({ positions }: BakedMesh, foot: number, slant: number, { perInch }: Grid): Float32Array {
  const flat = new Float32Array((positions.length / 3) * 2);
  for (let from = 0, to = 0; to < flat.length; from += 3, to += 2) {
    const reach = (((positions[from + 1] as number) - foot) * slant) / LAMP.z;
    flat[to] = ((positions[from] as number) - reach * LAMP.x) * perInch;
    flat[to + 1] = (-(positions[from + 2] as number) - reach * LAMP.y) * perInch;
  }
  return flat;
}

/** The triangles that stand clear of the ground. */
function standing({ positions, indices }: BakedMesh, foot: number): number[] {
  const isRaised = (corner: number): boolean =>
    (positions[(indices[corner] as number) * 3 + 1] as number) > foot + FLAT_INCHES + 0.001;
  const kept: number[] = [];
  for (let corner = 0; corner < indices.length; corner += 3) {
    if (isRaised(corner) || isRaised(corner + 1) || isRaised(corner + 2))
      kept.push(indices[corner] as number, indices[corner + 1] as number, indices[corner + 2] as number);
  }
  return kept;
}

/** A cast shadow and a contact shadow. A piece whose shadow would cover more than `mostCells` goes without. */
export function shadowOf({ models, turf }: BuiltPiece, foot: number, grid: Grid, mostCells: number): Shadow {
  const [cast, contact, turfCast, turfContact] = [
    flattened(models, foot, 1, grid),
    flattened(models, foot, 0, grid),
    flattened(turf, foot, 1, grid),
    flattened(turf, foot, 0, grid),
  ];
  const spread = Math.ceil(grid.perInch / 4);
  const block = blockAround([cast, contact, turfCast, turfContact], grid, 2 * spread + 1);
  const count = block.columns * block.rows;
  if (count > mostCells) return { ...block, light: new Uint8Array() };
  const [solids, slopes] = [standing(models, foot), standing(turf, foot)];
  const layer = (ofModels: Float32Array, ofTurf: Float32Array, radius: number): Float32Array => {
    const cells = new Float32Array(count);
    if (slopes.length > 0) {
      // A hill wears the ground's own paint, so its shadow must be kept off its own top.
      fill(cells, block, ofTurf, slopes, 1);
      fill(blur(cells, block.columns, radius), block, turfContact, slopes, 0);
    }
    fill(cells, block, ofModels, solids, 1);
    return blur(cells, block.columns, slopes.length > 0 ? 1 : radius);
  };
  const [slanted, overhead] = [layer(cast, turfCast, 1), layer(contact, turfContact, spread)];
  const light = new Uint8Array(count);
  for (let cell = 0; cell < count; cell += 1) {
    const direct = 1 - CAST_DARKNESS * (slanted[cell] as number);
    light[cell] = 255.5 * direct * (1 - CONTACT_DARKNESS * (overhead[cell] as number));
  }
  return { ...block, light };
}

function blockAround(outlines: readonly Float32Array[], grid: Grid, margin: number): Block {
  const span = (axis: number, limit: number): [first: number, count: number] => {
    let low = limit;
    let high = 0;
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

/** Sets the cells whose centres lie in any triangle that faces the light. */
function fill(
  cells: Float32Array,
  block: Block,
  flat: Float32Array,
  indices: readonly number[],
  value: number,
): void {
  const { columns, rows } = block;
  const left = block.left + 0.5;
  const near = block.near + 0.5;
  for (let corner = 0; corner < indices.length; corner += 3) {
    const a = (indices[corner] as number) * 2;
    const b = (indices[corner + 1] as number) * 2;
    const c = (indices[corner + 2] as number) * 2;
    const ax = (flat[a] as number) - left;
    const bx = (flat[b] as number) - left;
    const cx = (flat[c] as number) - left;
    const ay = (flat[a + 1] as number) - near;
    const by = (flat[b + 1] as number) - near;
    const cy = (flat[c + 1] as number) - near;
    if ((bx - ax) * (cy - ay) <= (by - ay) * (cx - ax)) continue;
    const first = Math.max(0, Math.ceil(Math.min(ax, bx, cx)));
    const last = Math.min(columns - 1, Math.max(ax, bx, cx));
    const top = Math.min(rows - 1, Math.max(ay, by, cy));
    for (let y = Math.max(0, Math.ceil(Math.min(ay, by, cy))); y <= top; y += 1) {
      for (let x = first; x <= last; x += 1) {
        if (
          (bx - ax) * (y - ay) >= (by - ay) * (x - ax) &&
          (cx - bx) * (y - by) >= (cy - by) * (x - bx) &&
          (ax - cx) * (y - cy) >= (ay - cy) * (x - cx)
        )
          cells[y * columns + x] = value;
      }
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
