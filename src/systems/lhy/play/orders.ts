import { type Hex, sameHex } from "../../../table/hexes";
import { isOnTable } from "../../../table/table";
import { lockGuess } from "../../hex/play/guessed-range";
import { amended } from "../rules/counters";
import type { LhyFacts } from "../rules/facts";
import { type Call, requestOf } from "../rules/fire-action";
import { boarded, type Force, forceAt, type Game, isUnderFire, withForces } from "../rules/game";
import { haltOf, withdraw, withdrawalHexes } from "../rules/movement";
import { barTo } from "../rules/request";
import { unresolvedHexes } from "../rules/resolution";
import { companionsOf } from "./choosing";
import { played } from "./history";
import { begin } from "./rolling";
import { callOf, type LhyState, type Refusal } from "./state";

/** None of it depends on the range, so it may be shown before a guess. */
export function refusalOf(game: Game, call: Call): Refusal | null {
  const code = game.resolved.length > 0 ? "fireResolved" : barTo(requestOf(game, call));
  return code && { code, unit: call.observer };
}

/** Fire on My Position has no range to guess. */
export const needsGuess = ({ guessedRange, game }: LhyState, call: Call): boolean =>
  guessedRange && !sameHex(forceAt(game, call.observer).hex, call.hex);

/** Under the house rule an enemy is always offered, so with no target there is none on the table. */
export const targetRefusal = ({ guessedRange }: LhyState): Refusal => ({
  code: guessedRange ? "noEnemy" : "noTarget",
});

export function request(state: LhyState, typed: string): LhyState {
  const { game } = state;
  const call = callOf(state);
  if (!call) return { ...state, refusal: targetRefusal(state) };
  const refusal = refusalOf(game, call);
  if (refusal) return { ...state, refusal };
  if (!needsGuess(state, call))
    return begin(state, () => ({ kind: "request", call, target: call.hex, guess: null }));
  const reading = lockGuess(game.grid, forceAt(game, call.observer).hex, call.hex, typed);
  if (!reading.ok) return { ...state, refusal: { problem: reading.problem } };
  const guess = reading.value;
  const target = isOnTable(game.grid.size, guess.point) ? guess.hex : null;
  return begin(state, () => ({ kind: "request", call, target, guess }));
}

/** The unit in hand goes to the next hex, or with `to` null withdraws. */
export function leave(state: LhyState, force: Force, to: Hex | null): LhyState {
  const { game, together } = state;
  const code = haltOf(game, force, to);
  if (code) return { ...state, refusal: { code, unit: force.index } };
  const units = [force, ...(together ? companionsOf(game, force, to) : [])].map(({ index }) => index);
  const next = begin(state, (lot) => ({ kind: "move", hex: force.hex, move: { units, to }, lot }));
  // With no attack on the way out there is nothing to report.
  return isUnderFire(game, force.hex) ? next : { ...next, underway: null };
}

export function refugeOf({ game, refuge }: LhyState): { force: Force; hexes: Hex[]; hex: Hex } | null {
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
  const next = played(state, game, `${forceAt(game, unit).name} withdraws.`, to);
  return { ...next, unit, refuge: to, task: "units", underway: null };
}

export function advance(state: LhyState): LhyState {
  const [hex] = unresolvedHexes(state.game);
  return begin(state, (lot) => (hex ? { kind: "resolve", hex, lot } : { kind: "endTurn" }));
}

export function amend(state: LhyState, force: Force, facts: LhyFacts): LhyState {
  const game = withForces(state.game, [{ ...force, ...amended(force, facts) }]);
  return played(state, { ...game, forces: boarded(game.forces) });
}
