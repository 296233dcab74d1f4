import { Euler, Matrix4, Quaternion, Sphere, Vector3 } from "three";
import type { StageFigure } from "../../activity/stage";
import { baseFootprint } from "../../table/base";
import { FIGURES } from "../../table/figures";
import { outerRadius } from "../../table/footprint";
import { clamp, radians } from "../../table/plane";
import { SIDES } from "../../table/table";
import { LAMP } from "../room/light";
import { toScene } from "../space";
import { BASE_INCHES } from "./livery";
import { hasWreck } from "./mesh-cache";
import { BASE_SHADOW_SPREAD, FIGURE_SHADOW_SPREAD, tileOf } from "./shadow-tiles";

const TOPPLE_SECONDS = 0.45;
/** How high the middle of a man's back lies, so that his pack rests on the base. */
const LYING_INCHES = 0.1;
/** Where a shadow falls, for each inch of the height that casts it. */
const SHADOW_FALL = new Vector3(...toScene(LAMP, 0)).divideScalar(-LAMP.z);

const [position, scale, turn, angles] = [new Vector3(), new Vector3(), new Quaternion(), new Euler()];

/** Where one model's figure, base and shadows are drawn. */
export class Placement {
  readonly body = new Matrix4();
  readonly base = new Matrix4();
  readonly baseShadow = new Matrix4();
  readonly bodyShadow = new Matrix4();
  readonly bounds: Sphere;
  readonly side: number;
  readonly baseTile: number;
  readonly bodyTile: number;
  readonly baseRadius: number;
  /** Against the size at which it was sculpted. */
  readonly size: number;
  /** From 0 to 1, and different from its neighbours'. */
  readonly variation: number;
  /** A lone figure topples. A team or a machine is swapped for its wreck. */
  readonly topples: boolean;
  /** From 0, standing, to 1. */
  fall = 0;
  private readonly girth: number;
  private readonly thickness: number;

  constructor(readonly model: StageFigure) {
    const usual = FIGURES[model.figure];
    const footprint = baseFootprint(model);
    const usualFootprint = baseFootprint({ ...model, base: usual.base });
    const { width, depth } = footprint;
    this.side = SIDES.indexOf(model.side);
    this.baseTile = tileOf(footprint.shape);
    this.bodyTile = tileOf(model.figure);
    this.baseRadius = Math.max(width, depth) / 2;
    this.variation = (model.ref.unit * 0.37 + model.ref.model * 0.618) % 1;
    this.topples = !hasWreck(model.figure);
    this.thickness = Math.min(BASE_INCHES, model.height / 4);
    this.size = (model.height - this.thickness) / (usual.height - BASE_INCHES);
    // A team or a machine is drawn in a little, if that keeps it on its base.
    const room = Math.min(width / usualFootprint.width, depth / usualFootprint.depth);
    this.girth = this.topples ? this.size : clamp(room, 0.7 * this.size, this.size);

    const reach = Math.max(outerRadius(footprint), outerRadius(usualFootprint) * this.girth);
    this.bounds = new Sphere(
      new Vector3(...toScene(model, model.z + model.height / 2)),
      1.5 * reach + model.height,
    );
    this.place(this.base, 0, 0, width / 2, this.thickness, depth / 2);
    this.place(
      this.baseShadow,
      0.01,
      0.6 * this.thickness,
      width * BASE_SHADOW_SPREAD,
      1,
      depth * BASE_SHADOW_SPREAD,
    );
    const spread = FIGURE_SHADOW_SPREAD * this.girth;
    this.place(
      this.bodyShadow,
      this.thickness + 0.004,
      0.09 * this.size,
      usualFootprint.width * spread,
      1,
      usualFootprint.depth * spread,
    );
    this.place(this.body, this.thickness, 0, this.girth, this.size, this.girth);
  }

  /** Brings a casualty to that second of the cue, and says whether it has moved. */
  fallTo(seconds: number): boolean {
    const { fallen, fallsAt, rotation, x, y, z, height } = this.model;
    if (!fallen) return false;
    const fall = fallsAt === undefined ? 1 : clamp((seconds - fallsAt) / TOPPLE_SECONDS, 0, 1);
    if (fall === this.fall) return false;
    this.fall = fall;
    if (!this.topples) return true;
    // His feet go from under him, so that he comes to lie across the middle of his base.
    const tipped = fall * fall;
    const heading = radians(rotation) + (this.variation - 0.5) * 1.4 * tipped;
    const slide = 0.45 * height * tipped;
    position.set(
      x - Math.sin(heading) * slide,
      z + this.thickness + LYING_INCHES * this.size * tipped,
      -y - Math.cos(heading) * slide,
    );
    turn.setFromEuler(angles.set((Math.PI / 2) * tipped, heading, 0, "YXZ"));
    this.body.compose(position, turn, scale.setScalar(this.size));
    return true;
  }

  private place(
    matrix: Matrix4,
    up: number,
    castFrom: number,
    width: number,
    height: number,
    depth: number,
  ): void {
    position.set(...toScene(this.model, this.model.z + up)).addScaledVector(SHADOW_FALL, castFrom);
    turn.setFromEuler(angles.set(0, radians(this.model.rotation), 0));
    matrix.compose(position, turn, scale.set(width, height, depth));
  }
}
