import {
  type ReactElement,
  type Ref,
  useEffect,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
  useState,
} from "react";
import type { SceneEvent, Stage } from "../activity/stage";
import type { Viewpoint } from "../table/viewpoint";
import type { Missing } from "./figures/figures";
import { followKeys } from "./input/keys";
import { followPointer } from "./input/pointer";
import { LiveStage } from "./live-stage";
import { type ContextLoss, PictureFrame } from "./picture-frame";
import { StageContents } from "./stage-contents";
import "./table-scene.css";

export type SceneHandle = {
  /** Where the camera is now. */
  viewpoint(): Viewpoint;
  /** The view's width over its height. */
  aspect(): number;
  /** The view as a PNG, with its labels. */
  snapshot(): Promise<Blob>;
};

type Props = {
  readonly stage: Stage;
  readonly reducedMotion: boolean;
  /** Whether Lean in is on. */
  readonly leaning: boolean;
  readonly onEvent: (event: SceneEvent) => void;
  readonly onContextLost: (loss: ContextLoss) => void;
  readonly ref?: Ref<SceneHandle>;
};

/** Draws a stage, filling its parent, and reports what the player does to it. */
export function TableScene({
  stage,
  reducedMotion,
  leaning,
  onEvent,
  onContextLost,
  ref,
}: Props): ReactElement {
  const [live] = useState(() => new LiveStage(stage));
  const view = useRef<HTMLDivElement>(null);
  const [missing, setMissing] = useState<Missing>(null);

  useLayoutEffect(() => live.setLeaning(leaning), [live, leaning]);
  useLayoutEffect(() => {
    live.newest = stage;
    live.report = onEvent;
  });

  useEffect(() => {
    if (!view.current) return;
    const mounted = new AbortController();
    followPointer(view.current, live, mounted.signal);
    followKeys(view.current, live, mounted.signal);
    return () => mounted.abort();
  }, [live]);

  useImperativeHandle(
    ref,
    () => ({
      viewpoint: () => live.camera.viewpoint,
      aspect() {
        const { clientWidth = 0, clientHeight = 0 } = view.current ?? {};
        const { width, height } = live.viewSize;
        return clientWidth && clientHeight ? clientWidth / clientHeight : width / height;
      },
      snapshot: () => live.snapshot(),
    }),
    [live],
  );

  return (
    <>
      <div
        ref={view}
        className="table-scene"
        role="application"
        aria-label="3D view"
        aria-description="Arrow keys orbit, with Shift they pan, and plus and minus zoom."
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the view takes keys, to move the camera
        tabIndex={0}
      >
        <PictureFrame live={live} onContextLost={onContextLost}>
          <StageContents live={live} stage={stage} reducedMotion={reducedMotion} onMissing={setMissing} />
        </PictureFrame>
      </div>
      {missing && (
        <p className="table-scene-missing" role="alert">
          Some miniatures did not load, so they may be rough or missing. Their bases are still true.
          <button type="button" onClick={missing.retry}>
            Try again
          </button>
        </p>
      )}
    </>
  );
}
