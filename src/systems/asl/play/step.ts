import type { RandomState } from "../../../chance/random";
import { hexAt, neighbours, sameHex } from "../../../table/hexes";
import { isOnTable, type Table } from "../../../table/table";
import { sharedStep } from "../../hex/play/rolling";
import { aimedAtHex, changed, NEW_GAME } from "../../hex/play/state";
import { forceAt } from "../../hex/rules/board";
import {
  type CommandResult,
  convert,
  designateOpportunityFire,
  designateSpotter,
  endPhase,
  firerOwingRoll,
  moveTo,
  recordEvent,
} from "../rules/commands";
import { gameOf, isTeam, standingIn, teamAt } from "../rules/game";
import { activeSide } from "../rules/turn";
import { mayBeFirer, withFirer, withLikelyFirer } from "./choosing";
import { logText, openFire, RULES } from "./firing";
import { face, giveMortar, manWith } from "./set-up";
import { type AslAction, type AslState, armedFirer, choiceOf } from "./state";

const NO_CHOICES = { firer: null, spotted: false, leader: "best", refusal: null } as const;

export const init = (table: Table, random: RandomState): AslState =>
  withLikelyFirer({ ...NEW_GAME, ...NO_CHOICES, table, game: gameOf(table), random });

function withResult(state: AslState, result: CommandResult, unit?: number, deed?: string): AslState {
  if (!result.ok) return { ...state, refusal: result.refusal };
  const text = unit !== undefined && logText(state.game, `${forceAt(state.game, unit).unit.name} ${deed}.`);
  return changed(state, result.game, text ? { text } : undefined);
}

function nextPhase(state: AslState): AslState {
  const owing = firerOwingRoll(state.game);
  const next = withResult(state, endPhase(state.game));
  if (owing < 0) return withLikelyFirer(next);
  const hex = teamAt(state.game, owing).weapon.opportunity;
  const [unit] = hex ? standingIn(state.game, hex) : [];
  return { ...withFirer(next, owing), target: unit === undefined ? hex && { hex } : { unit } };
}

function point(state: AslState, { unit, at, asTarget }: Extract<AslAction, { type: "point" }>): AslState {
  const { game, firer } = state;
  const force = unit === null ? null : forceAt(game, unit);
  const moving = game.clock.phase === "movement";
  const ours = force !== null && force.side === activeSide(game.clock) && mayBeFirer(force);
  if (ours && !asTarget && (moving || isTeam(force))) return withFirer(state, unit);
  if (unit !== null && !moving) return { ...state, target: { unit } };
  if (state.table.guessedRange || !isOnTable(game.grid.size, at)) return state;
  const hex = hexAt(game.grid, at);
  if (!moving) return { ...state, target: { hex } };
  const isNext = firer !== null && neighbours(forceAt(game, firer).hex).some((next) => sameHex(next, hex));
  return isNext ? withResult(state, moveTo(game, firer, hex)) : state;
}

/** Actions of the unit in hand. */
function command(state: AslState, firer: number, action: AslAction): AslState {
  const { game } = state;
  if (action.type === "giveMortar") return withFirer(giveMortar(state, firer, action.choice), firer);
  if (action.type === "manWith") return manWith(state, firer, action.kind);
  if (action.type === "move") {
    const hex = neighbours(forceAt(game, firer).hex)[action.direction];
    return hex ? withResult(state, moveTo(game, firer, hex)) : state;
  }
  if (armedFirer(state) === null) return { ...state, refusal: "noMortar" };
  switch (action.type) {
    case "face":
      return face(state, firer, action.facing);
    case "designateSpotter": {
      const result = designateSpotter(game, firer, action.unit, action.recorded ?? false);
      const next = withResult(state, result, action.unit, `spots for ${forceAt(game, firer).unit.name}`);
      return result.ok ? { ...next, spotted: true } : next;
    }
    case "opportunityFire": {
      const choice = choiceOf(state);
      if (!choice) return { ...state, refusal: "noTarget" };
      const result = designateOpportunityFire(game, choice);
      return withResult(state, result, firer, "is designated for Opportunity Fire");
    }
    case "convert": {
      const deed = teamAt(game, firer).weapon.state === "ready" ? "dismantles" : "assembles";
      return withResult(state, convert(game, firer), firer, `${deed} its mortar`);
    }
    default:
      return state;
  }
}

function betweenShots(state: AslState, action: AslAction): AslState {
  const { game, firer } = state;
  switch (action.type) {
    case "chooseFirer":
      return mayBeFirer(forceAt(game, action.unit)) ? withFirer(state, action.unit) : state;
    case "chooseTarget":
      return { ...state, target: { unit: action.unit } };
    case "chooseHex":
      return aimedAtHex(state, action.hex);
    case "point":
      return point(state, action);
    case "chooseSight":
      return { ...state, spotted: action.spotted };
    case "chooseLeader":
      return { ...state, leader: action.unit };
    case "recordEvent": {
      const { unit, event } = action;
      const next = withResult(state, recordEvent(game, unit, event), unit, `is ${event}`);
      return firer === null || mayBeFirer(forceAt(next.game, firer)) ? next : withLikelyFirer(next);
    }
    case "fire":
      return openFire(state, action.guess);
    case "nextPhase":
      return nextPhase(state);
    case "nextShot":
      return state;
    default:
      return firer === null ? state : command(state, firer, action);
  }
}

export function step(previous: AslState, action: AslAction): AslState {
  const state = { ...previous, refusal: null };
  const shared = sharedStep(RULES, state, action);
  if (shared?.underway) return shared;
  if (shared) return action.type === "undo" ? withLikelyFirer(shared) : withFirer(shared, shared.firer);
  if (!state.underway) return betweenShots(state, action);
  if (action.type === "nextPhase") return nextPhase({ ...state, underway: null });
  if (action.type === "nextShot") return withLikelyFirer({ ...state, underway: null });
  // Pointing at a unit begins the next shot. A stray click on the ground leaves the result in sight.
  if (action.type === "point" && action.unit !== null)
    return point(withLikelyFirer({ ...state, underway: null }), action);
  return previous;
}
