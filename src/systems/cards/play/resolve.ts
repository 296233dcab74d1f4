import { type Dice, resolveWith, type WantedDie } from "../../../chance/dice";
import { chanceFrom } from "../../../chance/random";
import { modelKey } from "../../../table/table";
import { removes } from "../rules/battlefield";
import { fatesAfter } from "../rules/damage";
import type { Card } from "../rules/deck";
import { cardAt, fullPile, type Pile, pileWithout } from "../rules/pile";
import { type Damaged, damage, type Fired, fire } from "../rules/shot";
import { measuringView } from "./camera";
import { type Declared, deckOf, fieldOf, type LogEntry, type ShotState } from "./state";

/** The purpose of the "die" that stands for a card drawn at a real table. */
export const CARD = "card";

type Luck<T> = { readonly state: ShotState; readonly result: T } | { readonly wanted: WantedDie };

/** Runs a rule on our own dice and deck, or on those that the player has entered so far. */
function withLuck<T>(
  state: ShotState,
  faces: readonly number[],
  rule: (dice: Dice, draw: () => Card) => T,
): Luck<T> {
  const deck = deckOf(state);
  let pile: Pile = state.pile;
  const drawn = (index: number): Card => {
    const card = cardAt(deck, index);
    pile = pileWithout(deck, pile, card);
    return card;
  };
  if (!state.settings.ownLuck) {
    const chance = chanceFrom(state.random);
    const result = rule(chance, () => drawn(chance.pick(pile)));
    return { state: { ...state, pile, random: chance.state() }, result };
  }
  const entered = resolveWith(faces, (dice) =>
    rule(dice, () => drawn(dice.roll(deck.cards.length, CARD) - 1)),
  );
  return entered.complete ? { state: { ...state, pile }, result: entered.result } : entered;
}

function logEntry({ order }: Declared, { outcome }: Fired, { harms }: Damaged): LogEntry {
  const fallen = harms.filter(({ effect }) => removes(effect)).map(({ model }) => modelKey(model.ref));
  return {
    firer: order.firer.ref.unit,
    target: order.target.ref.unit,
    weapon: order.weapon.name,
    guess: order.mode === "indirect" ? order.guess : null,
    outcome,
    removed: new Set(fallen).size,
  };
}

export function measured(state: ShotState, when: "asked" | "withTheShot" = "asked"): ShotState {
  const { phase } = state;
  if (phase.step !== "resolved" || state.settings.reveal === "never") return state;
  const cue = state.cue + 1;
  const view = measuringView(state.table, phase.order, cue, phase.viewpoint);
  return { ...state, cue, view, phase: { ...phase, step: "measured", when } };
}

export function withDamage(
  state: ShotState,
  { order, viewpoint }: Declared,
  fired: Fired,
  faces: readonly number[],
): ShotState {
  const shot = { order, viewpoint };
  const deck = deckOf(state);
  const luck = withLuck(state, faces, (dice, draw) =>
    damage(fieldOf(state), order, fired, deck.damageTable, dice, draw),
  );
  if ("wanted" in luck)
    return { ...state, phase: { ...shot, step: "entering", fired, faces, wanted: luck.wanted } };
  const damaged = luck.result;
  return {
    ...luck.state,
    pile: state.settings.reshuffle === "everyShot" ? fullPile(deck) : luck.state.pile,
    fates: fatesAfter(state.fates, damaged.harms),
    log: [...state.log, logEntry(shot, fired, damaged)],
    phase: { ...shot, step: "resolved", fired, damaged },
    cue: state.cue + 1,
  };
}

/** Fires, and goes straight on to the damage when there is no card to draw. */
export function withFire(
  state: ShotState,
  { order, viewpoint }: Declared,
  faces: readonly number[],
): ShotState {
  const shot = { order, viewpoint };
  const luck = withLuck(state, faces, (dice) => fire(fieldOf(state), order, dice));
  if ("wanted" in luck)
    return { ...state, phase: { ...shot, step: "entering", fired: null, faces, wanted: luck.wanted } };
  const fired = luck.result;
  if (fired.templates.length === 0) return withDamage(luck.state, shot, fired, []);
  return { ...luck.state, phase: { ...shot, step: "placed", fired }, cue: state.cue + 1 };
}
