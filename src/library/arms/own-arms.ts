import { create } from "zustand";
import { type DocumentKind, type DocumentState, documentOf } from "../../platform/document";
import type { Change } from "../../platform/home";
import type { Deck } from "../../systems/cards/rules/deck";
import type { Weapon } from "../../systems/cards/rules/weapons";
import { ARMOURY_FORMAT, type Armoury, EMPTY_ARMOURY, ownDeckInUse } from "./armoury-document";
import { mergeArmouries } from "./changes";

export const ARMOURY: DocumentKind<Armoury> = {
  key: "armoury",
  title: "armoury",
  format: ARMOURY_FORMAT,
  empty: () => EMPTY_ARMOURY,
  merge: mergeArmouries,
  inBackup: true,
};

export type OwnArms = {
  /** False until the browser's store has answered. */
  readonly ready: boolean;
  /** The player's own only: `weaponsWith` adds ours. */
  readonly weapons: readonly Weapon[];
  /** Absent while our deck is in use. */
  readonly deck: Deck | undefined;
  readonly armoury: Armoury;
  readonly trouble: string | null;
};

const armsOf = ({ value, ...state }: DocumentState<Armoury>): OwnArms => ({
  ...state,
  weapons: value.weapons,
  deck: ownDeckInUse(value),
  armoury: value,
});

const document = documentOf(ARMOURY);
const firstLoad = document.settled();

/** The player's own weapons and deck, kept up to date across tabs. */
export const useOwnArms = create<OwnArms>(() => armsOf(document.state()));
document.subscribe(() => useOwnArms.setState(armsOf(document.state())));

/** For code that is no component: answers once the store has. */
export const loadOwnArms = (): Promise<OwnArms> => firstLoad.then(useOwnArms.getState);

export const changeArmoury = (change: Change<Armoury>): Promise<OwnArms> =>
  document.change(change).then(armsOf);
