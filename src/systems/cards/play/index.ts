import type { Presented } from "../../../activity/activity";
import { panelOf, type ShotPanel } from "./panel";
import { stageOf } from "./staging";
import type { ShotState } from "./state";

export type { ShotPanel } from "./panel";
export type { ShotAction, ShotSettings, ShotState } from "./state";
export { init, step } from "./step";

export const present = (state: ShotState): Presented<ShotPanel> => ({
  stage: stageOf(state),
  panel: panelOf(state),
});
