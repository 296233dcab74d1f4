import type { Forecaster } from "../../../../activity/forecaster";
import type { Gunnery } from "../../../../activity/gunnery";
import { battlefieldOf, combatantAt } from "../../../../table/battlefield";
import { bestShot, bestSpot } from "./best-placement";
import { mostLosses } from "./most-losses";
import type { OnProgress } from "./placement-search";
import { errorOf, type Found, type Search } from "./state";

/** It may take seconds, so the page runs it in a worker. */
export function answer(
  search: Search,
  gunnery: Gunnery,
  forecaster: Forecaster,
  onProgress?: OnProgress,
): Found {
  const { of, goal, pile } = search;
  const field = battlefieldOf(search.table, search.fates);
  const firer = search.order && combatantAt(field, search.order.firer.ref);
  if (!search.order || !firer) {
    const { place, score, thorough } = bestSpot(field, goal, onProgress);
    return { advice: { of: "spot", found: place !== null, score, thorough }, spot: place };
  }
  const order = { ...search.order, firer };
  if (forecaster.bestShot) {
    const best = forecaster.bestShot({ field, order, pile }, errorOf(search));
    return { advice: { of: "odds", best }, aim: best };
  }
  const blasting = { ...order, ammunition: "blast" };
  if (of === "losses") {
    const best = mostLosses(gunnery, forecaster, { field, order: blasting, pile }, goal, onProgress);
    return { advice: { of, best }, aim: best };
  }
  const { place, score, thorough } = bestShot(gunnery, field, blasting, goal, onProgress);
  return { advice: { of: "shot", found: place !== null, score, thorough }, aim: place };
}
