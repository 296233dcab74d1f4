import { Euler, Matrix4, Quaternion, Sphere, Vector3 } from "three";
import type { StageFigure } from "../../activity/stage";
import { baseFootprint } from "../../table/base";
import { FIGURES } from "../../table/figures";
import { outerRadius } from "../../table/footprint";
import { clamp, type Placed, radians } from "../../table/plane";
import { SIDES } from "../../table/table";
import { LAMP } from "../room/light";
import { type Position, toScene } from "../space";
import { hasWreck } from "./mesh-cache";
import { BASE_SHADOW_SPREAD, FIGURE_SHADOW_SPREAD, tileOf } from "./shadow-tiles";
import { baseThickness, sizeOf } from "./stands";
import type { Tray } from "./trays";

const TOPPLE_SECONDS = 0.45;
/** How high the middle of a man's back lies, as a share of his height, so that his pack rests on the base. */
const LYING_SHARE = 0.08;
/** Where a shadow falls, for each inch of the height that casts it. */
const SHADOW_FALL = new Vector3(...toScene(LAMP, 0)).divideScalar(-LAMP.z);

const [position, scale, turn, angles] = [new Vector3(), new Vector3(), new Quaternion(), new Euler()];

/** A tray's floor is this share of a base's thickness, so the bases' rims still show. */
const TRAY_THICKNESS = 0.4;

/** `castFrom` moves a shadow away from the lamp, as if it fell from that height. */
function place(matrix: Matrix4, at: Placed, z: number, size: Position, castFrom = 0): Matrix4 {
  position.set(...toScene(at, z)).addScaledVector(SHADOW_FALL, castFrom);
  turn.setFromEuler(angles.set(0, radians(at.rotation), 0));
  return matrix.compose(position, turn, scale.set(...size));
}

export const trayMatrix = (tray: Tray): Matrix4 =>
  place(new Matrix4(), tray, tray.under.z, [
    tray.width / 2,
    baseThickness(tray.under) * TRAY_THICKNESS,
    tray.depth / 2,
  ]);

/** Where a model's base, one figure on it and their shadows are drawn. */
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

  /** The figure stands `at` that place. Of those on a stand, only `number` 0 brings the base with it. */
  constructor(
    readonly model: StageFigure,
    private readonly at: Placed,
    readonly number: number,
  ) {
    const usual = FIGURES[model.figure];
    const footprint = baseFootprint(model);
    const usualFootprint = baseFootprint({ ...model, base: usual.base });
    const { width, depth } = footprint;
    this.side = SIDES.indexOf(model.side);
    this.baseTile = tileOf(footprint.shape);
    this.bodyTile = tileOf(model.figure);
    this.baseRadius = Math.max(width, depth) / 2;
    this.variation = (model.ref.unit * 0.37 + model.ref.model * 0.618 + number * 0.29) % 1;
    this.topples = !hasWreck(model.figure);
    this.thickness = baseThickness(model);
    this.size = sizeOf(model);
    // A team or a machine is drawn in a little, if that keeps it on its base.
    const room = Math.min(width / usualFootprint.width, depth / usualFootprint.depth);
    this.girth = this.topples ? this.size : clamp(room, 0.7 * this.size, this.size);

    const reach = Math.max(outerRadius(footprint), outerRadius(usualFootprint) * this.girth);
    this.bounds = new Sphere(
      new Vector3(...toScene(model, model.z + model.height / 2)),
      1.5 * reach + model.height,
    );
    const { thickness, girth, size } = this;
    place(this.base, model, model.z, [width / 2, thickness, depth / 2]);
    const around: Position = [width * BASE_SHADOW_SPREAD, 1, depth * BASE_SHADOW_SPREAD];
    place(this.baseShadow, model, model.z + 0.01, around, 0.6 * thickness);
    const spread = FIGURE_SHADOW_SPREAD * girth;
    const beneath: Position = [usualFootprint.width * spread, 1, usualFootprint.depth * spread];
    place(this.bodyShadow, at, model.z + thickness + 0.004, beneath, 0.09 * size);
    place(this.body, at, model.z + thickness, [girth, size, girth]);
  }

  /** Brings a casualty to that second of the cue, and says whether it has moved. */
  fallTo(seconds: number): boolean {
    const { fallen, fallsAt, z, height } = this.model;
    const { x, y, rotation } = this.at;
    if (!fallen) return false;
    const fall = fallsAt === undefined ? 1 : clamp((seconds - fallsAt) / TOPPLE_SECONDS, 0, 1);
    if (fall === this.fall) return false;
    this.fall = fall;
    if (!this.topples) return true;
    // His feet go from under him, so that he comes to lie across the middle of his base. A horse falls on its side.
    const tipped = fall * fall;
    const mounted = this.model.figure === "knight";
    const heading = radians(rotation) + (this.variation - 0.5) * (mounted ? 0.5 : 1.4) * tipped;
    const feet = heading - (mounted ? Math.PI / 2 : 0);
    const slide = 0.45 * height * tipped;
    const lift = LYING_SHARE * height * tipped;
    position.set(x - Math.sin(feet) * slide, z + this.thickness + lift, -y - Math.cos(feet) * slide);
    const tilt = (Math.PI / 2) * tipped;
    turn.setFromEuler(angles.set(mounted ? 0 : tilt, heading, mounted ? tilt : 0, "YXZ"));
    this.body.compose(position, turn, scale.setScalar(this.size));
    return true;
  }
}
