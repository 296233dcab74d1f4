import type { Lengths } from "../../table/lengths";
import type { Presented } from "../activity";
import type { ShotPanel } from "./panel";
import { panelOf } from "./panel";
import { stageOf } from "./staging";
import type { ShotState } from "./state";

export { init, step } from "./step";

export const present = (state: ShotState, lengths: Lengths): Presented<ShotPanel> => ({
  stage: stageOf(state, lengths),
  panel: panelOf(state, lengths),
});
