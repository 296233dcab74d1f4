import { type Hex, sameHex } from "../../../table/hexes";
import { forceAt } from "../../hex/rules/board";
import { isVehicle } from "../rules/counters";
import { requestOf } from "../rules/fire-action";
import { type Force, type Game, isUnderFire, standingIn } from "../rules/game";
import { haltOf } from "../rules/movement";
import { barTo } from "../rules/request";
import type { LhyState } from "./state";

/** Each try draws a thread, and a table may hold thousands of units. */
const MOST_TRIED = 30;

export const onBoard = ({ forces }: Game): Force[] => forces.filter(({ lost }) => !lost);

/** An enemy that the observer may call fire on, if there is one. */
export function likelyTarget({ game, mortar, ammo }: LhyState, observer: number): LhyState["target"] {
  const { side, hex: own } = forceAt(game, observer);
  const enemies = onBoard(game)
    .filter((force) => force.side !== side)
    .slice(0, MOST_TRIED);
  const isOpen = ({ hex }: Force): boolean =>
    !sameHex(hex, own) &&
    barTo({ ...requestOf(game, { observer, mortar, ammo, hex }), mortarReady: true }) === null;
  const enemy = enemies.find(isOpen) ?? enemies[0];
  return enemy ? { unit: enemy.index } : null;
}

/** It keeps the target, unless that is no longer an enemy or a hex that the player may name. */
export function withObserver(state: LhyState, observer: number): LhyState {
  const { game, target, table } = state;
  const { side } = forceAt(game, observer);
  const sameSide = state.observer !== null && forceAt(game, state.observer).side === side;
  const named = target && "unit" in target ? forceAt(game, target.unit) : null;
  const stillChosen = named?.index === observer && state.observer === observer;
  const keeps = named
    ? stillChosen || (!named.lost && named.side !== side)
    : target && sameSide && !table.guessedRange;
  return { ...state, observer, target: keeps ? target : likelyTarget(state, observer) };
}

/** Puts right any choice of a unit that is not on the board. */
export function withLiveChoices(state: LhyState): LhyState {
  const forces = onBoard(state.game);
  const live = (index: number | null): Force | undefined => forces.find((force) => force.index === index);
  const side = state.observer === null ? state.game.nearSide : forceAt(state.game, state.observer).side;
  const ours = forces.filter((force) => force.side === side);
  const observer =
    live(state.observer) ??
    ours.find(({ kind }) => kind === "leader") ??
    ours.find((force) => !isVehicle(force)) ??
    forces[0];
  if (!observer) return { ...state, observer: null, target: null, unit: null };
  return withObserver({ ...state, unit: (live(state.unit) ?? observer).index }, observer.index);
}

/** The unit in hand if it is under fire, or else the first that is. */
export function unitUnderFire({ game, unit }: LhyState): number | null {
  const shelled = onBoard(game).filter(({ hex }) => isUnderFire(game, hex));
  return (shelled.find(({ index }) => index === unit) ?? shelled[0])?.index ?? unit;
}

/** The friends in a unit's hex that could go where it goes. With `to` null, they withdraw. */
export const companionsOf = (game: Game, force: Force, to: Hex | null): Force[] =>
  standingIn(game, force.hex).filter(
    (other) =>
      other !== force &&
      other.side === force.side &&
      !haltOf(game, other, to) &&
      (to !== null || !isVehicle(other)),
  );
