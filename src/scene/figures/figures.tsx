import { useLayoutEffect } from "react";
import type { StageFigure } from "../../activity/stage";
import type { LiveStage } from "../live-stage";
import { loadGlb } from "../load-glb";
import { useInScene, usePicture } from "../picture-frame";
import { useDisposable } from "../use-disposable";
import { FAR_URL } from "./mesh-cache";
import { Miniatures } from "./miniatures";

/** Null while every file that was wanted has come. */
export type Missing = { retry(): void } | null;

type Props = {
  readonly live: LiveStage;
  readonly figures: readonly StageFigure[];
  readonly ghostly?: boolean;
  readonly onMissing?: (missing: Missing) => void;
};

// The file travels while the page and the canvas are set up. If it fails, the cache asks again and reports it.
loadGlb(FAR_URL).catch(() => undefined);

let everDrawn = false;

/** The miniatures, with their bases and shadows. */
export function Figures({ live, figures, ghostly, onMissing }: Props): null {
  const { invalidate } = usePicture();
  const miniatures: Miniatures = useDisposable(
    () =>
      new Miniatures(() => {
        invalidate();
        onMissing?.(miniatures.incomplete ? { retry: () => miniatures.retry() } : null);
      }),
  );

  useLayoutEffect(
    () => (ghostly ? miniatures.makeGhostly() : miniatures.loadShadows()),
    [miniatures, ghostly],
  );

  useLayoutEffect(() => {
    miniatures.setFigures(figures);
    invalidate();
  }, [miniatures, figures, invalidate]);

  useInScene(miniatures.group, ({ camera }) => {
    // Not the drawing buffer's height: that changes with the camera's pace, and the detail would flicker with it.
    miniatures.update(
      camera,
      live.viewSize.height * Math.sqrt(Math.min(window.devicePixelRatio, 2)),
      live.seconds,
      live.simplifying,
    );
    if (everDrawn || !miniatures.showing) return;
    everDrawn = true;
    // The frame is drawn later in this same task.
    queueMicrotask(() => performance.mark("figures-drawn"));
  });

  return null;
}
