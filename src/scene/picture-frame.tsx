import {
  createContext,
  type ReactElement,
  type ReactNode,
  use,
  useDeferredValue,
  useEffectEvent,
  useLayoutEffect,
  useRef,
  useState,
} from "react";
import type { Object3D } from "three";
import type { LiveStage } from "./live-stage";
import { Picture } from "./picture";

/** three.js would ask for a see-through canvas, which the browser must blend with the page at every frame. */
const OPAQUE: WebGLContextAttributes = { antialias: false, alpha: false, stencil: false };

const CurrentPicture = createContext<Picture | null>(null);

export function usePicture(): Picture {
  const picture = use(CurrentPicture);
  if (!picture) throw new Error("A part of the scene needs a PictureFrame round it");
  return picture;
}

/** Puts an object in the scene for as long as the component is there. `update` runs before each frame. */
export function useInScene(object: Object3D, update?: (picture: Picture) => void): void {
  const picture = usePicture();
  const beforeFrame = useEffectEvent(() => update?.(picture));
  useLayoutEffect(() => {
    const { scene, updates, invalidate } = picture;
    const each = (): void => beforeFrame();
    scene.add(object);
    updates.add(each);
    invalidate();
    return () => {
      scene.remove(object);
      updates.delete(each);
      invalidate();
    };
  }, [picture, object]);
}

export type ContextLoss = "unsupported" | "taken";

type Props = {
  readonly live: LiveStage;
  readonly onContextLost: (loss: ContextLoss) => void;
  readonly children: ReactNode;
};

/** The canvas and its lettering, which fill their parent. The children draw nothing in the page. */
export function PictureFrame({ live, onContextLost, children }: Props): ReactElement {
  const frame = useRef<HTMLDivElement>(null);
  const overlay = useRef<HTMLCanvasElement>(null);
  const [picture, setPicture] = useState<Picture | null>(null);
  const contextLost = useEffectEvent(onContextLost);
  // A new table's scenery is slow to build, and the panel does not wait for it.
  const contents = useDeferredValue(children);

  useLayoutEffect(() => {
    const parent = frame.current;
    if (!parent || !overlay.current) return;
    const canvas = document.createElement("canvas");
    const context = canvas.getContext("webgl2", OPAQUE);
    if (!context) return contextLost("unsupported");
    parent.append(canvas);
    // Unmounting gives the context up on purpose, and by then the canvas has left the page.
    canvas.addEventListener("webglcontextlost", () => canvas.isConnected && contextLost("taken"));
    const created = new Picture(live, canvas, context, overlay.current);
    const observer = new ResizeObserver(() => {
      if (parent.clientWidth === 0 || parent.clientHeight === 0) return;
      created.resize(parent.clientWidth, parent.clientHeight);
      setPicture(created);
    });
    observer.observe(parent);
    return () => {
      observer.disconnect();
      canvas.remove();
      created.dispose();
    };
  }, [live]);

  return (
    <>
      <div ref={frame} className="table-scene-picture" />
      <canvas ref={overlay} className="table-scene-overlay" hidden />
      {picture && <CurrentPicture value={picture}>{contents}</CurrentPicture>}
    </>
  );
}
