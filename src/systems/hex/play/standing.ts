import type { StageFigure } from "../../../activity/stage";
import { baseFootprint } from "../../../table/base";
import { breadthAlong } from "../../../table/footprint";
import { type Hex, type HexGrid, hexCentre, hexKey } from "../../../table/hexes";
import { clamp } from "../../../table/plane";
import { miniatureOf, type Table } from "../../../table/table";
import { groundHeight } from "../../../table/terrain";

/** Where a unit of the table is now. `models`: how many of its figures stand for it. */
export type Stand = {
  readonly hex: Hex;
  readonly models: number;
  readonly rotation?: number;
  readonly fallen?: boolean;
};

const GAP_INCHES = 0.08;

/** Where each of some things goes along a line about 0. If they need more than `room`, they close up. */
function spaced(sizes: readonly number[], room: number): number[] {
  const whole = sizes.reduce((sum, size) => sum + size + GAP_INCHES, -GAP_INCHES);
  const squeeze = Math.min(1, room / whole);
  let start = -whole / 2;
  return sizes.map((size) => {
    const middle = start + size / 2;
    start += size + GAP_INCHES;
    return middle * squeeze;
  });
}

/**
 * The figures of a hex game. A unit is in one hex, so a few of its models stand there in file, beside the
 * other units of that hex. `stands` follows `table.units`.
 */
export function standInHexes(table: Table, grid: HexGrid, stands: readonly Stand[]): StageFigure[] {
  const hills = table.terrain.filter((piece) => piece.kind === "hill");
  const stacks = new Map<string, { hex: Hex; files: StageFigure[][] }>();
  for (const [unit, { hex, models, rotation, fallen }] of stands.entries()) {
    const { side = "blue", models: all = [] } = table.units[unit] ?? {};
    const file = all.slice(0, models).map((each, model) => ({
      ...miniatureOf(each),
      rotation: rotation ?? each.rotation,
      ref: { unit, model },
      side,
      fallen,
      z: 0,
    }));
    const stack = stacks.get(hexKey(hex)) ?? { hex, files: [] };
    if (file.length > 0) stack.files.push(file);
    stacks.set(hexKey(hex), stack);
  }
  const breadth = (figure: StageFigure, x: number, y: number): number =>
    breadthAlong(baseFootprint(figure), { x, y });
  // Bases are often wider than a 2″ hex, and overlapping looks worse than spilling over.
  const room = Math.max(grid.hexSize * 1.3, 4.5);
  return [...stacks.values()].flatMap(({ hex, files }) => {
    const centre = hexCentre(grid, hex);
    const widths = files.map((file) => Math.max(...file.map((figure) => breadth(figure, 1, 0))));
    const across = spaced(widths, room);
    return files.flatMap((file, column) => {
      const depths = file.map((figure) => breadth(figure, 0, 1));
      const up = spaced(depths, room);
      return file.map((figure, rank) => {
        const inset = (depths[rank] ?? 0) / 2;
        const x = clamp(centre.x + (across[column] ?? 0), inset, grid.size.width - inset);
        const y = clamp(centre.y + (up[rank] ?? 0), inset, grid.size.depth - inset);
        return { ...figure, x, y, z: groundHeight(hills, { x, y }) };
      });
    });
  });
}
