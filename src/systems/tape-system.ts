import type { Gunnery } from "../activity/gunnery";
import { init, present, step } from "../activity/shot";
import { adopt } from "../activity/shot/adopt";
import { type ShotPanel, trayOf } from "../activity/shot/panel";
import { restore, save } from "../activity/shot/saved-game";
import type { ShotAction, ShotState } from "../activity/shot/state";
import { ShotSteps } from "../kit/shot/shot-steps";
import type { LoadedSystem } from "./loaded-system";
import { ShotExtras } from "./shot-extras";

/** All of a game that is played with a tape follows from its `Gunnery`, but for its form in the editor. */
export const tapeSystem = (
  gunnery: Gunnery,
  UnitFacts: LoadedSystem["UnitFacts"],
): LoadedSystem<ShotState, ShotAction, ShotPanel> => ({
  init: (table, random) => init({ gunnery, table, random }),
  step,
  present,
  adopt,
  save,
  restore: (saved, table) => restore(gunnery, saved, table),
  tray: trayOf,
  pointed: (event) =>
    event.type === "pick" && event.subject.kind === "model"
      ? { type: "point", model: event.subject.model, as: event.shift ? "target" : undefined }
      : null,
  seenFrom: (action, viewpoint) => (action.type === "fire" ? { ...action, viewpoint } : action),
  tip: (panel) =>
    panel.step === "aiming" && panel.units.length > 1 && panel.log.length === 0
      ? `Click a model to declare it.${gunnery.enemiesOnly ? "" : " Shift+click aims at a friend."}`
      : null,
  shotOf: (state) => state,
  Steps: ShotSteps,
  Extras: ShotExtras,
  UnitFacts,
});
