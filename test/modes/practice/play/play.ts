import { RANKED_ARMIES } from "../../../../src/coach/dealer/ranked-armies";
import { ROUND_FORMAT } from "../../../../src/modes/practice/formats/saved-round";
import { FIRST_SETTINGS } from "../../../../src/modes/practice/formats/settings";
import * as summary from "../../../../src/modes/practice/play/review/summary";
import {
  init as initWith,
  newRound,
  present as presentIn,
  step,
} from "../../../../src/modes/practice/play/round";
import { withSetUp } from "../../../../src/modes/practice/play/round/step";
import gunnery from "../../../../src/systems/cards/gunnery";
import fantasy from "../../../../src/systems/fantasy/gunnery";
import { firingLine, trueDistance } from "../../../../src/table/firing-line";
import { INCHES } from "../../../../src/table/lengths";
import { miniatureAt } from "../../../../src/table/table";

const DRILL_FILES = import.meta.glob("../../../../src/modes/practice/play/drills/*.ts", {
  eager: true,
  import: "default",
});
export const drillFile = (drill) => DRILL_FILES[`../../../../src/modes/practice/play/drills/${drill}.ts`];
export const games = { cards: { gunnery }, fantasy: { gunnery: fantasy, armies: RANKED_ARMIES } };

export const init = (setUp) => initWith({ rules: drillFile(setUp.saved.drill), games, arms: {}, ...setUp });
export const present = (state) => presentIn(state, INCHES);
export const summaryOf = (state) => summary.summaryOf(state, INCHES);

export function begin(
  drill = "round",
  chosen = {},
  id = "a round",
  arms = {},
  rules = drillFile(drill),
  more = {},
) {
  const settings = { ...FIRST_SETTINGS, ...chosen };
  const saved = withSetUp(rules, newRound({ id, drill, ...more }, settings), settings);
  return init({ saved, settings, arms, rules });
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
  for (let shot = 0; shot < 12 && state.saved.step !== "ended"; shot += 1)
    state = play(state, order(state), "goOn", "nextShot");
  return state;
}

export const throughStore = (saved) =>
  ROUND_FORMAT.read(JSON.parse(JSON.stringify(ROUND_FORMAT.write(saved)))).value;
