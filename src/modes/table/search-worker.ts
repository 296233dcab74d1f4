import { expose } from "comlink";
import { loadGunnery } from "../../systems/gunneries";
import type { OnProgress } from "./play/preview/placement-search";
import { answer } from "./play/preview/search";
import type { Found, Search } from "./play/preview/state";

async function searchUnder(system: string, search: Search, onProgress: OnProgress): Promise<Found> {
  const gunnery = await loadGunnery(system);
  return answer(search, gunnery, await gunnery.odds(), (share) => void onProgress(share));
}

export type SearchWorker = typeof searchUnder;

expose(searchUnder);
