import { createRoot, extend, type ReconcilerRoot } from "@react-three/fiber";
import { Component, type ReactElement, type ReactNode, useLayoutEffect, useRef, useState } from "react";
import { Color, Group, Mesh } from "three";

/** The three.js classes that may be written as elements. Any other object goes in a `<primitive>`. */
export const ELEMENTS = { Color, Group, Mesh };
extend(ELEMENTS);

const SETTINGS = { frameloop: "demand", flat: true, dpr: 1, camera: { manual: true } } as const;

/** three.js would ask for a see-through canvas, which the browser must blend with the page at every frame. */
const OPAQUE: WebGLContextAttributes = { antialias: false, alpha: false, stencil: false };

type RelayProps = { readonly onError: (error: unknown) => void; readonly children: ReactNode };

/** The scene is a React tree of its own, whose errors the page's boundary would not otherwise see. */
class ErrorRelay extends Component<RelayProps, { readonly failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override componentDidCatch(error: unknown): void {
    this.props.onError(error);
  }

  override render(): ReactNode {
    return this.state.failed ? null : this.props.children;
  }
}

type Props = { readonly onContextLost: () => void; readonly children: ReactNode };

/** A canvas that fills its parent. Fiber's own `Canvas` would put all of three.js into the first download. */
export function LeanCanvas({ onContextLost, children }: Props): ReactElement {
  const frame = useRef<HTMLDivElement>(null);
  const contextLost = useRef(onContextLost);
  const [root, setRoot] = useState<ReconcilerRoot<HTMLCanvasElement> | null>(null);
  const [failure, setFailure] = useState<{ readonly error: unknown } | null>(null);
  if (failure) throw failure.error;

  useLayoutEffect(() => {
    const parent = frame.current;
    if (!parent) return;
    const canvas = parent.appendChild(document.createElement("canvas"));
    // Unmounting gives the context up on purpose, and by then the canvas has left the page.
    canvas.addEventListener("webglcontextlost", () => canvas.isConnected && contextLost.current());
    const gl = { ...OPAQUE, context: canvas.getContext("webgl2", OPAQUE) ?? undefined };
    const created = createRoot(canvas);
    const observer = new ResizeObserver(() => {
      const { clientWidth: width, clientHeight: height } = parent;
      if (width === 0 || height === 0) return;
      created
        .configure({ ...SETTINGS, gl, size: { width, height, top: 0, left: 0 } })
        .then(setRoot, (error: unknown) => setFailure({ error }));
    });
    observer.observe(parent);
    return () => {
      observer.disconnect();
      setRoot(null);
      canvas.remove();
      created.unmount();
    };
  }, []);

  useLayoutEffect(() => {
    contextLost.current = onContextLost;
    root?.render(<ErrorRelay onError={(error) => setFailure({ error })}>{children}</ErrorRelay>);
  });

  return <div ref={frame} className="table-scene-picture" />;
}
