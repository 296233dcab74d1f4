import type { Hex } from "../../../table/hexes";
import type { Game } from "../rules/game";
import { isGuessed, progressOf } from "./procedure";
import type { LhyState } from "./state";

const MOST_UNDOS = 100;

/** Makes a change that Take back can undo, with a line for the log if it has one. */
export function played(state: LhyState, game: Game, deed?: string, hex: Hex | null = null): LhyState {
  const entry = deed ? [{ text: `Turn ${state.game.turn}. ${deed}`, hex }] : [];
  const past = [...state.past, { game: state.game, log: state.log }].slice(-MOST_UNDOS);
  return { ...state, game, past, log: [...state.log, ...entry] };
}

/** A locked guess has shown the grid, so it cannot be called off. Only its dice can, until the last is rolled. */
export function mayUndo({ past, underway }: LhyState): boolean {
  if (!underway || !isGuessed(underway.procedure)) return past.length > 0 || underway !== null;
  return underway.faces.length > 0 && !progressOf(underway).after;
}

/** A procedure whose dice are still falling has changed nothing yet, and is simply dropped. */
export function undone(current: LhyState): LhyState {
  if (!mayUndo(current)) return current;
  const { underway, past } = current;
  if (underway && isGuessed(underway.procedure))
    return { ...current, underway: { ...underway, faces: [], playsFrom: null } };
  const state = { ...current, underway: null };
  const last = past.at(-1);
  const isUnfinished = underway !== null && !progressOf(underway).after;
  return last && !isUnfinished ? { ...state, ...last, past: past.slice(0, -1) } : state;
}
