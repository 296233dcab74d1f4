import { ROUND_FORMAT } from "../../../../src/modes/practice/formats/saved-round";
import { FIRST_SETTINGS } from "../../../../src/modes/practice/formats/settings";
import {
  init as initWith,
  newRound,
  present as presentIn,
  step,
} from "../../../../src/modes/practice/play/round";
import * as summary from "../../../../src/modes/practice/play/round/summary";
import gunnery from "../../../../src/systems/cards/gunnery";
import { firingLine, trueDistance } from "../../../../src/table/firing-line";
import { INCHES } from "../../../../src/table/lengths";
import { miniatureAt } from "../../../../src/table/table";

export const init = (setUp) => initWith({ gunnery, ...setUp });
export const present = (state) => presentIn(state, INCHES);
export const summaryOf = (state) => summary.summaryOf(state, INCHES);

export function begin(drill = "round", chosen = {}, id = "a round", arms = {}) {
  const settings = { ...FIRST_SETTINGS, ...chosen };
  return init({ saved: newRound({ id, drill }, settings), settings, arms });
}

export const play = (state, ...actions) =>
  actions.reduce(
    (before, action) => step(before, typeof action === "string" ? { type: action } : action),
    state,
  );

export const fire = (guess, viewpoint = undefined) => ({
  type: "fire",
  guess,
  at: 1000,
  viewpoint,
});
export const call = (which) => ({ type: "call", call: which, at: 1000 });
export const settle = (settings) => ({ type: "settle", settings });

export function distanceIn({ shot: { table, firer, target } }) {
  const aim = miniatureAt(table, target);
  return trueDistance(firingLine(miniatureAt(table, firer), aim), aim);
}

/** Plays to the summary without measuring. */
export function finished(start, order = (_state) => fire(24)) {
  let state = start;
  for (let shot = 0; shot < 10 && state.saved.step !== "ended"; shot += 1)
    state = play(state, order(state), "goOn", "nextShot");
  return state;
}

export const throughStore = (saved) =>
  ROUND_FORMAT.read(JSON.parse(JSON.stringify(ROUND_FORMAT.write(saved)))).value;
