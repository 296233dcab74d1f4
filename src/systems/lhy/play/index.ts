import type { Presented } from "../../../activity/activity";
import { type LhyPanel, panelOf } from "./panel";
import { stageOf } from "./staging";
import type { LhyState } from "./state";

export { pointing } from "../../hex/play/pointing";
export { type LhyPanel, trayOf } from "./panel";
export type { LhyAction, LhyState } from "./state";
export { init, step } from "./step";

export const present = (state: LhyState): Presented<LhyPanel> => ({
  stage: stageOf(state),
  panel: panelOf(state),
});
