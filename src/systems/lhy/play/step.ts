import type { RandomState } from "../../../chance/random";
import { hexAt, hexRange, neighbours } from "../../../table/hexes";
import { isOnTable, type Table } from "../../../table/table";
import { sharedStep } from "../../hex/play/rolling";
import { aimedAtHex, changed, gridIsShown, NEW_GAME } from "../../hex/play/state";
import { forceAt } from "../../hex/rules/board";
import { boarded, type Force, gameOf, withForces } from "../rules/game";
import { likelyTarget, unitUnderFire, withLiveChoices, withObserver } from "./choosing";
import { advance, amend, fallBack, leave, RULES, refugeOf, request } from "./commands";
import type { LhyAction, LhyState } from "./state";

export const init = (table: Table, random: RandomState): LhyState =>
  withLiveChoices({
    ...NEW_GAME,
    table,
    game: boarded(gameOf(table)),
    random,
    task: "fire",
    observer: null,
    mortar: "section81",
    ammo: "he",
    unit: null,
    together: false,
    refuge: null,
    refusal: null,
  });

function point(state: LhyState, { unit, at, asTarget }: Extract<LhyAction, { type: "point" }>): LhyState {
  const { game, observer, task } = state;
  const picked = unit !== null && !forceAt(game, unit).lost ? forceAt(game, unit) : null;
  const hex = gridIsShown(state) && isOnTable(game.grid.size, at) ? hexAt(game.grid, at) : null;
  if (task === "units") {
    if (picked) return { ...state, unit };
    const mover = state.unit === null ? null : forceAt(game, state.unit);
    return mover && hex && hexRange(mover.hex, hex) === 1 ? leave(state, mover, hex) : state;
  }
  if (!picked) return hex ? { ...state, target: { hex } } : state;
  const isFriend = observer === null || forceAt(game, observer).side === picked.side;
  if (isFriend && (!asTarget || state.table.guessedRange)) return withObserver(state, picked.index);
  return { ...state, target: { unit: picked.index } };
}

/** Actions of the unit in hand. */
function command(state: LhyState, force: Force, action: LhyAction): LhyState {
  switch (action.type) {
    case "move": {
      const hex = neighbours(force.hex)[action.direction];
      return hex ? leave(state, force, hex) : state;
    }
    case "withdraw":
      return leave(state, force, null);
    case "amend":
      return amend(state, force, action.facts);
    case "help": {
      const helps = action.unit === null ? null : forceAt(state.game, action.unit).hex;
      return changed(state, withForces(state.game, [{ ...force, helps }]));
    }
    default:
      return state;
  }
}

function betweenProcedures(state: LhyState, action: LhyAction): LhyState {
  const { game, observer, unit } = state;
  switch (action.type) {
    case "chooseTask":
      return { ...state, task: action.task, unit: unitUnderFire(state) };
    case "chooseObserver":
      return withObserver(state, action.unit);
    case "chooseTarget":
      return { ...state, target: { unit: action.unit } };
    case "setOnMyPosition":
      if (observer === null) return state;
      return { ...state, target: action.on ? { unit: observer } : likelyTarget(state, observer) };
    case "chooseHex":
      return aimedAtHex(state, action.hex);
    case "chooseMortar":
      return { ...state, mortar: action.mortar };
    case "chooseAmmo":
      return { ...state, ammo: action.ammo };
    case "chooseUnit":
      return { ...state, unit: action.unit };
    case "setTogether":
      return { ...state, together: action.on };
    case "setMissionModifier":
      return changed(state, { ...game, missionModifier: action.value });
    case "point":
      return point(state, action);
    case "request":
      return request(state, action.guess);
    case "advance":
      return advance(state);
    default:
      return unit === null ? state : command(state, forceAt(game, unit), action);
  }
}

/** Nothing else happens until the unit has gone. */
function whileWithdrawing(state: LhyState, action: LhyAction): LhyState {
  if (action.type === "chooseRefuge") return { ...state, refuge: action.hex };
  const { grid } = state.game;
  if (action.type === "point")
    return isOnTable(grid.size, action.at) ? fallBack(state, hexAt(grid, action.at)) : state;
  const refuge = action.type === "fallBack" && refugeOf(state);
  return refuge ? fallBack(state, refuge.hex) : state;
}

export function step(previous: LhyState, action: LhyAction): LhyState {
  const state = { ...previous, refusal: null };
  const { underway, game } = state;
  const shared = sharedStep(RULES, state, action);
  if (shared) return shared.underway ? shared : withLiveChoices(shared);
  if (game.withdrawing.length > 0) return whileWithdrawing(state, action);
  if (!underway) return betweenProcedures(state, action);
  const cleared = withLiveChoices({ ...state, underway: null });
  // After a report, pointing at a unit asks what it may do.
  if (action.type === "point")
    return action.unit === null
      ? previous
      : point({ ...cleared, task: "units" }, { ...action, asTarget: false });
  return betweenProcedures(cleared, action);
}
