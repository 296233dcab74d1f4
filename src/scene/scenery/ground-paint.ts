import { chanceFrom, seeded } from "../../chance/random";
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
}
