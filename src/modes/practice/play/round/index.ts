import type { Presented } from "../../../../activity/activity";
import type { Lengths } from "../../../../table/lengths";
import { panelOf, type RoundPanel } from "./panel";
import { stageOf } from "./staging";
import type { RoundState } from "./state";

export type { RoundPanel } from "./panel";
export type { RoundAction, RoundState } from "./state";
export { init, newRound, step } from "./step";

export const present = (state: RoundState, lengths: Lengths): Presented<RoundPanel> => ({
  stage: stageOf(state, lengths),
  panel: panelOf(state, lengths),
});
