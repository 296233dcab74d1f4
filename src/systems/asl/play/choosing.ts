import { forceAt } from "../../hex/rules/board";
import { declare, spotterOf } from "../rules/declare";
import { type Force, type Game, isInfantry, isTeam } from "../rules/game";
import { activeSide, mayAct } from "../rules/turn";
import { isGone, isTarget } from "../rules/units";
import { type AslState, choiceOf } from "./state";

export const unitsWhere = ({ forces }: Game, test: (force: Force, index: number) => boolean): number[] =>
  forces.flatMap((force, index) => (test(force, index) ? [index] : []));

export const mayBeFirer = (force: Force): boolean => isInfantry(force) && !isGone(force.unit);

const TARGETS_TRIED = 12;

/** Keeps a target that still suits, or offers an enemy. Under the house rule the offer must not depend on range. */
function withTarget(state: AslState): AslState {
  const { game, firer, target } = state;
  const { guessedRange } = state.table;
  if (firer === null) return state;
  const { side } = forceAt(game, firer);
  const enemies = unitsWhere(game, (force) => force.side !== side && isTarget(force.unit));
  if (target && ("hex" in target ? !guessedRange : enemies.includes(target.unit))) return state;
  const allowed = (unit: number): boolean => {
    const choice = choiceOf({ ...state, target: { unit } });
    return choice !== null && declare(game, choice).allowed;
  };
  const unit = (guessedRange ? undefined : enemies.slice(0, TARGETS_TRIED).find(allowed)) ?? enemies[0];
  if (unit !== undefined) return { ...state, target: { unit } };
  return { ...state, target: target && "unit" in target ? target : null };
}

export function withFirer(state: AslState, firer: number | null): AslState {
  if (firer === state.firer || firer === null) return withTarget({ ...state, firer });
  const { game } = state;
  const sameSide = state.firer !== null && forceAt(game, state.firer).side === forceAt(game, firer).side;
  const spotted = spotterOf(game, firer) !== null;
  return withTarget({ ...state, firer, spotted, leader: "best", target: sameSide ? state.target : null });
}

/** Takes in hand the unit that is most likely wanted next, which is the present one if it can still act. */
export function withLikelyFirer(state: AslState): AslState {
  const { game, firer } = state;
  const isActive = (force: Force): boolean => mayBeFirer(force) && force.side === activeSide(game.clock);
  const wishes = [
    (force: Force): boolean => mayAct(game, force),
    (force: Force): boolean => isActive(force) && isTeam(force),
    isActive,
    mayBeFirer,
  ];
  const candidates = wishes.map((wish) => unitsWhere(game, wish)).find((units) => units.length > 0) ?? [];
  return withFirer(state, candidates.find((unit) => unit === firer) ?? candidates[0] ?? null);
}
