import { create } from "zustand";
import type { Reading } from "../../formats/reading";
import type { Deck } from "../../systems/cards/rules/deck";
import type { Weapon } from "../../systems/cards/rules/weapons";
import { type Armoury, EMPTY_ARMOURY, ownDeckInUse } from "./armoury-document";
import { changeStoredArmoury, onArmouryChangedElsewhere, readArmoury } from "./armoury-store";

export type OwnArms = {
  /** False until the browser's store has answered. */
  readonly ready: boolean;
  /** The player's own only: `weaponsWith` adds ours. */
  readonly weapons: readonly Weapon[];
  /** Absent while our deck is in use. */
  readonly deck: Deck | undefined;
  readonly armoury: Armoury;
  /** Why changes are not being saved. They still hold until the page is closed. */
  readonly trouble: string | undefined;
};

const armsOf = (armoury: Armoury, trouble?: string): OwnArms => ({
  ready: true,
  weapons: armoury.weapons,
  deck: ownDeckInUse(armoury),
  armoury,
  trouble,
});

/** The player's own weapons and deck, kept up to date across tabs. */
export const useOwnArms = create<OwnArms>(() => ({ ...armsOf(EMPTY_ARMOURY), ready: false }));

type Change = (armoury: Armoury) => Armoury;

/** Changes that are on screen but not yet stored. Any that the store refused go with the next one. */
let unsaved: Change[] = [];
let queue: Promise<unknown> = Promise.resolve();

const withChanges = (armoury: Armoury, changes: readonly Change[]): Armoury =>
  changes.reduce((before, change) => change(before), armoury);

function inTurn(ask: () => Promise<Reading<Armoury>>): Promise<OwnArms> {
  const turn = queue.then(ask).then((stored) => {
    const shown = useOwnArms.getState();
    useOwnArms.setState(
      stored.ok ? armsOf(withChanges(stored.value, unsaved)) : armsOf(shown.armoury, stored.problem),
    );
    return useOwnArms.getState();
  });
  queue = turn;
  return turn;
}

export const reloadOwnArms = (): Promise<OwnArms> => inTurn(readArmoury);

const firstLoad = reloadOwnArms();
onArmouryChangedElsewhere(reloadOwnArms);

/** For code that is no component: answers once the store has. */
export const loadOwnArms = (): Promise<OwnArms> => firstLoad.then(useOwnArms.getState);

/** Shows the change at once, then applies it to what is stored. `change` must be pure: it runs for both. */
export function changeArmoury(change: Change): Promise<OwnArms> {
  const { armoury, trouble, ready } = useOwnArms.getState();
  useOwnArms.setState({ ...armsOf(change(armoury), trouble), ready });
  unsaved.push(change);
  return inTurn(async () => {
    const saving = [...unsaved];
    const stored = await changeStoredArmoury((before) => withChanges(before, saving));
    if (stored.ok) unsaved = unsaved.slice(saving.length);
    return stored;
  });
}
