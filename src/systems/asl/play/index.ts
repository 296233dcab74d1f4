import type { Presented } from "../../../activity/activity";
import { type AslPanel, panelOf } from "./panel";
import { stageOf } from "./staging";
import type { AslState } from "./state";

export { pointing } from "../../hex/play/pointing";
export { type AslPanel, trayOf } from "./panel";
export type { AslAction, AslState } from "./state";
export { init, step } from "./step";

export const present = (state: AslState): Presented<AslPanel> => ({
  stage: stageOf(state),
  panel: panelOf(state),
});
