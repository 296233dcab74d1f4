import type { LoadedSystem } from "../loaded-system";
import { init, present, type ShotAction, type ShotPanel, type ShotState, step } from "./play";
import { trayOf } from "./play/tray";
import { ShotSteps } from "./ui/shot-panel";

export default {
  init: (table, random) => init({ table, random }),
  step,
  present,
  tray: trayOf,
  pointed: (event) =>
    event.type === "pick" && event.subject.kind === "model"
      ? { type: "point", model: event.subject.model, as: event.shift ? "target" : undefined }
      : null,
  seenFrom: (action, viewpoint) => (action.type === "fire" ? { ...action, viewpoint } : action),
  Steps: ShotSteps,
} satisfies Partial<LoadedSystem<ShotState, ShotAction, ShotPanel>>;
