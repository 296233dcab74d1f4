import { chanceFrom, seeded } from "../../chance/random";
import { clamp, relativeTo, turned } from "../../table/plane";
import { type Piece, TERRAIN, type TerrainName } from "../../table/terrain";
import { building, hut } from "./buildings";
import { brush, grainField, hedge, orchard, treeLine, wood } from "./greenery";
import { crater, hill, marsh, water } from "./landforms";
import { dryStoneWall, ruin } from "./masonry";
import { type BakedMesh, MeshBuilder } from "./mesh-builder";
import type { Parts } from "./parts";
import type { BuildPiece, Clearing } from "./piece-context";

/** All that decides how a piece looks. */
export type PieceSpec = {
  readonly piece: Piece;
  readonly foot: number;
  /** Which of its kind it is, counting through the table's terrain. */
  readonly number: number;
  readonly seed: number;
  readonly occupants: readonly Clearing[];
  /** 1 or more: by how many times it must cut its triangles. */
  readonly thinning: number;
  /** 1 or less: the size of its stones, doors and windows, against those of 28 mm. */
  readonly shrink: number;
};

export type BuiltPiece = { readonly models: BakedMesh; readonly turf: BakedMesh };

/** Even a pond needs some thickness, to show above the ground. */
export const FLAT_INCHES = 0.04;

/**
 * Each kind's builder, roughly the triangles it takes for a square inch of its top and of its sides,
 * and by how many times the simplest sculpts cut them.
 */
const KINDS: Record<TerrainName, readonly [BuildPiece, top: number, sides: number, saving?: number]> = {
  wall: [dryStoneWall, 150, 80, 1.5],
  hedge: [hedge, 290, 0, 12],
  building: [building, 30, 23, 2],
  ruin: [ruin, 35, 50],
  wood: [wood, 110, 0, 14],
  hill: [hill, 22, 0, 2],
  crater: [crater, 70, 0],
  brush: [brush, 90, 0, 6],
  grain: [grainField, 95, 0, 1.5],
  orchard: [orchard, 110, 0, 14],
  marsh: [marsh, 55, 0],
  water: [water, 30, 0],
  "tree-line": [treeLine, 190, 0, 12],
  hut: [hut, 50, 15, 2],
};

/** Thinned by more than this, a piece is built from the simplest sculpts. */
const MOST_THINNING_IN_DETAIL = 2;

/** About how many triangles a piece takes in full detail. Even a sliver has its edges. */
export function trianglesWanted({ kind, width, depth, height }: Piece): number {
  const [, top, sides] = KINDS[kind];
  const { usual } = TERRAIN[kind];
  // Low trees stand closer together, so there are more of them.
  const crowding = usual.height > 2 && sides === 0 ? clamp((usual.height / height) ** 2, 1, 4) : 1;
  const area = Math.max(width * depth, (Math.max(width, depth) * usual.depth) / 2);
  return area * top * crowding + 2 * (width + depth) * Math.max(height, usual.height / 2) * sides;
}

/** A piece of a smaller scale is built as the 28 mm piece that it is a model of, and then shrunk. */
export const enlarged = (piece: Piece, shrink: number): Piece => ({
  ...piece,
  width: piece.width / shrink,
  depth: piece.depth / shrink,
  height: piece.height / shrink,
});

export function buildPiece(spec: PieceSpec, parts: Parts): BuiltPiece {
  const { foot, number, seed, occupants, thinning, shrink } = spec;
  const piece = enlarged(spec.piece, shrink);
  const [build, , , saving = 1] = KINDS[piece.kind];
  const { shape } = TERRAIN[piece.kind];
  const [width, depth] = [Math.max(piece.width, piece.depth), Math.min(piece.width, piece.depth)];
  const height = Math.max(piece.height, FLAT_INCHES);
  const place = {
    x: piece.x,
    y: piece.y,
    z: foot,
    rotation: piece.rotation + (piece.depth > piece.width ? 90 : 0),
  };
  const simple = thinning > MOST_THINNING_IN_DETAIL;
  const coarse = Math.sqrt(Math.max(1, simple ? thinning / saving : thinning));
  const models = new MeshBuilder(place, { shape, width, depth, height }, shrink);
  const turf = new MeshBuilder(place, { shape, width, depth, height }, shrink);
  build({
    piece,
    a: width / 2,
    b: depth / 2,
    height,
    oval: shape === "oval",
    floor: (0.012 + ((number * 3 + piece.kind.length) % 7) * 0.003) / shrink,
    coarse,
    occupants: occupants.map((occupant) => {
      const { x, y } = relativeTo(place, occupant);
      return { x: x / shrink, y: y / shrink, radius: occupant.radius / shrink };
    }),
    towardsPlayer: turned({ x: 0, y: -1 }, -place.rotation),
    models,
    turf,
    chance: (...keys) => chanceFrom(seeded([seed, piece.kind, number, ...keys].join())),
    put: (name, ...placing) => models.put(parts(name, simple), ...placing),
  });
  return { models: models.finish(), turf: turf.finish() };
}
