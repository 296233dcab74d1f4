import { useCallback, useEffect, useLayoutEffect, useRef } from "react";
import { liveScene } from "../../scene/on-table";
import type { Viewpoint } from "../../table/viewpoint";
import type { RoundAction } from "./play/round";

const GLANCE_MS = 150;

/**
 * Reports the camera while the player aims, since a look from overhead is an aid even if they come back down.
 * The function that it returns gives the camera now, or undefined while it is still at the last table.
 */
export function useStance(
  dealt: Viewpoint,
  isAiming: boolean,
  act: (action: RoundAction) => void,
): () => Viewpoint | undefined {
  const lastTable = useRef<Viewpoint>(undefined);
  // Each new deal leaves the camera behind for a moment.
  useLayoutEffect(() => {
    lastTable.current = liveScene.current?.viewpoint();
  }, [dealt.eye.x, dealt.eye.y]);

  const stance = useCallback((): Viewpoint | undefined => {
    const viewpoint = liveScene.current?.viewpoint();
    return viewpoint === lastTable.current ? undefined : viewpoint;
  }, []);

  useEffect(() => {
    if (!isAiming) return;
    let reported: Viewpoint | undefined;
    const timer = setInterval(() => {
      const viewpoint = stance();
      if (viewpoint && viewpoint !== reported) act({ type: "look", viewpoint });
      reported = viewpoint;
    }, GLANCE_MS);
    return () => clearInterval(timer);
  }, [isAiming, stance, act]);

  return stance;
}
