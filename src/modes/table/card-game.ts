import { useEffect } from "react";
import { rememberLast } from "../../activity/remember";
import { init } from "../../activity/shot";
import { adopt } from "../../activity/shot/adopt";
import type { ShotState } from "../../activity/shot/state";
import type { Arms } from "../../library/arms/arms-in-play";
import { armsInPlay } from "../../library/arms/arms-in-play";
import { useOwnArms } from "../../library/arms/own-arms";
import type { OpenTable, Slot } from "../../library/tables/open-table";
import { changeTable } from "../../library/tables/open-table";
import { freshRandom } from "../../platform/device";
import type { Home } from "../../platform/home";
import { inMemory } from "../../platform/home";
import { loadGunnery } from "../../systems/list";
import { sameData } from "../../table/changes";
import type { Table } from "../../table/table";

const armsOf = rememberLast((weapons: Table["weapons"], deck: Arms["deck"], brought: boolean, own: Arms) => {
  const arms = armsInPlay({ weapons, deck }, brought, own);
  return { deck: arms.deck, weapons: arms.weapons };
});

/** Every weapon that the open table may use, ours included, and its deck. */
export const useArms = ({ table, slot }: OpenTable): Arms =>
  armsOf(table.weapons, table.deck, slot.broughtArms, useOwnArms());

const gunnery = await loadGunnery("cards");
const games = new WeakMap<Slot, Home<ShotState>>();

/** The game under the card rules on the open table. */
export function useCardGame(open: OpenTable): Home<ShotState> {
  const { weapons, deck } = armsInPlay(open.table, open.slot.broughtArms, useOwnArms());
  const table = { ...open.table, weapons, deck };
  const game = games.get(open.slot) ?? inMemory(init({ gunnery, table, random: freshRandom() }));
  games.set(open.slot, game);
  useEffect(() => {
    game.change((now) => (sameData(now.table, table) ? now : adopt(now, table)));
    return game.subscribe(() => {
      const { units } = game.get().table;
      if (!sameData(units, open.table.units)) changeTable({ ...open.table, units });
    });
  });
  return game;
}
