import type { FigureMeshes, Level, MeshCache } from "./mesh-cache";

/** The pixels to an inch at which a figure takes its middle and its near model. */
export const MIDDLE_PIXELS = 21;
const NEAR_PIXELS = 52;

/** Each mesh is a draw call. Bases and shadows take four more. */
const MOST_MESHES = 26;
const MOST_TRIANGLES = 68_000;
/** A close look is what the detail is for, and few figures are in view then. */
const MOST_TRIANGLES_CLOSE_UP = 160_000;
/** What the nearest figures may add, when there are so many that the far models alone pass the limit. */
const SPARE_TRIANGLES = 12_000;
const COARSENING = 1.2;
const MOST_TRIES = 12;

export type SizedFigure = {
  meshes: FigureMeshes;
  /** Pixels to an inch of the sculpt, and 0 when out of view. */
  pixels: number;
  level: Level | undefined;
};

const trianglesOf = (level: Level): number => (level.geometry?.index?.count ?? 0) / 3;

/** Gives each figure the detail that its size on screen deserves, as far as the frame's limits allow. */
export class DetailChooser {
  /** The copies of each mesh that has ever been chosen. */
  private readonly copies = new Map<Level, number>();

  constructor(private readonly cache: MeshCache) {}

  choose(figures: readonly SizedFigure[]): void {
    let closeUp = false;
    for (const { pixels } of figures) closeUp ||= pixels >= NEAR_PIXELS;
    const limit = closeUp ? MOST_TRIANGLES_CLOSE_UP : MOST_TRIANGLES;
    const allowed = Math.max(limit, this.attempt(figures, 0) + SPARE_TRIANGLES);
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      if (this.attempt(figures, COARSENING ** -tries) <= allowed) return;
    }
    this.attempt(figures, 0);
  }

  /** Chooses as if every figure were `zoom` times its size on screen, and counts the triangles. */
  private attempt(figures: readonly SizedFigure[], zoom: number): number {
    for (const level of this.copies.keys()) this.copies.set(level, 0);
    let inUse = 0;
    for (const figure of figures) {
      const pixels = zoom * figure.pixels;
      const wanted = pixels >= NEAR_PIXELS ? 2 : pixels >= MIDDLE_PIXELS ? 1 : 0;
      figure.level = figure.pixels > 0 ? this.cache.finestLoaded(figure.meshes, wanted) : undefined;
      if (!figure.level) continue;
      if (this.copiesOf(figure.level) === 0) inUse += 1;
      this.copies.set(figure.level, this.copiesOf(figure.level) + 1);
    }
    for (; inUse > MOST_MESHES; inUse--) this.promoteCheapest();

    let triangles = 0;
    for (const figure of figures) {
      if (figure.level && this.copiesOf(figure.level) === 0) figure.level = this.finerInUse(figure.level);
      if (figure.level) triangles += trianglesOf(figure.level);
    }
    return triangles;
  }

  /** Saves a draw call by drawing one mesh's copies with a finer mesh that is in view anyway. */
  private promoteCheapest(): void {
    let cheapest: Level | undefined;
    let leastCost = Number.POSITIVE_INFINITY;
    for (const level of this.copies.keys()) {
      const finer = this.copiesOf(level) > 0 && this.finerInUse(level);
      const cost = finer ? this.copiesOf(level) * (trianglesOf(finer) - trianglesOf(level)) : leastCost;
      if (cost >= leastCost) continue;
      cheapest = level;
      leastCost = cost;
    }
    const finer = cheapest && this.finerInUse(cheapest);
    if (!cheapest || !finer) return;
    this.copies.set(finer, this.copiesOf(finer) + this.copiesOf(cheapest));
    this.copies.set(cheapest, 0);
  }

  private finerInUse({ finer }: Level): Level | undefined {
    return finer && (this.copiesOf(finer) > 0 ? finer : this.finerInUse(finer));
  }

  private copiesOf(level: Level): number {
    return this.copies.get(level) ?? 0;
  }
}
