import type { BufferGeometry } from "three";
import type { FigureName } from "../../table/figures";
import { loadGlb, type Meshes } from "../load-glb";

const FILES = import.meta.glob<string>("./*.glb", {
  base: "../../../models/figures/built",
  query: "?url&no-inline",
  import: "default",
  eager: true,
});

/** Every figure's far model is in this one file, which is all that the first frame needs. */
export const FAR_URL = FILES["./far.glb"] ?? "";

export const hasWreck = (figure: FigureName): boolean => `./${figure}-wreck.glb` in FILES;

/** A figure, whole or wrecked, at each level of detail from far to near. */
export type FigureMeshes = {
  readonly levels: readonly Level[];
  /** What stands in until the first level has come. */
  readonly whole?: FigureMeshes;
};
export type Level = {
  readonly url: string;
  readonly node: string;
  readonly finer?: Level;
  geometry?: BufferGeometry;
};

function levelsOf(...sources: readonly (readonly [file: string, node: string])[]): Level[] {
  const [first, ...rest] = sources;
  if (!first) return [];
  const finer = levelsOf(...rest);
  return [{ url: FILES[`./${first[0]}.glb`] ?? "", node: first[1], finer: finer[0] }, ...finer];
}

const RETRY_MS = 10_000;

/** Holds the figures' meshes, and fetches each file when it is first wanted. */
export class MeshCache {
  private readonly known = new Map<string, FigureMeshes>();
  private readonly askedAtMs = new Map<string, number>();
  private readonly files = new Map<string, Meshes>();

  constructor(
    private readonly onArrival: () => void,
    private readonly load: (url: string) => Promise<Meshes> = loadGlb,
  ) {}

  meshes(figure: FigureName, wrecked: boolean): FigureMeshes {
    const key = wrecked ? `${figure}-wreck` : figure;
    const meshes =
      this.known.get(key) ??
      (wrecked
        ? { levels: levelsOf([key, "far"], [key, "middle"]), whole: this.meshes(figure, false) }
        : { levels: levelsOf(["far", key], [`${key}-middle`, "middle"], [`${key}-near`, "near"]) });
    this.known.set(key, meshes);
    return meshes;
  }

  /** The finest level to hand, up to `wanted`, which is sent for if it is missing. */
  finestLoaded(meshes: FigureMeshes, wanted: number): Level | undefined {
    const finest = Math.min(wanted, meshes.levels.length - 1);
    for (let index = finest; index >= 0; index--) {
      const level = meshes.levels[index];
      if (!level) continue;
      level.geometry ??= this.files.get(level.url)?.get(level.node);
      if (level.geometry) return level;
      // Nothing else is asked for until there is something to draw.
      if (index === finest && this.files.has(FAR_URL)) this.fetch(level.url);
    }
    this.fetch(FAR_URL);
    return meshes.whole && this.finestLoaded(meshes.whole, wanted);
  }

  private fetch(url: string): void {
    if (this.files.has(url) || performance.now() < (this.askedAtMs.get(url) ?? -RETRY_MS) + RETRY_MS) return;
    this.askedAtMs.set(url, performance.now());
    this.load(url).then(
      (meshes) => {
        this.files.set(url, meshes);
        this.onArrival();
      },
      (error: unknown) => console.warn("A miniature could not be loaded.", error),
    );
  }

  dispose(): void {
    for (const meshes of this.files.values()) for (const geometry of meshes.values()) geometry.dispose();
  }
}
