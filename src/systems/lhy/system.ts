import { pointed } from "../hex/play/pointing";
import type { LoadedSystem } from "../loaded-system";
import { init, type LhyAction, type LhyPanel, type LhyState, present, step, trayOf } from "./play";
import { LhySteps } from "./ui/lhy-panel";

export default {
  init: (table, random) => init({ table, random }),
  step,
  present,
  tray: trayOf,
  pointed,
  Steps: LhySteps,
} satisfies Partial<LoadedSystem<LhyState, LhyAction, LhyPanel>>;
