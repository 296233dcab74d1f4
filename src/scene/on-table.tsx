import { createRef, type ReactElement, type ReactNode, useLayoutEffect } from "react";
import { create } from "zustand";
import type { SceneEvent, Stage } from "../activity/stage";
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

type Props = {
  readonly stage: Stage;
  readonly onEvent?: (event: SceneEvent) => void;
  /** The page's heading, for a screen reader. */
  readonly title: string;
  /** Laid over the table, such as cards, dice or a caption. It lets the pointer through. */
  readonly overlay?: ReactNode;
  /** The panel. With none, the table has the whole window. */
  readonly children?: ReactNode;
};

/** Puts a stage on the table, with a panel beside it. It must be the outermost element of its page. */
export function OnTable({ stage, onEvent, title, overlay, children }: Props): ReactElement {
  useLayoutEffect(() => {
    useShowing.setState({ stage, visible: true, onEvent });
  }, [stage, onEvent]);
  useLayoutEffect(() => () => useShowing.setState({ visible: false, onEvent: undefined }), []);
  return (
    <>
      <h1 className="unseen">{title}</h1>
      <div className="over-table">{overlay}</div>
      {children && (
        <section className="panel stack" aria-label="Panel">
          {children}
        </section>
      )}
    </>
  );
}
