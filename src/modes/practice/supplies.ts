import { type Reading, read, refused } from "../../formats/reading";
import { loadGunnery } from "../../systems/gunneries";
import { RULE_SYSTEMS } from "../../systems/list";
import type { SavedRound } from "./formats/saved-round";
import type { SetUp } from "./formats/settings";
import round from "./play/drills/round";
import type { DrillFile, DrillRules, Sources } from "./play/round/drill-rules";
import type { Arms, Game, Supplies } from "./play/round/state";

// The first shot waits for nothing that it does not need, so all but the ordinary round is loaded on demand.

const DRILL_FILES = import.meta.glob<DrillFile>(["./play/drills/*.ts", "!**/round.ts"], {
  import: "default",
});

const SOURCES: Sources = {
  savedTable: async (address) => (await import("../../library/tables/open-table")).loadTableAt(address),
  gunnery: loadGunnery,
};

export async function loadRules(saved: Pick<SavedRound, "drill" | "subject">): Promise<Reading<DrillRules>> {
  const file = saved.drill === "round" ? round : await DRILL_FILES[`./play/drills/${saved.drill}.ts`]?.();
  if (!file) return refused("There is no such drill.");
  return typeof file === "function" ? file(saved, SOURCES) : read(file);
}

export const TAPE_SYSTEMS = RULE_SYSTEMS.filter(({ playedWith }) => playedWith === "tape");

async function loadGame(system: string): Promise<Game> {
  const gunnery = await loadGunnery((TAPE_SYSTEMS.find(({ id }) => id === system) ?? RULE_SYSTEMS[0]).id);
  // A game that has charges is one of regiments.
  const armies = gunnery.charges && (await import("../../coach/dealer/ranked-armies")).RANKED_ARMIES;
  return { gunnery, armies };
}

async function ownArms(): Promise<Arms> {
  const { weapons, deck } = await (await import("../../library/arms/own-arms")).loadOwnArms();
  return { weapons, deck };
}

export type Loaded = Omit<Supplies, "rules">;

export const NOTHING_LOADED: Loaded = { games: {}, arms: {} };

/** Own arms that have been fetched always have a list of weapons, though it may be empty. */
export const holdsAll = ({ games, arms }: Loaded, setUps: readonly SetUp[]): boolean =>
  setUps.every(({ system, ownWeapons }) => Object.hasOwn(games, system) && (!ownWeapons || arms.weapons));

/** All that it takes to deal by any of these set-ups. */
export async function loadFor(setUps: readonly SetUp[], held = NOTHING_LOADED): Promise<Loaded> {
  const [arms, ...games] = await Promise.all([
    !held.arms.weapons && setUps.some(({ ownWeapons }) => ownWeapons) ? ownArms() : held.arms,
    ...setUps.map(async ({ system }) => [system, await loadGame(system)] as const),
  ]);
  return { arms, games: Object.fromEntries(games) };
}
