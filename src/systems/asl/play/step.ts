import type { RandomState } from "../../../chance/random";
import { hexAt, hexIsOnTable, neighbours, sameHex } from "../../../table/hexes";
import { isOnTable, type Table } from "../../../table/table";
import { forceAt, gameOf, isTeam, standingIn, teamAt } from "../rules/game";
import {
  befall,
  convert,
  designateOpportunityFire,
  designateSpotter,
  endPhase,
  firerOwingRoll,
  moveTo,
  type Ordered,
} from "../rules/orders";
import { activeSide } from "../rules/turn";
import { mayBeFirer, withFirer, withLikelyFirer } from "./choosing";
import { fire, roll } from "./firing";
import { logged, played, undone } from "./history";
import { face, giveMortar, manWith } from "./set-up";
import { type AslAction, type AslState, armedFirer, orderOf, progressOf } from "./state";

export const init = ({ table, random }: { readonly table: Table; readonly random: RandomState }): AslState =>
  withLikelyFirer({
    table,
    game: gameOf(table),
    log: [],
    past: [],
    random,
    ownDice: false,
    guessedRange: table.guessedRange ?? false,
    firer: null,
    target: null,
    spotted: false,
    leader: "best",
    underway: null,
    refusal: null,
    cue: 0,
  });

function obey(state: AslState, ordered: Ordered, unit?: number, deed?: string): AslState {
  if (!ordered.ok) return { ...state, refusal: { code: ordered.refusal } };
  const log =
    unit === undefined ? state.log : logged(state, `${forceAt(state.game, unit).unit.name} ${deed}.`);
  return played(state, { game: ordered.game, log });
}

function nextPhase(state: AslState): AslState {
  const owing = firerOwingRoll(state.game);
  const next = obey(state, endPhase(state.game));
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
  if (state.guessedRange || !isOnTable(game.grid.size, at)) return state;
  const hex = hexAt(game.grid, at);
  if (!moving) return { ...state, target: { hex } };
  const isNext = firer !== null && neighbours(forceAt(game, firer).hex).some((next) => sameHex(next, hex));
  return isNext ? obey(state, moveTo(game, firer, hex)) : state;
}

/** Actions of the unit in hand. */
function command(state: AslState, firer: number, action: AslAction): AslState {
  const { game } = state;
  if (action.type === "giveMortar") return withFirer(giveMortar(state, firer, action.choice), firer);
  if (action.type === "manWith") return manWith(state, firer, action.kind);
  if (action.type === "move") {
    const hex = neighbours(forceAt(game, firer).hex)[action.direction];
    return hex ? obey(state, moveTo(game, firer, hex)) : state;
  }
  if (armedFirer(state) === null) return { ...state, refusal: { code: "noMortar" } };
  switch (action.type) {
    case "face":
      return face(state, firer, action.facing);
    case "designateSpotter": {
      const ordered = designateSpotter(game, firer, action.unit, action.recorded ?? false);
      const next = obey(state, ordered, action.unit, `spots for ${forceAt(game, firer).unit.name}`);
      return ordered.ok ? { ...next, spotted: true } : next;
    }
    case "opportunityFire": {
      const order = orderOf(state);
      if (!order) return { ...state, refusal: { code: "noTarget" } };
      return obey(state, designateOpportunityFire(game, order), firer, "is designated for Opportunity Fire");
    }
    case "convert": {
      const deed = teamAt(game, firer).weapon.state === "ready" ? "dismantles" : "assembles";
      return obey(state, convert(game, firer), firer, `${deed} its mortar`);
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
      return state.guessedRange || !hexIsOnTable(game.grid, action.hex)
        ? state
        : { ...state, target: { hex: action.hex } };
    case "point":
      return point(state, action);
    case "chooseSight":
      return { ...state, spotted: action.spotted };
    case "chooseLeader":
      return { ...state, leader: action.unit };
    case "befall": {
      const next = obey(state, befall(game, action.unit, action.event), action.unit, `is ${action.event}`);
      return firer === null || mayBeFirer(forceAt(next.game, firer)) ? next : withLikelyFirer(next);
    }
    case "fire":
      return fire(state, action.guess ?? "");
    case "nextPhase":
      return nextPhase(state);
    case "setGuessedRange":
      return withFirer({ ...state, guessedRange: action.on }, firer);
    case "roll":
    case "measure":
    case "nextShot":
      return state;
    default:
      return firer === null ? state : command(state, firer, action);
  }
}

export function step(previous: AslState, action: AslAction): AslState {
  const state = { ...previous, refusal: null };
  const { underway } = state;
  if (action.type === "setOwnDice") return { ...state, ownDice: action.on };
  if (action.type === "undo") return underway?.guess ? undone(state) : withLikelyFirer(undone(state));
  if (action.type === "restart")
    return withLikelyFirer({ ...played(state, { game: gameOf(state.table), log: [] }), underway: null });
  if (!underway) return betweenShots(state, action);
  if (action.type === "roll") return roll(state, underway, action.faces);
  if (!progressOf(underway.shot, underway.faces).outcome) return previous;
  if (action.type === "measure")
    return { ...state, underway: { ...underway, measured: true, plays: null }, cue: state.cue + 1 };
  if (action.type === "nextPhase") return nextPhase({ ...state, underway: null });
  if (action.type === "nextShot") return withLikelyFirer({ ...state, underway: null });
  // Pointing at a unit begins the next shot. A stray click on the ground leaves the result in sight.
  if (action.type === "point" && action.unit !== null)
    return point(withLikelyFirer({ ...state, underway: null }), action);
  return previous;
}
