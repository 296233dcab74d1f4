import { clamp } from "../table/plane";
import type { ViewSize } from "./camera/lens";

/** `changed` is a still picture that has only just changed, and may well change again. */
export type Pace = "moving" | "changed" | "resting";

/** Shares of full resolution, a side, for a moving picture. Before them comes the resting resolution. */
const STEPS = [1, 0.85, 0.7];
const FINEST = -1;
const COARSEST = STEPS.length - 1;
const MOST_PIXELS = 8_300_000;
const SLOW_FRAME_MS = 26;
const QUICK_FRAME_MS = 18;
const FRAMES_JUDGED = 5;
const QUICK_SPELLS_TO_RISE = 6;

/**
 * Chooses the drawing buffer's resolution. The canvas has no multisampling, which cannot be switched off
 * for a moving picture; a resting one is drawn at up to twice the size instead, and the browser scales it down.
 */
export class Quality {
  private step: number;
  private frames: number[] = [];
  private quickSpells = 0;
  private falls = 0;

  constructor(knownSlow: boolean) {
    this.step = knownSlow ? COARSEST : 0;
  }

  get isAtCoarsest(): boolean {
    return this.step === COARSEST;
  }

  pixelRatio(pace: Pace, { width, height }: ViewSize, devicePixelRatio: number): number {
    const full = Math.min(devicePixelRatio, 2);
    if (pace === "resting" || this.step === FINEST) {
      return clamp(Math.sqrt(MOST_PIXELS / (width * height)), full, 2);
    }
    return pace === "changed" ? full : full * (STEPS[this.step] ?? 1);
  }

  /** Takes the time that a moving frame took. */
  record(frameMs: number): void {
    this.frames.push(frameMs);
    if (this.frames.length < FRAMES_JUDGED) return;
    const median = this.frames.sort((a, b) => a - b)[Math.floor(FRAMES_JUDGED / 2)] ?? 0;
    this.frames = [];
    this.quickSpells = median < QUICK_FRAME_MS ? this.quickSpells + 1 : 0;
    if (median > SLOW_FRAME_MS && this.step < COARSEST) {
      this.step = median > 2 * SLOW_FRAME_MS ? COARSEST : this.step + 1;
      this.falls += 1;
    } else if (this.step > FINEST && this.quickSpells >= QUICK_SPELLS_TO_RISE * 2 ** this.falls) {
      // Each fall doubles the wait, so a device on the edge does not flicker between two steps.
      this.step -= 1;
      this.quickSpells = 0;
    }
  }
}

/** A renderer with no graphics card behind it need not be timed to be known slow. */
export function drawsInSoftware(context: WebGLRenderingContext | WebGL2RenderingContext): boolean {
  const details = context.getExtension("WEBGL_debug_renderer_info");
  const name = String(context.getParameter(details?.UNMASKED_RENDERER_WEBGL ?? context.RENDERER));
  return /swiftshader|llvmpipe|software|basic render/i.test(name);
}
