import type { Fates } from "../../table/battlefield";
import { sameData } from "../../table/changes";
import { INCHES } from "../../table/lengths";
import { type Succession, succession } from "../../table/succession";
import { type ModelRef, modelKey, type Table } from "../../table/table";
import { variantOf } from "../gunnery";
import { type Conventions, findWeapon, type Order } from "../order";
import { loaded, withLivingChoices } from "./declare";
import { phaseOf, played } from "./resolve";
import { AIMING, type Choices, fullPileOf, partiesOf, type ShotState } from "./state";

function fatesOn(fates: Fates, before: Table, { model: follow }: Succession): Fates {
  const kept = before.units.flatMap(({ models }, unit) =>
    models.flatMap((_, model) => {
      const [fate, ref] = [fates[modelKey({ unit, model })], follow({ unit, model })];
      return fate && ref ? [[modelKey(ref), fate] as const] : [];
    }),
  );
  return Object.fromEntries(kept);
}

/** A shot's order as facts that outlast its table. */
export type OrderFacts = Choices & {
  readonly weapon: string;
  readonly guess: number;
  readonly conventions: Conventions;
};

export const factsOfOrder = ({ firer, target, weapon, ...order }: Order): OrderFacts => ({
  guess: 0,
  ...order,
  firer: firer.ref,
  target: target.ref,
  weapon: weapon.name,
});

/** None if its firer, its target or its weapon is gone. */
export function orderFrom(state: ShotState, facts: OrderFacts): Order | undefined {
  const [firer, target] = partiesOf({ ...state, firer: facts.firer, target: facts.target });
  const weapon = findWeapon(facts.weapon, state.weapons);
  return firer && target && weapon && { ...facts, firer, target, weapon };
}

/**
 * Casualties, the log and the choices follow their models. A shot that is waiting for its card is laid again,
 * and one that is over stays on show until the table changes under it. Only other cards make a new pile.
 */
export function adopt(last: ShotState, table: Table): ShotState {
  if (table === last.table) return last;
  const { gunnery, phase } = last;
  const isSameArms =
    table.weapons === last.table.weapons && variantOf(gunnery, table) === variantOf(gunnery, last.table);
  const weapons = isSameArms ? last.weapons : gunnery.weapons(table);
  if (sameData({ ...table, name: "" }, { ...last.table, name: "" })) return { ...last, table, weapons };
  const moved = succession(last.table, table);
  const follow = (ref: ModelRef | null): ModelRef | null => ref && moved.model(ref);
  const fates = fatesOn(last.fates, last.table, moved);
  const isSameDeck = sameData(gunnery.deck(table, INCHES)?.cards, gunnery.deck(last.table, INCHES)?.cards);
  const pile = isSameDeck ? last.pile : fullPileOf(gunnery, table);
  const choices = { firer: follow(last.firer), target: follow(last.target) };
  const state = loaded(
    withLivingChoices({ ...last, ...choices, table, weapons, fates, pile, phase: AIMING }),
  );
  if (phase.step !== "placed" && phase.step !== "entering") return state;
  const facts = factsOfOrder(phase.order);
  const order = orderFrom(state, { ...facts, firer: follow(facts.firer), target: follow(facts.target) });
  if (!order) return state;
  const shot = { ...phase, order, before: { fates, pile }, goesOn: false };
  const laid = phaseOf(state, shot);
  return laid.step === "resolved" ? played(state, shot) : { ...state, phase: laid };
}
