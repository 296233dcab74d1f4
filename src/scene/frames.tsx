import { useFrame, useThree } from "@react-three/fiber";
import { type RefObject, useLayoutEffect, useMemo } from "react";
import type { PerspectiveCamera } from "three";
import { aimCamera } from "./camera/lens";
import type { LiveStage } from "./live-stage";
import { loadOverlay, paintOverlay, snapshotOf } from "./overlay/overlay";
import { drawsInSoftware, Quality } from "./quality";

type Props = { readonly live: LiveStage; readonly overlay: RefObject<HTMLCanvasElement | null> };

const BEFORE_ALL = -1;
const AFTER_ALL = 1;

/** Opens and closes each frame: the camera and the clock first, and the drawing last. */
export function Frames({ live, overlay }: Props): null {
  const gl = useThree((state) => state.gl);
  const size = useThree((state) => state.size);
  const get = useThree((state) => state.get);
  const quality = useMemo(() => new Quality(drawsInSoftware(gl.getContext())), [gl]);

  useLayoutEffect(() => {
    live.requestFrame = () => get().invalidate();
    live.snapshot = async () => {
      await loadOverlay(live.stage);
      live.pace = "resting";
      get().advance(performance.now());
      return snapshotOf(get().gl.domElement, live);
    };
    if (size.width > 0 && size.height > 0) live.resize(size);
  }, [live, size, get]);

  useFrame(({ camera }) => {
    live.beginFrame();
    live.atLowestResolution = quality.isAtCoarsest;
    aimCamera(camera as PerspectiveCamera, live.lens);
    const ratio = quality.pixelRatio(live.pace, live.viewSize, window.devicePixelRatio);
    if (ratio !== gl.getPixelRatio()) gl.setPixelRatio(ratio);
  }, BEFORE_ALL);

  useFrame(({ scene, camera }) => {
    const beganMs = performance.now();
    const moving = live.pace === "moving";
    gl.render(scene, camera);
    const lettering = live.simplifying ? gl.getPixelRatio() : Math.min(window.devicePixelRatio, 2);
    if (overlay.current) paintOverlay(overlay.current, live, lettering);
    // The browser holds back the next animation frame until it has caught up with this one.
    requestAnimationFrame(() => {
      if (moving) quality.record(performance.now() - beganMs);
      live.redrawAtRest();
    });
  }, AFTER_ALL);

  return null;
}
