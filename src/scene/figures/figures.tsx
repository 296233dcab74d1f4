import { useFrame, useThree } from "@react-three/fiber";
import { type ReactElement, useEffect, useLayoutEffect, useState } from "react";
import type { StageFigure } from "../../activity/stage";
import { loadGlb } from "../load-glb";
import { Army } from "./army";
import { FAR_URL, Shelf } from "./mesh-cache";

type Props = {
  readonly figures: readonly StageFigure[];
  /** Seconds since the cue began, and Infinity once it is over. */
  readonly clock: () => number;
};

// The file travels while the page and the canvas are set up. If it fails, the shelf asks again and reports it.
loadGlb(FAR_URL).catch(() => undefined);

let everDrawn = false;

/** The miniatures, with their bases and shadows. */
export function Figures({ figures, clock }: Props): ReactElement {
  const invalidate = useThree((state) => state.invalidate);
  const [army] = useState(() => {
    const made: Army = new Army(
      new Shelf(() => {
        made.refresh();
        invalidate();
      }),
    );
    return made;
  });

  useEffect(() => {
    army.shadows.load().then(
      () => invalidate(),
      (error: unknown) => console.warn("The miniatures' shadows could not be loaded.", error),
    );
    return () => army.dispose();
  }, [army, invalidate]);

  useLayoutEffect(() => {
    army.muster(figures);
    invalidate();
  }, [army, figures, invalidate]);

  useFrame(({ camera, size }) => {
    // Not the drawing buffer's height: that changes with the camera's pace, and the detail would flicker with it.
    army.update(camera, size.height * Math.sqrt(Math.min(window.devicePixelRatio, 2)), clock());
    if (everDrawn || !army.showing) return;
    everDrawn = true;
    // The frame is drawn later in this same task.
    queueMicrotask(() => performance.mark("figures-drawn"));
  });

  return <primitive object={army.group} />;
}
