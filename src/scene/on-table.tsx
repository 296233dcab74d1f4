import { createRef, type ReactElement, type ReactNode, useEffect, useLayoutEffect, useState } from "react";
import { create } from "zustand";
import type { SceneEvent, Stage } from "../activity/stage";
import { InFlight } from "../kit/in-flight";
import { useReducedMotion } from "../platform/device";
import type { SceneHandle } from "./table-scene";

type Showing = {
  /** The last stage stays while a page with no table hides it. */
  readonly stage: Stage | null;
  readonly visible: boolean;
  readonly onEvent?: ((event: SceneEvent) => void) | undefined;
};

/** One canvas serves every page, so that changing mode never rebuilds the scene. */
export const useShowing = create<Showing>(() => ({ stage: null, visible: false }));

/** The live camera and its picture. It is empty until the scene has loaded, and without WebGL. */
export const liveScene = createRef<SceneHandle>();

/** A scene that stops in mid-cue never reports its end. */
const GRACE_SECONDS = 1;

/** A shell flies, or the tape of a direct shot runs out. Measuring afterwards keeps nobody waiting. */
const playsShot = ({ arcs = [], tapes = [] }: Stage): boolean =>
  [...arcs, ...tapes].some(({ timing, tone }) => timing && tone !== "truth");

/** The cue that results must wait for, and a way to say that one is over. A page opens with none. */
function useFlight(stage: Stage): [cue: number | null, land: (cue: number) => void] {
  const { number = null, seconds = 0 } = stage.cue ?? {};
  const [landed, setLanded] = useState(number);
  const isPlayed = !useReducedMotion() && liveScene.current !== null && seconds > 0 && playsShot(stage);
  if (!isPlayed && landed !== number) setLanded(number);
  const cue = isPlayed && landed !== number ? number : null;
  useEffect(() => {
    if (cue === null) return;
    const timer = setTimeout(() => setLanded(cue), (seconds + GRACE_SECONDS) * 1000);
    return () => clearTimeout(timer);
  }, [cue, seconds]);
  return [cue, setLanded];
}

type Props = {
  readonly stage: Stage;
  readonly onEvent?: (event: SceneEvent) => void;
  /** The page's heading, for a screen reader. */
  readonly title: string;
  /** Laid over the table, such as cards, dice or a caption. It lets the pointer through. */
  readonly overlay?: ReactNode;
  /** Set beside the table and the panel, such as a caption or the scores. */
  readonly beside?: ReactNode;
  /** The panel. With none, the table has the whole window. */
  readonly children?: ReactNode;
};

/** Puts a stage on the table, with a panel beside it. It must be the outermost element of its page. */
export function OnTable({ stage, onEvent, title, overlay, beside, children }: Props): ReactElement {
  const [inFlight, land] = useFlight(stage);
  useLayoutEffect(() => {
    const report = (event: SceneEvent): void => {
      if (event.type === "cueDone") land(event.number);
      onEvent?.(event);
    };
    useShowing.setState({ stage, visible: true, onEvent: report });
  }, [stage, onEvent, land]);
  useLayoutEffect(() => () => useShowing.setState({ visible: false, onEvent: undefined }), []);
  return (
    <InFlight value={inFlight}>
      <h1 className="unseen">{title}</h1>
      <div className="over-table">{overlay}</div>
      {children && (
        <section className="panel stack" aria-label="Panel">
          {children}
        </section>
      )}
      {beside}
    </InFlight>
  );
}
