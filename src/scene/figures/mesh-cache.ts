import type { BufferGeometry } from "three";
import type { FigureName } from "../../table/figures";
import { loadGlb, type Meshes } from "../load-glb";

const FILES = import.meta.glob<string>("./*.glb", {
  base: "../../../models/figures/built",
  query: "?url&no-inline",
  import: "default",
  eager: true,
});

/** The common figures' far models are in this one file. A rarer figure has a far file of its own. */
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
  /** The files that could not be had when they were last asked for. */
  readonly failed = new Set<string>();
  private readonly askedAtMs = new Map<string, number>();
  private readonly files = new Map<string, Meshes>();

  constructor(
    private readonly onChange: () => void,
    private readonly load: (url: string) => Promise<Meshes> = loadGlb,
  ) {}

  meshes(figure: FigureName, wrecked: boolean): FigureMeshes {
    const key = wrecked ? `${figure}-wreck` : figure;
    const meshes =
      this.known.get(key) ??
      (wrecked
        ? { levels: levelsOf([key, "far"], [key, "middle"]), whole: this.meshes(figure, false) }
        : {
            levels: levelsOf(
              [`./${key}-far.glb` in FILES ? `${key}-far` : "far", key],
              [`${key}-middle`, "middle"],
              [`${key}-near`, "near"],
            ),
          });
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
      if ((index === finest || index === 0) && this.files.has(FAR_URL)) this.fetch(level.url);
    }
    this.fetch(FAR_URL);
    return meshes.whole && this.finestLoaded(meshes.whole, wanted);
  }

  retry(): void {
    for (const url of this.failed) {
      this.askedAtMs.delete(url);
      this.fetch(url);
    }
  }

  private fetch(url: string): void {
    if (this.files.has(url) || performance.now() < (this.askedAtMs.get(url) ?? -RETRY_MS) + RETRY_MS) return;
    this.askedAtMs.set(url, performance.now());
    this.load(url).then(
      (meshes) => {
        this.files.set(url, meshes);
        this.failed.delete(url);
        this.onChange();
      },
      () => {
        this.failed.add(url);
        this.onChange();
      },
    );
  }

  dispose(): void {
    for (const meshes of this.files.values()) for (const geometry of meshes.values()) geometry.dispose();
  }
}
