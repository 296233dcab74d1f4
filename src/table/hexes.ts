import { contains, spanInside } from "./footprint";
import { along, clamp, directionOf, distanceBetween, type Point } from "./plane";
import type { HexSize, Table, TableSize, Unit } from "./table";
import { type Piece, pieceFootprint } from "./terrain";

/** Axial coordinates of a flat-topped hex. r grows toward the player, so "the top" is the far edge. */
export type Hex = readonly [q: number, r: number];

/** Hex [0, 0] is centred on the table's far left corner. */
export type HexGrid = { readonly hexSize: HexSize; readonly size: TableSize };

export const DEFAULT_HEX_SIZE: HexSize = 4;

export const hexGridOf = ({ hexSize = DEFAULT_HEX_SIZE, size }: Table): HexGrid => ({ hexSize, size });

const TIE_INCHES = 1e-6;
const COLUMN_SPACING = Math.sqrt(3) / 2;

export const hexKey = ([q, r]: Hex): string => `${q},${r}`;
export const sameHex = (a: Hex, b: Hex): boolean => a[0] === b[0] && a[1] === b[1];

/** Clockwise from the top. */
export const neighbours = ([q, r]: Hex): readonly Hex[] => [
  [q, r - 1],
  [q + 1, r - 1],
  [q + 1, r],
  [q, r + 1],
  [q - 1, r + 1],
  [q - 1, r],
];

export function hexRange([q1, r1]: Hex, [q2, r2]: Hex): number {
  return (Math.abs(q2 - q1) + Math.abs(r2 - r1) + Math.abs(q2 - q1 + r2 - r1)) / 2;
}

/** Nearest to `from` first, then the lower q, then the lower r. */
export const byRangeFrom =
  (from: Hex) =>
  (a: Hex, b: Hex): number =>
    hexRange(from, a) - hexRange(from, b) || a[0] - b[0] || a[1] - b[1];

export const hexCentre = ({ hexSize, size }: HexGrid, [q, r]: Hex): Point => ({
  x: hexSize * q * COLUMN_SPACING,
  y: size.depth - hexSize * (r + q / 2),
});

export function hexCorners(grid: HexGrid, hex: Hex): Point[] {
  const centre = hexCentre(grid, hex);
  return [0, 1, 2, 3, 4, 5].map((corner) => {
    const angle = (corner * Math.PI) / 3;
    return along(centre, { x: Math.cos(angle), y: Math.sin(angle) }, grid.hexSize / Math.sqrt(3));
  });
}

/** The hex with the nearest centre. Ties go by `byRangeFrom(from)`. */
export function nearestHex(grid: HexGrid, point: Point, from: Hex = [0, 0]): Hex {
  // Adding 0 turns -0 into 0.
  const q = Math.round(point.x / (grid.hexSize * COLUMN_SPACING)) + 0;
  const rough: Hex = [q, Math.round((grid.size.depth - point.y) / grid.hexSize - q / 2) + 0];
  const gap = (hex: Hex): number => distanceBetween(hexCentre(grid, hex), point);
  const candidates = [rough, ...neighbours(rough)].sort(byRangeFrom(from));
  const least = Math.min(...candidates.map(gap));
  return candidates.find((hex) => gap(hex) <= least + TIE_INCHES) ?? rough;
}

/** The hex that a point of the table lies in. A point on the rim counts as just inside it. */
export function hexAt(grid: HexGrid, { x, y }: Point): Hex {
  const inside = (value: number, side: number): number => clamp(value, 0.001, side - 0.001);
  return nearestHex(grid, { x: inside(x, grid.size.width), y: inside(y, grid.size.depth) });
}

/** A unit is in the hex of its first model. */
export function unitHex(grid: HexGrid, unit: Unit): Hex {
  const [first] = unit.models;
  if (!first) throw new RangeError(`${unit.name} has no models`);
  return hexAt(grid, first);
}

/** A hex is on the table when any part of it is. */
export const hexIsOnTable = (grid: HexGrid, hex: Hex): boolean =>
  sameHex(hexAt(grid, hexCentre(grid, hex)), hex);

export function hexesOnTable(grid: HexGrid): Hex[] {
  const hexes: Hex[] = [];
  for (let q = 0; (q - 1) * grid.hexSize * COLUMN_SPACING <= grid.size.width; q += 1) {
    for (let row = 0; (row - 1) * grid.hexSize <= grid.size.depth; row += 1) {
      const hex: Hex = [q, row - Math.floor(q / 2)];
      if (hexIsOnTable(grid, hex)) hexes.push(hex);
    }
  }
  return hexes;
}

/** Columns are lettered from the left (A to Z, then AA, BB) and rows numbered from the far edge. */
export function hexLabel([q, r]: Hex): string {
  const letter = String.fromCharCode(65 + (q % 26));
  return `${letter.repeat(Math.floor(q / 26) + 1)}${r + Math.floor(q / 2) + 1}`;
}

export function parseHexLabel(text: string): Hex | null {
  const [, letters, , row] = /^(([A-Z])\2{0,9})\s*(\d{1,3})$/.exec(text.trim().toUpperCase()) ?? [];
  if (!letters) return null;
  const q = letters.charCodeAt(0) - 65 + 26 * (letters.length - 1);
  return [q, Number(row) - 1 - Math.floor(q / 2)];
}

/** The guessed-range house rule: the guess is laid from one hex's centre toward the other's. */
export function guessedHex(grid: HexGrid, from: Hex, toward: Hex, guess: number): { point: Point; hex: Hex } {
  const start = hexCentre(grid, from);
  const point = along(start, directionOf(start, hexCentre(grid, toward)), guess);
  return { point, hex: nearestHex(grid, point, from) };
}

/** A hex takes the terrain of the pieces that cover its centre. */
export function piecesCovering(grid: HexGrid, terrain: readonly Piece[], hex: Hex): Piece[] {
  const centre = hexCentre(grid, hex);
  return terrain.filter((piece) => contains(pieceFootprint(piece), centre));
}

/** Whether any part of a piece lies in the hex. */
export function passesThrough(grid: HexGrid, piece: Piece, hex: Hex): boolean {
  const footprint = pieceFootprint(piece);
  const centre = hexCentre(grid, hex);
  if (contains(footprint, centre) || sameHex(nearestHex(grid, piece), hex)) return true;
  const corners = hexCorners(grid, hex).map((corner) =>
    along(corner, directionOf(corner, centre), TIE_INCHES),
  );
  return corners.some((corner, index) => spanInside(footprint, corner, corners[(index + 1) % 6] ?? corner));
}
