import { type ReactElement, useLayoutEffect, useMemo, useState } from "react";
import { forCounting } from "../activity/counting";
import type { NamedView, Stage } from "../activity/stage";
import { FailureBoundary, Trouble } from "../kit/trouble";
import { useReducedMotion } from "../platform/device";
import { liveScene, useShowing } from "../scene/on-table";
import type { ContextLoss } from "../scene/picture-frame";
import type { Route } from "./routes";
import { ViewBar } from "./view-bar";

const loadScene = (): Promise<typeof import("../scene/table-scene")> => import("../scene/table-scene");

/** The table's code is the largest, so it sets off early. A failure is reported where the scene is shown. */
export function fetchSceneFor(route: Route | undefined): void {
  if (route?.onTable) loadScene().catch(ignore);
}

const ignore = (): void => undefined;

const NO_3D = (
  <Trouble title="The 3D table cannot be drawn" action="Try again" onAction={() => location.reload()}>
    It needs WebGL 2. Turn on hardware acceleration in the browser's settings, or use another browser. The
    panel still works, and so does the Real table drill in Practice, which needs no 3D.
  </Trouble>
);

const NOT_LOADED = (
  <Trouble title="The 3D table did not load" action="Try again" onAction={() => location.reload()}>
    Part of it could not be fetched, or failed. Check the connection. The panel still works.
  </Trouble>
);

/** A preset holds until the page asks for another view. */
type Chosen = {
  readonly over: string;
  readonly view: Stage["view"];
  readonly count: number;
  readonly isCounting: boolean;
};

function Scene({ stage }: { readonly stage: Stage }): ReactElement {
  const onEvent = useShowing((showing) => showing.onEvent ?? ignore);
  const reducedMotion = useReducedMotion();
  const [lost, setLost] = useState<ContextLoss | null>(null);
  // React would hold a `lazy` scene back for 300 ms, however soon it came.
  const [code, setCode] = useState<Awaited<ReturnType<typeof loadScene>> | "failed" | null>(null);
  useLayoutEffect(() => void loadScene().then(setCode, () => setCode("failed")), []);
  const [chosen, setChosen] = useState<Chosen | null>(null);
  const counts = chosen?.isCounting ? stage.presets.find((preset) => preset.counts)?.counts : undefined;
  if (chosen && (chosen.over !== stage.view.key || (chosen.isCounting && !counts))) setChosen(null);
  /** The key of the view that the player has leaned in on. The next view opens whole. */
  const [leanedOn, setLeanedOn] = useState<string | null>(null);
  const shown = useMemo(
    () => (chosen ? { ...(counts ? forCounting(stage, counts) : stage), view: chosen.view } : stage),
    [stage, chosen, counts],
  );
  if (leanedOn !== null && leanedOn !== shown.view.key) setLeanedOn(null);
  if (code === "failed") return NOT_LOADED;
  if (lost === "unsupported") return NO_3D;
  if (lost) {
    return (
      <Trouble title="The 3D table has stopped" action="Redraw the table" onAction={() => setLost(null)}>
        The browser took away its WebGL graphics context, as it may when memory is short. Your game is as you
        left it.
      </Trouble>
    );
  }
  const count = (chosen?.count ?? 0) + 1;
  const choose = ({ viewpoint, fit, ...preset }: NamedView): void => {
    const view = { key: `preset ${count}`, viewpoint, fit };
    const isCounting = preset.counts !== undefined;
    setChosen(isCounting && counts ? null : { over: stage.view.key, view, count, isCounting });
  };
  return (
    <FailureBoundary fallback={NOT_LOADED}>
      {code && (
        <code.TableScene
          ref={liveScene}
          stage={shown}
          reducedMotion={reducedMotion}
          leaning={leanedOn !== null}
          onEvent={onEvent}
          onContextLost={setLost}
        />
      )}
      <ViewBar
        presets={stage.presets}
        leaning={leanedOn !== null}
        onLean={() => setLeanedOn(leanedOn === null ? shown.view.key : null)}
        isCounting={counts !== undefined}
        onChoose={choose}
      />
    </FailureBoundary>
  );
}

export function TableView(): ReactElement {
  const stage = useShowing((showing) => showing.stage);
  return <div className="table-view">{stage && <Scene stage={stage} />}</div>;
}
