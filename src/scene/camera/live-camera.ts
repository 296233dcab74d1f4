import type { Viewpoint } from "../../table/viewpoint";
import { easeInOut } from "../timing";
import { between } from "./orbit";

type Glide = {
  readonly from: Viewpoint;
  readonly beganMs: number;
  readonly seconds: number;
  readonly ease: (share: number) => number;
};

/** The live camera: where it is, and where it is going. */
export class LiveCamera {
  viewpoint: Viewpoint;
  destination: Viewpoint;
  private glide: Glide | null = null;

  constructor(viewpoint: Viewpoint) {
    this.viewpoint = viewpoint;
    this.destination = viewpoint;
  }

  get gliding(): boolean {
    return this.glide !== null;
  }

  goTo(destination: Viewpoint, seconds = 0, ease = easeInOut): void {
    this.destination = destination;
    this.glide = seconds > 0 ? { from: this.viewpoint, beganMs: performance.now(), seconds, ease } : null;
    if (!this.glide) this.viewpoint = destination;
  }

  advance(): void {
    if (!this.glide) return;
    const { from, beganMs, seconds, ease } = this.glide;
    const share = (performance.now() - beganMs) / 1000 / seconds;
    if (share >= 1) this.goTo(this.destination);
    else this.viewpoint = between(from, this.destination, ease(share));
  }
}
