import { answer } from "../../../../src/modes/table/play/preview/search";
import { step } from "../../../../src/modes/table/play/preview/step";

/** Preview's step, with any search that it starts run to its end. */
export function stepAndSearch(before, action) {
  const state = step(before, action);
  const { search, shot, forecaster } = state;
  return search
    ? step(state, { type: "found", search, found: answer(search, shot.gunnery, forecaster) })
    : state;
}
