import type { LoadedSystem } from "../loaded-system";
import play from "./play";
import type { AslPanel } from "./play/panel";
import type { AslAction, AslState } from "./play/state";
import { AslExtras, AslSteps } from "./ui/asl-panel";
import { AslUnitFacts } from "./ui/unit-facts";

const system: LoadedSystem<AslState, AslAction, AslPanel> = {
  ...play,
  Steps: AslSteps,
  Extras: AslExtras,
  UnitFacts: AslUnitFacts,
};

export default system;
