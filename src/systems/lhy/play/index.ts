import type { System } from "../../../activity/system";
import { adopted } from "../../hex/play/adopt";
import { tray } from "../../hex/play/panel";
import { savedAs } from "../../hex/play/saved";
import { pointed } from "../../hex/play/state";
import { FOLLOWING } from "./adopt";
import { RULES } from "./commands";
import type { LhyPanel } from "./panel";
import { panelOf } from "./panel";
import { SAVED_PARTS } from "./saved";
import { overlay, stageOf } from "./staging";
import type { LhyAction, LhyState } from "./state";
import { init, step } from "./step";

const present: typeof play.present = (state, lengths) => ({
  stage: stageOf(state, lengths),
  panel: panelOf(state, lengths),
});

const play: System<LhyState, LhyAction, LhyPanel> = {
  init,
  step,
  present,
  adopt: (state, table) => adopted(RULES, FOLLOWING, state, table),
  ...savedAs("lhy-game", SAVED_PARTS, RULES, { init, present }),
  pointed,
  tray,
  overlay,
};

export default play;
