import { adopted } from "../hex/play/adopt";
import { tray } from "../hex/play/panel";
import { restored, saved } from "../hex/play/saved";
import { pointed } from "../hex/play/state";
import type { LoadedSystem } from "../loaded-system";
import { FOLLOWING } from "./play/adopt";
import { RULES } from "./play/commands";
import { type LhyPanel, panelOf } from "./play/panel";
import { SAVED_PARTS } from "./play/saved";
import { overlay, stageOf } from "./play/staging";
import type { LhyAction, LhyState } from "./play/state";
import { init, step } from "./play/step";
import { LhyUnitFacts } from "./ui/counter-fields";
import { LhyExtras, LhySteps } from "./ui/lhy-panel";

const system: LoadedSystem<LhyState, LhyAction, LhyPanel> = {
  init,
  step,
  present: (state, lengths) => ({ stage: stageOf(state, lengths), panel: panelOf(state, lengths) }),
  adopt: (state, table) => adopted(RULES, FOLLOWING, state, table),
  save: (state) => saved(RULES, SAVED_PARTS, state),
  restore: (stored, table) => restored(RULES, SAVED_PARTS, init(table, []), stored),
  pointed,
  tray,
  overlay,
  Steps: LhySteps,
  Extras: LhyExtras,
  UnitFacts: LhyUnitFacts,
};

export default system;
