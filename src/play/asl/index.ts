import type { Presented } from "../activity";
import type { SceneEvent } from "../stage";
import { type AslPanel, panelOf } from "./panel";
import { stageOf } from "./staging";
import type { AslAction, AslState } from "./state";

export { type AslPanel, trayOf } from "./panel";
export type { AslAction, AslState } from "./state";
export { init, step } from "./step";

export const present = (state: AslState): Presented<AslPanel> => ({
  stage: stageOf(state),
  panel: panelOf(state),
});

/** Pointing at the table chooses a firer, a target or a hex. With Shift a friend becomes the target. */
export const pointing =
  (act: (action: AslAction) => void) =>
  (event: SceneEvent): void => {
    if (event.type !== "pick") return;
    const unit = event.subject.kind === "model" ? event.subject.model.unit : null;
    act({ type: "point", unit, at: event.at, asTarget: event.shift });
  };
