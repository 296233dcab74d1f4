import type { SceneEvent } from "../../../activity/stage";
import { liveScene } from "../../../scene/on-table";
import type { ShotAction } from "../play";

/** Fire carries the viewpoint, which only the scene knows. */
export const withViewpoint = (action: ShotAction): ShotAction =>
  action.type === "fire" ? { ...action, viewpoint: liveScene.current?.viewpoint() } : action;

/** Pointing at a model declares it. With Shift it becomes the target, whichever side it is on. */
export const pointing =
  (act: (action: ShotAction) => void) =>
  (event: SceneEvent): void => {
    if (event.type !== "pick" || event.subject.kind !== "model") return;
    act({ type: "point", model: event.subject.model, as: event.shift ? "target" : undefined });
  };
