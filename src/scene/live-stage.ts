import type { SceneEvent, Stage } from "../activity/stage";
import { along, type Point } from "../table/plane";
import { fittedToTable, magnified, type Viewpoint } from "../table/viewpoint";
import { LEAN_TIMES, leanAtShot, withinPicture } from "./camera/lean";
import { type Lens, lensOf, type ViewSize } from "./camera/lens";
import { LiveCamera } from "./camera/live-camera";
import { nearTable } from "./camera/orbit";
import { CuePlayer } from "./cue";
import type { Pace } from "./quality";
import { easeOut } from "./timing";

const VIEW_GLIDE_SECONDS = 0.7;
const NUDGE_SECONDS = 0.18;
/** How long the picture must be still before it is drawn at its finest. */
const REST_MS = { free: 280, held: 1000 };

function differs(a: Stage, b: Stage): boolean {
  const parts = Object.keys({ ...a, ...b }) as (keyof Stage)[];
  const isEmpty = (part: unknown): boolean => part === undefined || (Array.isArray(part) && !part.length);
  return parts.some((part) => {
    if (part === "presets" || a[part] === b[part]) return false;
    if (part === "view") return a.view.key !== b.view.key;
    if (part === "cue") return a.cue?.number !== b.cue?.number;
    return !(isEmpty(a[part]) && isEmpty(b[part]));
  });
}

/** What the scene adds to a stage: the live camera, the cue's clock, and whether anything is moving. */
export class LiveStage {
  /** What is drawn. On a slow machine it lags behind the panel. */
  stage: Stage;
  /** What a press is read against, so that it means the tool and the units that the page has now. */
  newest: Stage;
  pace: Pace = "changed";
  viewSize: ViewSize = { width: 16, height: 9 };
  /** The cue's time in the frame being drawn. */
  seconds = Number.POSITIVE_INFINITY;
  /** Whether a button or a finger is down on the view. */
  held = false;
  /** Whether even the lowest resolution is needed to keep up. */
  atLowestResolution = false;
  report: (event: SceneEvent) => void = () => {};
  requestFrame: () => void = () => {};
  snapshot: () => Promise<Blob> = () => Promise.reject(new Error("The table is not drawn yet"));
  readonly camera: LiveCamera;
  /** Whether Lean in is on. */
  leaning = false;
  private reducedMotion = false;
  private steered = false;
  /** Whether the player has moved the camera since the stage last placed it. */
  private moved = false;
  /** Whether the stage last placed the camera to show the whole table. */
  private fitted: boolean;
  private leanedAt: Point | null = null;
  private restTimer: ReturnType<typeof setTimeout> | undefined;
  readonly cue = new CuePlayer((number) => {
    this.requestFrame();
    this.report({ type: "cueDone", number });
  });

  constructor(stage: Stage) {
    this.stage = this.newest = stage;
    this.fitted = stage.view.fit === true;
    this.camera = new LiveCamera(this.askedView());
  }

  get lens(): Lens {
    const { viewpoint } = this.camera;
    return lensOf(this.leaning ? magnified(viewpoint, LEAN_TIMES, this.lean) : viewpoint, this.viewSize);
  }

  get animating(): boolean {
    return this.cue.playing || this.camera.gliding;
  }

  /** Whether to do without fine scenery. A shot's own animation never does, since the change would show. */
  get simplifying(): boolean {
    return this.atLowestResolution && this.steered && this.pace === "moving";
  }

  show(stage: Stage, reducedMotion: boolean): void {
    const before = this.stage;
    this.stage = stage;
    this.reducedMotion = reducedMotion;
    if (stage.view.key !== before.view.key) {
      this.moved = false;
      this.goToAskedView(stage.view.cut);
    } else this.widenIfAsked();
    if (differs(before, stage)) this.redraw("changed");
    this.cue.follow(stage.cue, reducedMotion);
  }

  /** A fitted view keeps the whole table in a window of any shape, until the player moves the camera. */
  resize(size: ViewSize): void {
    this.viewSize = size;
    if (this.stage.view.fit && !this.moved) this.camera.goTo(this.askedView());
    this.redraw("changed");
  }

  letGo(): void {
    this.held = false;
    this.widenIfAsked();
    this.redrawAtRest();
  }

  setLeaning(leaning: boolean): void {
    this.leaning = leaning;
    this.leanedAt = null;
    this.redraw("changed");
  }

  /** Leans towards another part of the picture, or with null back to the shot. */
  leanAt(middle: Point | null): void {
    if (!this.leaning) return;
    this.leanedAt = middle && withinPicture(middle, this.viewSize);
    this.redraw("moving");
  }

  /** Slides the lean right and up, by half-widths of what is in view. */
  leanBy(step: Point): void {
    this.leanAt(along(this.lean, step, 1 / LEAN_TIMES));
  }

  /** Moves the camera with the player's hand. */
  steer(move: (viewpoint: Viewpoint) => Viewpoint): void {
    this.camera.goTo(move(this.camera.viewpoint));
    this.steered = this.moved = true;
    this.redraw("moving");
  }

  /** Moves the camera one step, as a key does. Steps taken in quick succession add up. */
  nudge(move: (viewpoint: Viewpoint) => Viewpoint): void {
    this.moved = true;
    this.camera.goTo(move(this.camera.destination), this.reducedMotion ? 0 : NUDGE_SECONDS, easeOut);
    this.redraw("moving");
  }

  skip(): void {
    if (!this.animating) return;
    this.cue.skip();
    this.camera.goTo(this.camera.destination);
    this.requestFrame();
  }

  beginFrame(): void {
    if (this.animating) this.redraw("moving");
    this.camera.advance();
    this.seconds = this.cue.seconds();
  }

  /** Asks for a frame now, and for a finer one when nothing has changed for a while. */
  redraw(pace: Exclude<Pace, "resting">): void {
    if (this.pace !== "moving") this.pace = pace;
    this.requestFrame();
    clearTimeout(this.restTimer);
  }

  /** Called once a frame has been shown, so that a slow frame is not taken for a rest. */
  redrawAtRest(): void {
    if (this.pace === "resting") return;
    clearTimeout(this.restTimer);
    if (this.animating) return;
    this.restTimer = setTimeout(
      () => {
        this.pace = "resting";
        this.steered = false;
        this.requestFrame();
      },
      this.held ? REST_MS.held : REST_MS.free,
    );
  }

  stop(): void {
    clearTimeout(this.restTimer);
    this.cue.stop();
  }

  private get lean(): Point {
    return this.leanedAt ?? leanAtShot(this.stage, this.camera.viewpoint, this.viewSize);
  }

  private goToAskedView(cut = false): void {
    this.fitted = this.stage.view.fit === true;
    this.camera.goTo(this.askedView(), cut || this.reducedMotion ? 0 : VIEW_GLIDE_SECONDS);
  }

  /** A view may come to need the whole table. It never shifts under a hand, nor from where the player put it. */
  private widenIfAsked(): void {
    if (!this.stage.view.fit || this.fitted || this.moved || this.held) return;
    this.goToAskedView();
    this.redraw("moving");
  }

  private askedView(): Viewpoint {
    const { view, size } = this.stage;
    const { width, height } = this.viewSize;
    return view.fit ? fittedToTable(view.viewpoint, size, width / height) : nearTable(view.viewpoint, size);
  }
}
