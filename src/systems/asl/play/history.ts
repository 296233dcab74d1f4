import type { Hex } from "../../../table/hexes";
import type { AslState, Played } from "./state";
import { phaseName } from "./wording";

const MOST_UNDOS = 100;

/** Makes a change that Undo can take back. */
export function played(state: AslState, change: Partial<Played>): AslState {
  const { table, game, log } = state;
  return { ...state, ...change, past: [...state.past.slice(1 - MOST_UNDOS), { table, game, log }] };
}

export function logged(state: AslState, text: string, hex: Hex | null = null): Played["log"] {
  const { turn, phase } = state.game.clock;
  return [...state.log, { text: `Turn ${turn}, ${phaseName(phase)}. ${text}`, hex }];
}

/** A locked guess has shown the grid, so it cannot be called off. Only its dice can, until the last is rolled. */
export const mayUndo = ({ past, underway, game }: AslState): boolean =>
  underway?.guess
    ? underway.before === game && underway.faces.length > 0
    : past.length > 0 || underway !== null;

/** A shot whose dice are still falling has changed nothing yet, and is simply dropped. */
export function undone(state: AslState): AslState {
  if (!mayUndo(state)) return state;
  if (state.underway?.guess) return { ...state, underway: { ...state.underway, faces: [], plays: null } };
  if (state.underway?.before === state.game) return { ...state, underway: null };
  const last = state.past.at(-1);
  return last ? { ...state, ...last, past: state.past.slice(0, -1), underway: null } : state;
}
