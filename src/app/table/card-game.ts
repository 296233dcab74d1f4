import { create } from "zustand";
import { freshRandom } from "../../platform/device";
import { type Arms, armsInPlay } from "../../play/library/arms";
import { gameOn } from "../../play/library/game";
import { rememberLast } from "../../play/remember";
import { init, type ShotState } from "../../play/shot";
import type { CardTable } from "../../rules/cards/facts";
import { type Weapon, weaponsWith } from "../../rules/cards/weapons";
import { useOwnArms } from "../armoury/own-arms";
import type { OpenTable, Slot } from "./open-table";

type Game = { readonly slot: Slot; readonly shot: ShotState };

/** Kept outside the page, so that a game outlasts a visit to Edit, Preview or another page. */
const useGame = create<{ readonly game: Game | null }>(() => ({ game: null }));

const armsOf = rememberLast(
  (weapons: CardTable["weapons"], deck: Arms["deck"], brought: boolean, own: Arms) => {
    const arms = armsInPlay({ weapons, deck }, brought, own);
    return { deck: arms.deck, weapons: weaponsWith(arms.weapons) };
  },
);

/** Every weapon that the open table may use, ours included, and its deck. */
export const useArms = ({ table, slot }: OpenTable): Arms =>
  armsOf(table.weapons, table.deck, slot.broughtArms, useOwnArms());

const withDeck = rememberLast((table: CardTable, deck: Arms["deck"]): CardTable => ({ ...table, deck }));

const shotOn = rememberLast((game: Game | null, slot: Slot, table: CardTable, weapons: readonly Weapon[]) =>
  game?.slot === slot
    ? gameOn(game.shot, table, weapons, freshRandom())
    : init({ table, weapons, random: freshRandom(), settings: game?.shot.settings }),
);

/** The game under the card rules on the open table, and the way to move it on. */
export function useCardGame(open: OpenTable): readonly [ShotState, (shot: ShotState) => void] {
  const { weapons, deck } = useArms(open);
  const game = useGame((kept) => kept.game);
  const { slot } = open;
  return [
    shotOn(game, slot, withDeck(open.table, deck), weapons),
    (shot) => useGame.setState({ game: { slot, shot } }),
  ];
}
