import type { Game } from "../../rules/lhy/game";
import type { Hex } from "../../table/hexes";
import type { LhyState } from "./state";

const MOST_UNDOS = 100;

/** Makes a change that Take back can undo, with a line for the log if it has one. */
export function played(state: LhyState, game: Game, deed?: string, hex: Hex | null = null): LhyState {
  const entry = deed ? [{ text: `Turn ${state.game.turn}. ${deed}`, hex }] : [];
  const past = [...state.past, { game: state.game, log: state.log }].slice(-MOST_UNDOS);
  return { ...state, game, past, log: [...state.log, ...entry] };
}

/** A procedure whose dice are still falling has changed nothing yet, and is simply dropped. */
export function undone({ underway, ...rest }: LhyState): LhyState {
  const state = { ...rest, underway: null };
  const last = state.past.at(-1);
  const isUnfinished = underway !== null && last?.game !== underway.before;
  return last && !isUnfinished ? { ...state, ...last, past: state.past.slice(0, -1) } : state;
}
