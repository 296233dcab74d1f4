import { contains, type Footprint } from "./footprint";
import type { Placed, Point } from "./plane";
import { DEFAULT_SCALE, rescaled, type Scale } from "./scale";

export type TerrainKind = {
  readonly label: string;
  readonly shape: Footprint["shape"];
  /** Under the card rules. `fromOutside`: not when the firer or the target stands in it. */
  readonly blocksSight: "always" | "fromOutside" | "never";
  readonly cover: boolean;
  /** The size of a new piece at 28 mm, in inches. */
  readonly usual: { readonly width: number; readonly depth: number; readonly height: number };
};

const kind = (
  label: string,
  shape: TerrainKind["shape"],
  [width, depth, height]: readonly [number, number, number],
  blocksSight: TerrainKind["blocksSight"] = "never",
  cover = false,
): TerrainKind => ({ label, shape, blocksSight, cover, usual: { width, depth, height } });

export const TERRAIN = {
  wall: kind("Wall", "rectangle", [6, 0.5, 0.6], "always"),
  hedge: kind("Hedge", "rectangle", [6, 0.8, 1], "always"),
  building: kind("Building", "rectangle", [6, 4, 4], "fromOutside", true),
  ruin: kind("Ruin", "rectangle", [5, 4, 3], "fromOutside", true),
  wood: kind("Wood", "oval", [10, 7, 4], "fromOutside", true),
  hill: kind("Hill", "oval", [14, 9, 1], "always"),
  crater: kind("Crater", "oval", [3.5, 3.5, 0.25], "never", true),
  // The rest count only in the hex games.
  brush: kind("Brush", "oval", [5, 4, 0.5]),
  grain: kind("Grain", "rectangle", [8, 6, 0.5]),
  orchard: kind("Orchard", "rectangle", [8, 6, 2.5]),
  marsh: kind("Marsh", "oval", [7, 5, 0.3]),
  water: kind("Water", "oval", [8, 5, 0]),
  "tree-line": kind("Tree line", "rectangle", [10, 2, 4]),
  hut: kind("Hut", "rectangle", [3, 2.5, 2.2]),
} as const satisfies Record<string, TerrainKind>;

export type TerrainName = keyof typeof TERRAIN;
export const TERRAIN_NAMES = Object.keys(TERRAIN) as readonly TerrainName[];

export const MATERIALS = ["stone", "wooden"] as const;

export type Piece = Placed & {
  readonly id?: number;
  readonly kind: TerrainName;
  readonly width: number;
  readonly depth: number;
  readonly height: number;
  /** Of a building or a ruin. Stone if absent. */
  readonly material?: (typeof MATERIALS)[number];
};

export const newPiece = (
  kind: TerrainName,
  x: number,
  y: number,
  rotation = 0,
  scale: Scale = DEFAULT_SCALE,
): Piece => rescaledPiece({ kind, x, y, rotation, ...TERRAIN[kind].usual }, scale);

/** These are made to fit a man. Any other piece covers as much ground at one scale as at another. */
export const STRUCTURES: readonly TerrainName[] = ["wall", "hedge", "building", "ruin", "hut"];

/** Every piece changes in height, and a structure in plan too, though a wall or a hedge keeps its length. */
export function rescaledPiece(piece: Piece, to: Scale, from: Scale = DEFAULT_SCALE): Piece {
  const { kind, width, depth, height } = piece;
  const length = kind === "wall" || kind === "hedge" ? Math.max(width, depth) : null;
  const side = (inches: number): number =>
    STRUCTURES.includes(kind) && inches !== length ? rescaled(inches, to, from) : inches;
  return { ...piece, width: side(width), depth: side(depth), height: rescaled(height, to, from) };
}

export const pieceFootprint = ({ kind, x, y, rotation, width, depth }: Piece): Footprint => ({
  shape: TERRAIN[kind].shape,
  x,
  y,
  rotation,
  width,
  depth,
});

/** A model or piece stands in or on a footprint when its centre does. */
export const standsIn = (piece: Piece, centre: Point): boolean => contains(pieceFootprint(piece), centre);

/** A hill's height counts from the table, and on overlapping hills the highest counts. */
export function groundHeight(terrain: readonly Piece[], point: Point): number {
  let height = 0;
  for (const piece of terrain) {
    if (piece.kind === "hill" && piece.height > height && standsIn(piece, point)) height = piece.height;
  }
  return height;
}

/** The height at which a piece starts: hills stand on the table, and all else on the hills. */
export const footHeight = (terrain: readonly Piece[], piece: Piece): number =>
  piece.kind === "hill" ? 0 : groundHeight(terrain, piece);

export const inCover = (terrain: readonly Piece[], centre: Point): boolean =>
  terrain.some((piece) => TERRAIN[piece.kind].cover && standsIn(piece, centre));
