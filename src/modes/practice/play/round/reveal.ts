import { shotsIn } from "./drill-rules";
import { currentShot, type RoundState } from "./state";

/** Asked once the shot is over. */
export const isLastShot = (state: RoundState): boolean =>
  state.saved.number >= shotsIn(state.rules, state.saved) || Boolean(state.rules.isOver?.(state));

/** On one table, a shot that was measured would give a sealed one away. */
export const sealsShot = ({ settings, rules, saved }: RoundState): boolean =>
  settings.reveal === "never" || Boolean(rules.oneTable && saved.shots.some(({ sealed }) => sealed));

export const measuresEachShot = ({ settings }: RoundState): boolean =>
  settings.reveal === "ask" || settings.reveal === "always";

export const mayMeasure = (state: RoundState): boolean =>
  measuresEachShot(state) &&
  !currentShot(state.saved)?.sealed &&
  (!state.rules.oneTable || isLastShot(state));
