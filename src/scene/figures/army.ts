import { type BufferGeometry, type Camera, Frustum, Group, type Material, Matrix4 } from "three";
import type { StageFigure } from "../../activity/stage";
import { FEW_SIDES, FEW_SIDES_PIXELS, MANY_SIDES, roundBase, squareBase } from "./bases";
import { Batch } from "./batch";
import { DetailChooser } from "./detail";
import type { Casting, Level, Shelf } from "./mesh-cache";
import { basePaint, figurePaint, flockGrain } from "./paint";
import { Placing } from "./placing";
import { Shadows } from "./shadows";

const FALLEN_BRIGHTNESS = 0.65;
const BASE_SHADOW = 0.5;
const BODY_SHADOW = 0.62;

type Member = {
  readonly placing: Placing;
  readonly whole: Casting;
  readonly fallen: Casting;
  casting: Casting;
  /** Pixels to an inch of the sculpt, and 0 when out of view. */
  pixels: number;
  level: Level | undefined;
};

/** All the models on the table, drawn with one call for each mesh in view. */
export class Army {
  readonly group = new Group();
  readonly shadows = new Shadows();
  /** Whether the last `update` left any figure to draw. */
  showing = false;

  private readonly grain = flockGrain();
  private readonly paint = figurePaint();
  private readonly basePaint = basePaint(this.grain);
  private readonly smallRound = roundBase(FEW_SIDES);
  private readonly largeRound = roundBase(MANY_SIDES);
  private readonly square = squareBase();
  private readonly batches = new Map<BufferGeometry, Batch>();
  private readonly detail: DetailChooser;
  private readonly view = new Matrix4();
  private readonly lastView = new Matrix4();
  private readonly frustum = new Frustum();
  private members: Member[] = [];
  private casualties: Placing[] = [];
  private lastPixelsHigh = 0;
  private stale = true;
  private justMustered = false;

  constructor(private readonly shelf: Shelf) {
    this.detail = new DetailChooser(shelf);
    this.group.add(this.shadows.mesh);
  }

  muster(figures: readonly StageFigure[]): void {
    const before = this.members;
    this.members = figures.map((model, index) => {
      const known = before[index];
      if (known?.placing.model === model) return known;
      const placing = new Placing(model);
      const whole = this.shelf.casting(model.figure, false);
      const fallen = model.fallen && !placing.topples ? this.shelf.casting(model.figure, true) : whole;
      // This sends for the wreck while the shell is still in the air.
      this.shelf.take(fallen, 0);
      return { placing, whole, fallen, casting: whole, pixels: 0, level: undefined };
    });
    this.casualties = this.members.map(({ placing }) => placing).filter(({ model }) => model.fallen);
    this.stale = true;
    this.justMustered = true;
  }

  /** Makes the next `update` choose the meshes afresh. */
  refresh(): void {
    this.stale = true;
  }

  update(camera: Camera, pixelsHigh: number, seconds: number): void {
    for (const placing of this.casualties) if (placing.fallTo(seconds)) this.stale = true;
    this.view.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse);
    if (!this.stale && pixelsHigh === this.lastPixelsHigh && this.view.equals(this.lastView)) return;
    this.stale = false;
    this.lastPixelsHigh = pixelsHigh;
    this.lastView.copy(this.view);

    this.measure(((camera.projectionMatrix.elements[5] ?? 1) * pixelsHigh) / 2);
    this.detail.choose(this.members);
    this.fill();
    if (this.justMustered) this.freeUnused();
    this.justMustered = false;
  }

  /** Frees the graphics card's copies. The army can still be drawn again. */
  dispose(): void {
    for (const batch of this.batches.values()) batch.dispose();
    this.batches.clear();
    const { shelf, paint, basePaint, shadows, grain, smallRound, largeRound, square } = this;
    for (const held of [shelf, paint, basePaint, shadows, grain, smallRound, largeRound, square])
      held.dispose();
    this.stale = true;
  }

  private measure(focalPixels: number): void {
    this.frustum.setFromProjectionMatrix(this.view);
    const view = this.view.elements;
    for (const member of this.members) {
      const { bounds, size, fall } = member.placing;
      member.casting = fall > 0 ? member.fallen : member.whole;
      const { x, y, z } = bounds.center;
      const depth = (view[3] ?? 0) * x + (view[7] ?? 0) * y + (view[11] ?? 0) * z + (view[15] ?? 0);
      member.pixels = this.frustum.intersectsSphere(bounds) ? (size * focalPixels) / Math.max(depth, 1) : 0;
    }
  }

  private fill(): void {
    for (const batch of this.batches.values()) batch.clear();
    this.showing = false;
    this.shadows.clear(2 * this.members.length);
    for (const { placing, pixels, level } of this.members) {
      if (pixels === 0) continue;
      const { side, quirk, fall, topples } = placing;
      const dimmed = 1 - (1 - FALLEN_BRIGHTNESS) * fall;
      const round =
        (pixels / placing.size) * placing.baseRadius > FEW_SIDES_PIXELS ? this.largeRound : this.smallRound;
      const base = placing.model.base.shape === "rectangle" ? this.square : round;
      this.batchOf(base, this.basePaint).add(placing.base, side, dimmed, quirk);
      this.shadows.add(placing.baseShadow, placing.baseTile, BASE_SHADOW);
      if (!level?.geometry) continue;
      this.showing = true;
      this.batchOf(level.geometry, this.paint).add(placing.body, side, topples ? dimmed : 1, quirk);
      this.shadows.add(placing.bodyShadow, placing.bodyTile, BODY_SHADOW * dimmed);
    }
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

  private batchOf(geometry: BufferGeometry, material: Material): Batch {
    const known = this.batches.get(geometry);
    if (known) return known;
    const batch = new Batch(this.group, geometry, material);
    this.batches.set(geometry, batch);
    return batch;
  }
}
