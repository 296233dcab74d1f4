import { adopted } from "../hex/play/adopt";
import { tray } from "../hex/play/panel";
import { restored, saved } from "../hex/play/saved";
import { pointed } from "../hex/play/state";
import type { LoadedSystem } from "../loaded-system";
import { FOLLOWING } from "./play/adopt";
import { RULES } from "./play/firing";
import { type AslPanel, panelOf } from "./play/panel";
import { SAVED_PARTS } from "./play/saved";
import { overlay, stageOf } from "./play/staging";
import type { AslAction, AslState } from "./play/state";
import { init, step } from "./play/step";
import { AslExtras, AslSteps } from "./ui/asl-panel";
import { AslUnitFacts } from "./ui/unit-facts";

const system: LoadedSystem<AslState, AslAction, AslPanel> = {
  init,
  step,
  present: (state, lengths) => ({ stage: stageOf(state, lengths), panel: panelOf(state, lengths) }),
  adopt: (state, table) => adopted(RULES, FOLLOWING, state, table),
  save: (state) => saved(RULES, SAVED_PARTS, state),
  restore: (stored, table) => restored(RULES, SAVED_PARTS, init(table, []), stored),
  pointed,
  tray,
  overlay,
  Steps: AslSteps,
  Extras: AslExtras,
  UnitFacts: AslUnitFacts,
};

export default system;
