import { findWeapon } from "../../../../activity/order";
import { fieldOf, type ShotAction, type ShotSettings, type ShotState } from "../../../../activity/shot/state";
import type { SceneEvent } from "../../../../activity/stage";
import type { Point } from "../../../../table/plane";
import { type ModelRef, type Side, type Table, unitAt } from "../../../../table/table";
import type { Handled } from "../by-hand";

export const DUEL_LIMITS = { allowance: { least: 0, most: 48 }, turns: { least: 1, most: 20 } } as const;

/** What the players agree beforehand. `allowance` is the most that a unit moves in a turn, in inches. */
export type Terms = { readonly allowance: number; readonly turns: number; readonly first: Side };

export type Move = { readonly unit: number; readonly by: Point };

/** A guess, with what lays its table again: how many moves had been made, and who had fallen. */
export type Guess = {
  readonly turn: number;
  readonly firer: ModelRef;
  readonly target: ModelRef;
  readonly guess: number;
  readonly blast: number | null;
  /** How far short of the target its weapon is usually called. */
  readonly shortBy: number;
  readonly moves: number;
  readonly fallen: readonly string[];
};

export const DUEL_STEPS = ["terms", "move", "fire", "over"] as const;

export type DuelFacts = {
  readonly terms: Terms;
  readonly step: (typeof DUEL_STEPS)[number];
  /** The players' goes that are over. A turn has two. */
  readonly goes: number;
  /** The units that have moved in this go, and those that can fire no more in it. */
  readonly moved: readonly number[];
  readonly spent: readonly number[];
  readonly moves: readonly Move[];
  readonly guesses: readonly Guess[];
};

export type DuelState = DuelFacts & {
  /** As it was laid. The duel never changes it. */
  readonly table: Table;
  /** Its table is the one that the moves have made. */
  readonly shot: ShotState;
  readonly chosen: number | null;
  /** The unit in the player's hand, which goes wherever the pointer does. */
  readonly held: Move | null;
  readonly reviewed: number;
};

export type DuelAction =
  | SceneEvent
  | { readonly type: "agree"; readonly terms: Partial<Terms> }
  | { readonly type: "begin"; readonly settings: ShotSettings }
  | { readonly type: "choose"; readonly unit: number }
  | (Move & { readonly type: "move" })
  | { readonly type: "shot"; readonly action: ShotAction }
  | (Handled & { readonly type: "byHand" })
  | { readonly type: "review"; readonly guess: number }
  | { readonly type: "endMoves" | "endTurn" | "endDuel" };

export const otherSide = (side: Side): Side => (side === "blue" ? "red" : "blue");

export const sideUp = ({ terms, goes }: DuelFacts): Side =>
  goes % 2 === 0 ? terms.first : otherSide(terms.first);

export const turnOf = ({ goes }: DuelFacts): number => Math.floor(goes / 2) + 1;

/** In listed order, never by distance. */
export const unitsStanding = (shot: ShotState, side: Side): number[] => [
  ...new Set(fieldOf(shot).models.flatMap((model) => (model.side === side ? model.ref.unit : []))),
];

export const isArmed = ({ gunnery, table, weapons }: ShotState, unit: number): boolean =>
  findWeapon(gunnery.carried(unitAt(table, unit)) ?? "", weapons) !== undefined;

export const firersLeft = (state: DuelState): number[] =>
  unitsStanding(state.shot, sideUp(state)).filter(
    (unit) => isArmed(state.shot, unit) && !state.spent.includes(unit),
  );

export const unitsMarked = ({ fates }: ShotState, marker: string): number[] =>
  Object.entries(fates).flatMap(([key, fate]) =>
    fate.marker === marker && !fate.removed ? Number.parseInt(key, 10) : [],
  );

export function moversLeft(state: DuelState): number[] {
  const still = [...state.moved, ...unitsMarked(state.shot, "immobilised")];
  return unitsStanding(state.shot, sideUp(state)).filter((unit) => !still.includes(unit));
}
