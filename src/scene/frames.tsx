import { useFrame, useThree } from "@react-three/fiber";
import { type Ref, type RefObject, useImperativeHandle, useLayoutEffect, useMemo } from "react";
import type { PerspectiveCamera } from "three";
import { aimCamera } from "./camera/lens";
import type { LiveTable } from "./live-table";
import { loadOverlay, paintOverlay, photograph } from "./overlay/overlay";
import { drawsInSoftware, Quality } from "./quality";

export type Photographer = { snapshot(): Promise<Blob> };

type Props = {
  readonly table: LiveTable;
  readonly overlay: RefObject<HTMLCanvasElement | null>;
  readonly ref: Ref<Photographer>;
};

const BEFORE_ALL = -1;
const AFTER_ALL = 1;

/** Opens and closes each frame: the camera and the clock first, and the drawing last. */
export function Frames({ table, overlay, ref }: Props): null {
  const gl = useThree((state) => state.gl);
  const size = useThree((state) => state.size);
  const get = useThree((state) => state.get);
  const quality = useMemo(() => new Quality(drawsInSoftware(gl.getContext())), [gl]);

  useLayoutEffect(() => {
    table.requestFrame = () => get().invalidate();
    if (size.width > 0 && size.height > 0) table.viewSize = size;
    table.stir("changed");
  }, [table, size, get]);

  useFrame(({ camera }) => {
    table.beginFrame();
    table.struggling = quality.isAtCoarsest;
    aimCamera(camera as PerspectiveCamera, table.lens);
    const ratio = quality.pixelRatio(table.pace, table.viewSize, window.devicePixelRatio);
    if (ratio !== gl.getPixelRatio()) gl.setPixelRatio(ratio);
  }, BEFORE_ALL);

  useFrame(({ scene, camera }) => {
    const beganMs = performance.now();
    const moving = table.pace === "moving";
    gl.render(scene, camera);
    const lettering = table.sparing ? gl.getPixelRatio() : Math.min(window.devicePixelRatio, 2);
    if (overlay.current) paintOverlay(overlay.current, table, lettering);
    // The browser holds back the next animation frame until it has caught up with this one.
    requestAnimationFrame(() => {
      if (moving) quality.record(performance.now() - beganMs);
      table.awaitRest();
    });
  }, AFTER_ALL);

  useImperativeHandle(ref, () => ({
    async snapshot() {
      await loadOverlay(table.stage);
      table.pace = "resting";
      get().advance(performance.now());
      return photograph(gl.domElement, table);
    },
  }));

  return null;
}
