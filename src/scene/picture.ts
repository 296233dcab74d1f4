import { Color, PerspectiveCamera, Scene, WebGLRenderer } from "three";
import { aimCamera } from "./camera/lens";
import type { LiveStage } from "./live-stage";
import { loadOverlay, paintOverlay, snapshotOf } from "./overlay/overlay";
import { drawsInSoftware, Quality } from "./quality";

/** The three.js scene and its canvas. It draws only when it is asked to. */
export class Picture {
  readonly scene = Object.assign(new Scene(), { background: new Color("#1f1813") });
  readonly camera = new PerspectiveCamera();
  /** Each brings its part of the scene up to date, once the camera and the clock are set. */
  readonly updates = new Set<() => void>();
  readonly renderer: WebGLRenderer;
  private readonly quality: Quality;
  private frame = 0;

  constructor(
    private readonly live: LiveStage,
    canvas: HTMLCanvasElement,
    context: WebGL2RenderingContext,
    private readonly overlay: HTMLCanvasElement,
  ) {
    this.renderer = new WebGLRenderer({ canvas, context });
    this.quality = new Quality(drawsInSoftware(context));
    live.requestFrame = this.invalidate;
    live.snapshot = async () => {
      await loadOverlay(live.stage);
      live.pace = "resting";
      this.draw();
      return snapshotOf(canvas, live);
    };
  }

  readonly invalidate = (): void => {
    this.frame ||= requestAnimationFrame(() => {
      this.frame = 0;
      this.draw();
    });
  };

  resize(width: number, height: number): void {
    this.renderer.setSize(width, height);
    this.live.resize({ width, height });
    this.invalidate();
  }

  private draw(): void {
    const { live, quality, renderer } = this;
    live.beginFrame();
    live.atLowestResolution = quality.isAtCoarsest;
    aimCamera(this.camera, live.lens);
    const ratio = quality.pixelRatio(live.pace, live.viewSize, window.devicePixelRatio);
    if (ratio !== renderer.getPixelRatio()) renderer.setPixelRatio(ratio);
    for (const update of this.updates) update();

    const beganMs = performance.now();
    const moving = live.pace === "moving";
    renderer.render(this.scene, this.camera);
    paintOverlay(this.overlay, live, live.simplifying ? ratio : Math.min(window.devicePixelRatio, 2));
    // The browser holds back the next animation frame until it has caught up with this one.
    requestAnimationFrame(() => {
      if (moving) quality.record(performance.now() - beganMs);
      live.redrawAtRest();
    });
  }

  dispose(): void {
    cancelAnimationFrame(this.frame);
    // No frame is asked for after this.
    this.frame = -1;
    this.renderer.dispose();
    this.renderer.forceContextLoss();
  }
}
