import type { TableSize } from "../../table/table";
import { buildPiece, type Order } from "./build-piece";
import { type Grid, gridOf } from "./ground-paint";
import { Mesher, type Paint, type Shape } from "./mesher";
import type { Parts } from "./parts";
import { type Shadow, shadowOf } from "./shadows";

export type Layout = {
  readonly models: readonly Shape[];
  /** The ground itself comes last. */
  readonly turf: readonly Shape[];
  readonly shadows: readonly Shadow[];
};

/** Turf that is no lighter, barer or drier than the ground's cells say, and shows their tracks. */
const AS_PAINTED: Paint = [128, 128, 128, 255];

/** Shared out among the pieces, so that a thousand vast ones cannot stall the table. */
const MOST_SHADOW_CELLS = 24_000_000;

type Finished = { readonly models: Shape; readonly turf: Shape; readonly shadow: Shadow };

export function playingSurface({ width, depth }: TableSize, coat: Paint): Shape {
  const mesher = new Mesher({ x: 0, y: 0, z: 0, rotation: 0 });
  mesher.sheet(
    [0, depth].map((y) => [0, width].map((x) => [x, y, 0] as const)),
    () => coat,
  );
  return mesher.finish();
}

/** Builds the scenery for a table of one size, and keeps the last lot so that only what changes is built again. */
export class Workshop {
  readonly grid: Grid;
  private readonly ground: Shape;
  private shelf = new Map<string, Finished>();
  private last?: { readonly keys: string; readonly layout: Layout };

  constructor(
    size: TableSize,
    private readonly parts: Parts,
  ) {
    this.grid = gridOf(size);
    this.ground = playingSurface(size, AS_PAINTED);
  }

  /** The same orders give the very same layout. */
  layOut(orders: readonly Order[]): Layout {
    const shelf = new Map<string, Finished>();
    for (const order of orders) {
      const key = JSON.stringify(order);
      shelf.set(key, this.shelf.get(key) ?? this.finish(order, MOST_SHADOW_CELLS / orders.length));
    }
    this.shelf = shelf;
    const keys = [...shelf.keys()].join();
    if (this.last?.keys !== keys) {
      const pieces = [...shelf.values()];
      const layout = {
        models: pieces.map((piece) => piece.models),
        turf: [...pieces.map((piece) => piece.turf), this.ground],
        shadows: pieces.map((piece) => piece.shadow),
      };
      this.last = { keys, layout };
    }
    return this.last.layout;
  }

  private finish(order: Order, shadowCells: number): Finished {
    const built = buildPiece(order, this.parts);
    return {
      ...built,
      shadow: shadowOf(built, order.foot, this.grid, shadowCells),
    };
  }
}
