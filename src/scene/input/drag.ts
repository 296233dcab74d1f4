import type { SceneEvent } from "../../activity/stage";
import { clamp, type Point } from "../../table/plane";
import { atLevel, type Pixel } from "../camera/lens";
import type { LiveStage } from "../live-stage";
import type { Picked } from "./picking";

type Phase = Extract<SceneEvent, { type: "drag" }>["phase"];

/** Near the horizon a pixel is many feet, so a drag stops this far past the table's edge. */
const OVERHANG_INCHES = 24;

/** A thing in the player's hand. It moves level with where it was gripped, so it stays under the pointer. */
export class Drag {
  private readonly from: Point;
  private to: Point;

  constructor(
    private readonly live: LiveStage,
    private readonly grip: Picked,
    pixel: Pixel,
  ) {
    this.from = this.under(pixel) ?? { x: grip.at.x, y: grip.at.y };
    this.to = this.from;
  }

  report(phase: Phase, shift: boolean, pixel?: Pixel): void {
    this.to = (pixel && this.under(pixel)) ?? this.to;
    this.live.redraw("moving");
    const { grip, from, to } = this;
    this.live.report({ type: "drag", phase, subject: grip.subject, from, to, shift });
  }

  private under(pixel: Pixel): Point | null {
    const point = atLevel(this.live.lens.rayThrough(pixel), this.grip.at.z);
    const { width, depth } = this.live.newest.size;
    const near = (value: number, side: number): number =>
      clamp(value, -OVERHANG_INCHES, side + OVERHANG_INCHES);
    return point && { x: near(point.x, width), y: near(point.y, depth) };
  }
}
