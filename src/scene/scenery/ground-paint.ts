import { type Chance, chanceFrom, seeded } from "../../chance/random";
import { clamp } from "../../table/plane";
import type { TableSize } from "../../table/table";
import { NOISE_SIDE, noise } from "./noise";

/** How the table is divided into the cells of its paint. Row 0 is at the near edge. */
export type Grid = { readonly columns: number; readonly rows: number; readonly perInch: number };

const CELLS_WANTED = 220_000;

export function gridOf({ width, depth }: TableSize): Grid {
  const perInch = clamp(Math.sqrt(CELLS_WANTED / (width * depth)), 3, 12);
  return { columns: Math.ceil(width * perInch), rows: Math.ceil(depth * perInch), perInch };
}

/** Paints three channels of each RGBA cell: wear, dryness and mottling. The fourth is left for the shadows. */
export function paintGround(cells: Uint8ClampedArray, grid: Grid, seed: number): void {
  const chance = chanceFrom(seeded(seed));
  // Each drift lies at its own angle and scale, so that their sum never comes round again.
  const drift = (unitsPerInch: number): [x: number, y: number, cos: number, sin: number] => {
    const angle = chance.uniform(0, 2 * Math.PI);
    const step = unitsPerInch / grid.perInch;
    const start = (): number => chance.uniform(0, NOISE_SIDE);
    return [start(), start(), Math.cos(angle) * step, Math.sin(angle) * step];
  };
  const [ax, ay, ac, as] = drift(3.1);
  const [bx, by, bc, bs] = drift(7.3);
  const [cx, cy, cc, cs] = drift(23);
  const { cloud } = noise();
  for (let row = 0, cell = 0; row < grid.rows; row += 1) {
    for (let column = 0; column < grid.columns; column += 1, cell += 4) {
      const broad = cloud(ax + column * ac - row * as, ay + column * as + row * ac);
      const patchy = cloud(bx + column * bc - row * bs, by + column * bs + row * bc);
      const tufty = cloud(cx + column * cc - row * cs, cy + column * cs + row * cc);
      cells[cell] = 52 + patchy * 50 + broad * 20 + tufty * 24;
      cells[cell + 1] = 122 + broad * 60 + patchy * 22 + tufty * 17;
      cells[cell + 2] = 128 + tufty * 36 + patchy * 12;
    }
  }
  wearTrack(cells, grid, chance, true);
  wearTrack(cells, grid, chance, false);
}

/** A track that wanders from edge to edge: a cart track with two ruts, or a footpath. */
function wearTrack(cells: Uint8ClampedArray, grid: Grid, chance: Chance, carts: boolean): void {
  const { columns, rows, perInch } = grid;
  const { cloud } = noise();
  const course = chance.uniform(0, 2 * Math.PI);
  const [cos, sin] = [Math.cos(course), Math.sin(course)];
  const [x, y] = [chance.uniform(0.25, 0.75) * columns, chance.uniform(0.25, 0.75) * rows];
  const [phase, bend] = [chance.uniform(0, NOISE_SIDE), chance.uniform(0.05, 0.09)];
  const reach = Math.hypot(columns, rows) / perInch;
  const step = 0.6 / perInch;
  for (let along = -reach; along < reach; along += step) {
    const wander = 5 * Math.sin(along * bend + phase) + 1.3 * Math.sin(along * bend * 2.7 + phase * 3);
    const use = (carts ? 185 : 128) + cloud(along * 9, phase) * 30;
    // The gauge swells and shrinks, so that it gives no length away.
    const half = (carts ? 1.5 : 0.75) * (1 + cloud(phase, along * 2) * 0.14);
    for (let across = -half; across < half; across += step) {
      const column = Math.floor(x + (along * cos - (wander + across) * sin) * perInch);
      const row = Math.floor(y + (along * sin + (wander + across) * cos) * perInch);
      if (column < 0 || row < 0 || column >= columns || row >= rows) continue;
      const cell = (row * columns + column) * 4;
      const out = Math.abs(across / half);
      const rut = carts ? Math.max(0, 1 - Math.abs(out - 0.38) * 6) : 0;
      const wear = use * (1 - out * out) * (carts ? Math.min(1, 0.62 + out * 1.6) : 1);
      cells[cell] = Math.max(cells[cell] as number, wear + rut * 40);
      if (rut > 0.3) cells[cell + 2] = Math.min(cells[cell + 2] as number, 135 - rut * 60);
    }
  }
}
