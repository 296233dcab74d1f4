import type { Presented } from "../../../../activity/activity";
import { panelOf, type RoundPanel } from "./panel";
import { stageOf } from "./staging";
import type { RoundState } from "./state";

export type { RoundPanel } from "./panel";
export type { RoundAction, RoundState } from "./state";
export { init, newRound, step } from "./step";

export const present = (state: RoundState): Presented<RoundPanel> => ({
  stage: stageOf(state),
  panel: panelOf(state),
});
