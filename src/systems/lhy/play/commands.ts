import { chanceFrom } from "../../../chance/random";
import { type Hex, hexIsOnTable, sameHex } from "../../../table/hexes";
import { isOnTable } from "../../../table/table";
import { type Guess, lockGuess } from "../../hex/play/guessed-range";
import { begin } from "../../hex/play/rolling";
import { changed, type HexRules } from "../../hex/play/state";
import { forceAt } from "../../hex/rules/board";
import { amended } from "../rules/counters";
import type { LhyFacts } from "../rules/facts";
import { type Call, requestOf } from "../rules/fire-action";
import { boarded, type Force, type Game, gameOf, isUnderFire, withForces } from "../rules/game";
import { haltOf, withdraw, withdrawalHexes } from "../rules/movement";
import { barTo } from "../rules/request";
import { unresolvedHexes } from "../rules/resolution";
import { companionsOf } from "./choosing";
import { type Procedure, run } from "./procedure";
import { callOf, type LhyState, type Refusal } from "./state";
import { logEntry } from "./summary";

export const RULES: HexRules<LhyState> = { gameOf, run, logEntry };

/** With the app's dice a procedure is over at once. */
function start(state: LhyState, declared: (lot: number) => Procedure, guess: Guess | null = null): LhyState {
  const chance = chanceFrom(state.random);
  const procedure = declared(chance.uniform());
  return begin(RULES, { ...state, random: chance.state(), refuge: null }, { procedure, guess }, Infinity);
}

/** None of it depends on the range, so it may be shown before a guess. */
export function refusalOf(game: Game, call: Call): Refusal | null {
  const code = game.resolved.length > 0 ? "fireResolved" : barTo(requestOf(game, call));
  return code && { code, unit: call.observer };
}

/** Fire on My Position has no range to guess. */
export const needsGuess = ({ table, game }: LhyState, call: Call): boolean =>
  table.guessedRange === true && !sameHex(forceAt(game, call.observer).hex, call.hex);

/** Under the house rule an enemy is always offered, so with no target there is none on the table. */
export const targetRefusal = ({ table }: LhyState): Refusal => ({
  code: table.guessedRange ? "noEnemy" : "noTarget",
});

export function request(state: LhyState, inches?: number): LhyState {
  const { game } = state;
  const call = callOf(state);
  if (!call) return { ...state, refusal: targetRefusal(state) };
  const refusal = refusalOf(game, call);
  if (refusal) return { ...state, refusal };
  if (!needsGuess(state, call)) return start(state, () => ({ kind: "request", call, target: call.hex }));
  if (inches === undefined) return state;
  const guess = lockGuess(game.grid, forceAt(game, call.observer).hex, call.hex, inches);
  const target =
    isOnTable(game.grid.size, guess.point) && hexIsOnTable(game.grid, guess.hex) ? guess.hex : null;
  return start(state, () => ({ kind: "request", call, target }), guess);
}

/** The unit in hand goes to the next hex, or with `to` null withdraws. */
export function leave(state: LhyState, force: Force, to: Hex | null): LhyState {
  const { game, together } = state;
  const code = haltOf(game, force, to);
  if (code) return { ...state, refusal: { code, unit: force.index } };
  const units = [force, ...(together ? companionsOf(game, force, to) : [])].map(({ index }) => index);
  const next = start(state, (lot) => ({ kind: "move", hex: force.hex, move: { units, to }, lot }));
  // With no attack on the way out there is nothing to report.
  return isUnderFire(game, force.hex) ? next : { ...next, underway: null };
}

/** The unit that must withdraw, where it may go, and the hex that is chosen or offered. */
export type Withdrawal = { readonly force: Force; readonly hexes: readonly Hex[]; readonly hex: Hex };

export function refugeOf({ game, refuge }: LhyState): Withdrawal | null {
  const [index] = game.withdrawing;
  if (index === undefined) return null;
  const force = forceAt(game, index);
  const hexes = withdrawalHexes(game, force);
  const hex =
    hexes.find((each) => refuge && sameHex(each, refuge)) ??
    hexes.find((each) => !isUnderFire(game, each)) ??
    hexes[0];
  return hex ? { force, hexes, hex } : null;
}

export function fallBack(state: LhyState, to: Hex): LhyState {
  const [unit] = state.game.withdrawing;
  const game = withdraw(state.game, to);
  if (!game || unit === undefined) return { ...state, refusal: { code: "noRefuge" } };
  const next = changed(state, game, {
    text: `Turn ${game.turn}. ${forceAt(game, unit).name} withdraws.`,
    hex: to,
  });
  return { ...next, unit, refuge: to, task: "units", underway: null };
}

export function advance(state: LhyState): LhyState {
  const [hex] = unresolvedHexes(state.game);
  return start(state, (lot) => (hex ? { kind: "resolve", hex, lot } : { kind: "endTurn" }));
}

export const amend = (state: LhyState, force: Force, facts: LhyFacts): LhyState =>
  changed(state, boarded(withForces(state.game, [{ ...force, ...amended(force, facts) }])));
