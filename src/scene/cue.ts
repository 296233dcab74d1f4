import type { Stage } from "../activity/stage";

/** Plays a stage's cue by the wall clock, so that it ends on time however few frames are drawn. */
export class CuePlayer {
  private number: number | undefined;
  private beganMs: number | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly onDone: (number: number) => void) {}

  get playing(): boolean {
    return this.beganMs !== null;
  }

  /** Seconds since the cue began, and Infinity once it is over. */
  seconds(): number {
    return this.beganMs === null ? Number.POSITIVE_INFINITY : (performance.now() - this.beganMs) / 1000;
  }

  /** A cue that another replaces is never reported. */
  follow(cue: Stage["cue"], instant: boolean): void {
    if (cue?.number === this.number) {
      if (instant) this.skip();
      return;
    }
    this.stop();
    if (!cue) return;
    this.number = cue.number;
    if (instant) {
      this.onDone(cue.number);
      return;
    }
    this.beganMs = performance.now();
    this.endIn(cue.seconds);
  }

  /** The report waits a moment, so that the key that skips acts on the panel that the player saw. */
  skip(): void {
    if (!this.playing) return;
    this.beganMs = null;
    this.endIn(0);
  }

  stop(): void {
    clearTimeout(this.timer);
    this.number = undefined;
    this.beganMs = null;
  }

  private endIn(seconds: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.beganMs = null;
      if (this.number !== undefined) this.onDone(this.number);
    }, seconds * 1000);
  }
}
