import { type BufferGeometry, type Camera, Frustum, Group, type Material, Matrix4 } from "three";
import type { StageFigure } from "../../activity/stage";
import { clamp } from "../../table/plane";
import type { loadGlb } from "../load-glb";
import { FEW_SIDES, FEW_SIDES_PIXELS, MANY_SIDES, roundBase, squareBase } from "./bases";
import { coarsened } from "./coarsened";
import { DetailChooser, MIDDLE_PIXELS, type SizedFigure } from "./detail";
import { InstanceBatch } from "./instance-batch";
import { type FigureMeshes, hasWreck, MeshCache } from "./mesh-cache";
import { basePaint, figurePaint, flockGrit, ghostly, TRAY_SIDE } from "./paint";
import { Placement, trayMatrix } from "./placement";
import { Shadows } from "./shadows";
import { placesOnBase } from "./stands";
import { traysUnder } from "./trays";

const FALLEN_BRIGHTNESS = 0.65;
/** Under three pixels of a moving picture, for a figure too small for its middle model. */
const COARSE_INCHES = 0.2;
const BASE_SHADOW = 0.5;
const BODY_SHADOW = 0.62;
/** Stands carry fewer figures on a table that would otherwise have more than `inAll`. */
const FIGURES_ON_STANDS = { inAll: 800, fewest: 2, most: 12 };

type Drawn = SizedFigure & {
  readonly placement: Placement;
  readonly whole: FigureMeshes;
  readonly fallen: FigureMeshes;
};

/** All the models on the table, drawn with one call for each mesh in view. */
export class Miniatures {
  readonly group = new Group();
  /** Whether the last `update` left any figure to draw. */
  showing = false;

  private readonly shadows = new Shadows();
  private readonly grit = flockGrit();
  private readonly paint = figurePaint();
  private readonly basePaint = basePaint(this.grit);
  private readonly coarseRound = roundBase(FEW_SIDES / 2);
  private readonly coarseMeshes = new Map<BufferGeometry, BufferGeometry>();
  private readonly smallRound = roundBase(FEW_SIDES);
  private readonly largeRound = roundBase(MANY_SIDES);
  private readonly square = squareBase();
  private readonly batches = new Map<BufferGeometry, InstanceBatch>();
  private readonly cache: MeshCache;
  private readonly detail: DetailChooser;
  private readonly view = new Matrix4();
  private readonly lastView = new Matrix4();
  private readonly frustum = new Frustum();
  private onBases: Drawn[][] = [];
  private mostOnBase = 0;
  private drawn: Drawn[] = [];
  private trays: Matrix4[] = [];
  private shadowsFailed = false;
  private casualties: Placement[] = [];
  private lastPixelsHigh = 0;
  private simplifying = false;
  private stale = true;
  private figuresChanged = false;

  /** `onChange` is called when a file that was sent for has come, or has failed to. */
  constructor(
    private readonly onChange: () => void,
    load?: typeof loadGlb,
  ) {
    this.cache = new MeshCache(() => {
      this.stale = true;
      onChange();
    }, load);
    this.detail = new DetailChooser(this.cache);
    this.group.add(this.shadows.mesh);
  }

  get incomplete(): boolean {
    return this.shadowsFailed || this.cache.failed.size > 0;
  }

  loadShadows(): void {
    const settled = (failed: boolean) => () => {
      this.shadowsFailed = failed;
      this.onChange();
    };
    this.shadows.load().then(settled(false), settled(true));
  }

  retry(): void {
    this.cache.retry();
    if (this.shadowsFailed) this.loadShadows();
  }

  /** Pale and see-through, with no shadows. */
  makeGhostly(): void {
    this.shadows.mesh.removeFromParent();
    for (const paint of [this.paint, this.basePaint]) ghostly(paint);
  }

  setFigures(figures: readonly StageFigure[]): void {
    const { inAll, fewest, most } = FIGURES_ON_STANDS;
    const mostOnBase = clamp(Math.floor(inAll / figures.length), fewest, most);
    const before = mostOnBase === this.mostOnBase ? this.onBases : [];
    this.mostOnBase = mostOnBase;
    this.onBases = figures.map((model, index) => {
      const known = before[index];
      if (known?.[0]?.placement.model === model) return known;
      const whole = this.cache.meshes(model.figure, false);
      const fallen = model.fallen && hasWreck(model.figure) ? this.cache.meshes(model.figure, true) : whole;
      // This sends for the wreck while the shell is still in the air.
      this.cache.finestLoaded(fallen, 0);
      return placesOnBase(model, mostOnBase).map((at, number) => {
        const placement = new Placement(model, at, number);
        return { placement, whole, fallen, meshes: whole, pixels: 0, level: undefined };
      });
    });
    this.drawn = this.onBases.flat();
    this.trays = traysUnder(figures).map(trayMatrix);
    this.casualties = this.drawn.map(({ placement }) => placement).filter(({ model }) => model.fallen);
    this.stale = true;
    this.figuresChanged = true;
  }

  /** With `simplifying`, whatever is small on screen is drawn with about half its triangles. */
  update(camera: Camera, pixelsHigh: number, seconds: number, simplifying = false): void {
    if (simplifying !== this.simplifying) this.stale = true;
    this.simplifying = simplifying;
    for (const placement of this.casualties) if (placement.fallTo(seconds)) this.stale = true;
    this.view.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse);
    if (!this.stale && pixelsHigh === this.lastPixelsHigh && this.view.equals(this.lastView)) return;
    this.stale = false;
    this.lastPixelsHigh = pixelsHigh;
    this.lastView.copy(this.view);

    this.measure(((camera.projectionMatrix.elements[5] ?? 1) * pixelsHigh) / 2);
    this.detail.choose(this.drawn);
    this.fill();
    if (this.figuresChanged) this.freeUnused();
    this.figuresChanged = false;
  }

  /** Frees the graphics card's copies. The miniatures can still be drawn again. */
  dispose(): void {
    for (const batch of this.batches.values()) batch.dispose();
    this.batches.clear();
    for (const coarse of [this.coarseRound, ...this.coarseMeshes.values()]) coarse.dispose();
    const { cache, paint, basePaint, shadows, grit, smallRound, largeRound, square } = this;
    for (const held of [cache, paint, basePaint, shadows, grit, smallRound, largeRound, square])
      held.dispose();
    this.stale = true;
  }

  private measure(focalPixels: number): void {
    this.frustum.setFromProjectionMatrix(this.view);
    const view = this.view.elements;
    for (const figure of this.drawn) {
      const { bounds, size, fall } = figure.placement;
      figure.meshes = fall > 0 ? figure.fallen : figure.whole;
      const { x, y, z } = bounds.center;
      const depth = (view[3] ?? 0) * x + (view[7] ?? 0) * y + (view[11] ?? 0) * z + (view[15] ?? 0);
      figure.pixels = this.frustum.intersectsSphere(bounds) ? (size * focalPixels) / Math.max(depth, 1) : 0;
    }
  }

  private fill(): void {
    for (const batch of this.batches.values()) batch.clear();
    this.showing = false;
    this.shadows.clear(2 * this.drawn.length);
    for (const tray of this.trays) this.batchOf(this.square, this.basePaint).add(tray, TRAY_SIDE, 1, 0);
    // A mesh is coarsened for all its copies or for none, so that it stays one draw call.
    const tooNear = new Set(
      this.drawn.filter(({ pixels }) => pixels >= MIDDLE_PIXELS).map(({ level }) => level),
    );
    for (const { placement, pixels, level } of this.drawn) {
      if (pixels === 0) continue;
      const { side, variation, fall, topples } = placement;
      const dimmed = 1 - (1 - FALLEN_BRIGHTNESS) * fall;
      const isCoarse = this.simplifying && !tooNear.has(level);
      if (placement.number === 0) {
        const isLarge = (pixels / placement.size) * placement.baseRadius > FEW_SIDES_PIXELS;
        const round = isLarge ? this.largeRound : isCoarse ? this.coarseRound : this.smallRound;
        const base = placement.model.base.shape === "rectangle" ? this.square : round;
        this.batchOf(base, this.basePaint).add(placement.base, side, dimmed, variation);
        this.shadows.add(placement.baseShadow, placement.baseTile, BASE_SHADOW);
      }
      if (!level?.geometry) continue;
      this.showing = true;
      const mesh = isCoarse ? this.coarse(level.geometry) : level.geometry;
      this.batchOf(mesh, this.paint).add(placement.body, side, topples ? dimmed : 1, variation);
      this.shadows.add(placement.bodyShadow, placement.bodyTile, BODY_SHADOW * dimmed);
    }
  }

  private coarse(mesh: BufferGeometry): BufferGeometry {
    const coarse = this.coarseMeshes.get(mesh) ?? coarsened(mesh, COARSE_INCHES);
    this.coarseMeshes.set(mesh, coarse);
    return coarse;
  }

  /** Otherwise the graphics card would come to hold every figure that has ever been dealt. */
  private freeUnused(): void {
    for (const [geometry, batch] of this.batches) {
      if (!batch.isEmpty) continue;
      batch.dispose();
      geometry.dispose();
      this.batches.delete(geometry);
    }
  }

  private batchOf(geometry: BufferGeometry, material: Material): InstanceBatch {
    const known = this.batches.get(geometry);
    if (known) return known;
    const batch = new InstanceBatch(this.group, geometry, material);
    this.batches.set(geometry, batch);
    return batch;
  }
}
