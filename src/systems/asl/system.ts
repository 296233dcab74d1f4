import { pointed } from "../hex/play/pointing";
import type { LoadedSystem } from "../loaded-system";
import { type AslAction, type AslPanel, type AslState, init, present, step, trayOf } from "./play";
import { AslSteps } from "./ui/asl-panel";

export default {
  init: (table, random) => init({ table, random }),
  step,
  present,
  tray: trayOf,
  pointed,
  Steps: AslSteps,
} satisfies Partial<LoadedSystem<AslState, AslAction, AslPanel>>;
