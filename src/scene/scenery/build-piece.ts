import { chanceFrom, seeded } from "../../chance/random";
import { relativeTo, turned } from "../../table/plane";
import { type Piece, TERRAIN, type TerrainName } from "../../table/terrain";
import { building, hut } from "./buildings";
import { brush, grainField, hedge, orchard, treeLine, wood } from "./greenery";
import { crater, hill, marsh, water } from "./landforms";
import { dryStoneWall, ruin } from "./masonry";
import { Mesher, type Shape } from "./mesher";
import type { Parts } from "./parts";
import type { Builder, Clearing } from "./site";

/** All that decides how a piece looks. */
export type Order = {
  readonly piece: Piece;
  readonly foot: number;
  /** Which of its kind it is, counting through the table's terrain. */
  readonly number: number;
  readonly seed: number;
  readonly occupants: readonly Clearing[];
  /** About how many triangles it may take. */
  readonly allowance: number;
};

export type Built = { readonly models: Shape; readonly turf: Shape };

/** Even a pond needs some thickness, to show above the ground. */
export const FLAT_INCHES = 0.04;

/** Each kind's builder, and roughly the triangles it takes for a square inch of its top and of its sides. */
const KINDS: Record<TerrainName, readonly [Builder, top: number, sides: number]> = {
  wall: [dryStoneWall, 200, 150],
  hedge: [hedge, 220, 0],
  building: [building, 30, 20],
  ruin: [ruin, 35, 45],
  wood: [wood, 110, 0],
  hill: [hill, 20, 0],
  crater: [crater, 70, 0],
  brush: [brush, 90, 0],
  grain: [grainField, 130, 0],
  orchard: [orchard, 110, 0],
  marsh: [marsh, 50, 0],
  water: [water, 18, 0],
  "tree-line": [treeLine, 190, 0],
  hut: [hut, 50, 15],
};

/** Past this coarseness, parts are swapped for their simplest sculpts. */
const FAR_COARSENESS = 1.5;

export function buildPiece({ piece, foot, number, seed, occupants, allowance }: Order, parts: Parts): Built {
  const [build, top, sides] = KINDS[piece.kind];
  const { shape, usual } = TERRAIN[piece.kind];
  const [width, depth] = [Math.max(piece.width, piece.depth), Math.min(piece.width, piece.depth)];
  const height = Math.max(piece.height, FLAT_INCHES);
  const place = {
    x: piece.x,
    y: piece.y,
    z: foot,
    rotation: piece.rotation + (piece.depth > piece.width ? 90 : 0),
  };
  // Low trees stand closer together, so there are more of them.
  const crowding = usual.height > 2 && sides === 0 ? Math.min(4, Math.max(1, usual.height / height) ** 2) : 1;
  const triangles = width * Math.max(depth, 0.5) * top * crowding + 2 * (width + depth) * height * sides;
  // Coarseness rises in steps, so that a piece being resized is not laid out afresh at every move.
  const coarse = 1.25 ** Math.max(0, Math.ceil(Math.log(triangles / allowance) / Math.log(1.25 ** 2)));
  const models = new Mesher(place, { shape, width, depth, height });
  const turf = new Mesher(place, { shape, width, depth, height });
  build({
    piece,
    a: width / 2,
    b: depth / 2,
    height,
    oval: shape === "oval",
    floor: 0.012 + ((number * 3 + piece.kind.length) % 7) * 0.003,
    coarse,
    occupants: occupants.map((occupant) => ({ ...relativeTo(place, occupant), radius: occupant.radius })),
    towardsPlayer: turned({ x: 0, y: -1 }, -place.rotation),
    models,
    turf,
    chance: (...keys) => chanceFrom(seeded([seed, piece.kind, number, ...keys].join())),
    put: (name, ...placing) => models.put(parts(name, coarse > FAR_COARSENESS), ...placing),
  });
  return { models: models.finish(), turf: turf.finish() };
}
