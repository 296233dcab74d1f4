import { withLivingChoices } from "../../../activity/shot/declare";
import type { ShotState } from "../../../activity/shot/state";
import type { Fate } from "../../../table/battlefield";
import { type ModelRef, modelKey } from "../../../table/table";

export type Handled = { readonly model: ModelRef; readonly fate: Fate };

/** A shot that waits for its card or its dice is worked out from the table as it was when it was fired. */
export const mayHandle = ({ phase }: ShotState): boolean =>
  phase.step !== "placed" && phase.step !== "entering";

/** Gives a model a fate by hand, as a card's own text may ask. The log credits the shot on show with the change. */
export function withFate(state: ShotState, model: ModelRef, fate: Fate): ShotState {
  if (!mayHandle(state) || !state.table.units[model.unit]?.models[model.model]) return state;
  const fates = { ...state.fates, [modelKey(model)]: fate };
  const { phase, log } = state;
  if (phase.step === "aiming") return withLivingChoices({ ...state, fates });
  const fallen = Object.keys(fates).filter((key) => fates[key]?.removed && !phase.before.fates[key]?.removed);
  const last = log.at(-1);
  return { ...state, fates, log: last ? log.with(-1, { ...last, removed: fallen.length }) : log };
}
