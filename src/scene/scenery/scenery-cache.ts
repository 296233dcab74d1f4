import type { TableSize } from "../../table/table";
import { type BuiltPiece, buildPiece, type PieceSpec } from "./build-piece";
import { type Grid, gridOf } from "./ground-paint";
import { type BakedMesh, MeshBuilder, type Paint } from "./mesh-builder";
import type { Parts } from "./parts";
import { type Shadow, shadowOf } from "./shadows";

export type BuiltScenery = {
  readonly models: readonly BakedMesh[];
  /** The ground itself comes last. */
  readonly turf: readonly BakedMesh[];
  readonly shadows: readonly Shadow[];
};

/** Turf that is no lighter, barer or drier than the ground's cells say, and shows the seams of tiles. */
const AS_PAINTED: Paint = [128, 128, 128, 255];

/** Shared out among the pieces, so that a thousand vast ones cannot stall the table. */
const MOST_SHADOW_CELLS = 24_000_000;

type ShadowedPiece = BuiltPiece & { readonly shadow: Shadow };

export function playingSurface({ width, depth }: TableSize, coat: Paint): BakedMesh {
  const builder = new MeshBuilder({ x: 0, y: 0, z: 0, rotation: 0 });
  builder.sheet(
    [0, depth].map((y) => [0, width].map((x) => [x, y, 0] as const)),
    () => coat,
  );
  return builder.finish();
}

/** Builds the scenery for a table of one size, and keeps the last pieces so that only what changes is built again. */
export class SceneryCache {
  readonly grid: Grid;
  private readonly ground: BakedMesh;
  private pieces = new Map<string, ShadowedPiece>();
  private last?: { readonly keys: string; readonly scenery: BuiltScenery };

  constructor(
    size: TableSize,
    private readonly parts: Parts,
  ) {
    this.grid = gridOf(size);
    this.ground = playingSurface(size, AS_PAINTED);
  }

  /** The same specs give the very same scenery. */
  build(specs: readonly PieceSpec[]): BuiltScenery {
    const pieces = new Map<string, ShadowedPiece>();
    for (const spec of specs) {
      const key = JSON.stringify(spec);
      pieces.set(key, this.pieces.get(key) ?? this.finish(spec, MOST_SHADOW_CELLS / specs.length));
    }
    this.pieces = pieces;
    const keys = [...pieces.keys()].join();
    if (this.last?.keys !== keys) {
      const all = [...pieces.values()];
      const scenery = {
        models: all.map((piece) => piece.models),
        turf: [...all.map((piece) => piece.turf), this.ground],
        shadows: all.map((piece) => piece.shadow),
      };
      this.last = { keys, scenery };
    }
    return this.last.scenery;
  }

  private finish(spec: PieceSpec, shadowCells: number): ShadowedPiece {
    const built = buildPiece(spec, this.parts);
    return { ...built, shadow: shadowOf(built, spec.foot, this.grid, shadowCells) };
  }
}
