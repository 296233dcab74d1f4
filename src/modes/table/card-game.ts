import { create } from "zustand";
import { rememberLast } from "../../activity/remember";
import { type Arms, armsInPlay } from "../../library/arms/arms-in-play";
import { useOwnArms } from "../../library/arms/own-arms";
import { changeTable, type OpenTable, type Slot } from "../../library/tables/open-table";
import { freshRandom } from "../../platform/device";
import { documentOf, useDocument } from "../../platform/document";
import { init, type ShotSettings, type ShotState } from "../../systems/cards/play";
import { gameOn } from "../../systems/cards/play/adopt";
import { type Weapon, weaponsWith } from "../../systems/cards/rules/weapons";
import { SHOT_SETTINGS } from "../../systems/shot-settings";
import type { Table } from "../../table/table";

type Game = { readonly slot: Slot; readonly shot: ShotState };

/** Kept outside the page, so that a game outlasts a visit to Edit, Preview or another page. */
const useGame = create<{ readonly game: Game | null }>(() => ({
  game: null,
}));

const armsOf = rememberLast((weapons: Table["weapons"], deck: Arms["deck"], brought: boolean, own: Arms) => {
  const arms = armsInPlay({ weapons, deck }, brought, own);
  return { deck: arms.deck, weapons: weaponsWith(arms.weapons) };
});

/** Every weapon that the open table may use, ours included, and its deck. */
export const useArms = ({ table, slot }: OpenTable): Arms =>
  armsOf(table.weapons, table.deck, slot.broughtArms, useOwnArms());

const withDeck = rememberLast((table: Table, deck: Arms["deck"]): Table => ({ ...table, deck }));

const shotOn = rememberLast(
  (
    game: Game | null,
    settings: ShotSettings | undefined,
    slot: Slot,
    table: Table,
    weapons: readonly Weapon[],
  ) => {
    if (game?.slot !== slot) return init({ table, weapons, random: freshRandom(), settings });
    const shot = gameOn(game.shot, table, weapons, freshRandom());
    return settings && settings !== shot.settings ? { ...shot, settings } : shot;
  },
);

/** The game under the card rules on the open table, and the way to move it on. */
export function useCardGame(open: OpenTable): readonly [ShotState, (shot: ShotState) => void] {
  const { weapons, deck } = useArms(open);
  const { game } = useGame();
  const settings = useDocument(documentOf(SHOT_SETTINGS)).value;
  const { slot } = open;
  const shot = shotOn(game, settings, slot, withDeck(open.table, deck), weapons);
  const setShot = (next: ShotState): void => {
    const resettled = JSON.stringify(next.settings) !== JSON.stringify(shot.settings);
    useGame.setState({ game: { slot, shot: next } });
    // A weapon handed out in Fire belongs to the table, so that it is saved and shared.
    if (next.table.units !== shot.table.units) changeTable({ ...open.table, units: next.table.units });
    if (resettled) documentOf(SHOT_SETTINGS).change(() => next.settings);
  };
  return [shot, setShot];
}
