import type { LoadedSystem } from "../loaded-system";
import play from "./play";
import type { LhyPanel } from "./play/panel";
import type { LhyAction, LhyState } from "./play/state";
import { LhyUnitFacts } from "./ui/counter-fields";
import { LhyExtras, LhySteps } from "./ui/lhy-panel";

const system: LoadedSystem<LhyState, LhyAction, LhyPanel> = {
  ...play,
  Steps: LhySteps,
  Extras: LhyExtras,
  UnitFacts: LhyUnitFacts,
};

export default system;
