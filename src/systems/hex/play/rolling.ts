import { NO_HISTORY, undone } from "../../../activity/history";
import { throwDice } from "../../../activity/typed-dice";
import { resolveRolls } from "../../../chance/rolls";
import { changed, type HexAction, type HexRules, type HexState, type UnderwayIn } from "./state";

type Declared<State extends HexState> = Pick<UnderwayIn<State>, "procedure" | "guess">;

/** Plays a procedure on the game as it stands, as far as the faces take it. */
export function withFaces<State extends HexState>(
  rules: HexRules<State>,
  state: State,
  { procedure, guess }: Declared<State>,
  faces: readonly number[],
  plays: UnderwayIn<State>["plays"] = null,
): State {
  const steps: unknown[] = [];
  const before = state.game;
  const run = resolveRolls(faces, (roll) => rules.run(before, procedure, roll, (step) => steps.push(step)));
  const wanted = run.complete ? null : run.wanted;
  const underway = { before, procedure, guess, faces, steps, wanted, plays, measured: false };
  const next = { ...state, underway, cue: state.cue + 1 };
  if (!run.complete) return next;
  const done = changed(next, run.result, { ...rules.logEntry(underway), guess: guess?.inches });
  // A guess has shown the grid, so neither it nor anything before it can be taken back.
  return guess ? { ...done, history: NO_HISTORY } : done;
}

/** One roll, with the player's `own` faces or else the app's. */
function rolled<State extends HexState>(
  rules: HexRules<State>,
  state: State,
  own?: readonly number[],
): State {
  const { underway } = state;
  if (!underway?.wanted) return state;
  const { faces, random } = own
    ? { faces: own, random: state.random }
    : throwDice(underway.wanted, state.random);
  const set = own ?? rules.setFaces?.(underway) ?? [];
  const fallen = [...underway.faces, ...faces.map((face, at) => set[at] ?? face)];
  return withFaces(rules, { ...state, random }, underway, fallen, {
    from: underway.steps.length,
    tape: false,
  });
}

/** Declares a procedure. Unless the player has dice of their own, the app makes up to `rolls` rolls at once. */
export function begin<State extends HexState>(
  rules: HexRules<State>,
  state: State,
  declared: Declared<State>,
  rolls: number,
): State {
  let next = withFaces(rules, state, declared, []);
  for (let made = 0; !state.ownDice && made < rolls && next.underway?.wanted; made += 1)
    next = rolled(rules, next);
  return { ...next, underway: { ...next.underway, plays: { from: 0, tape: declared.guess !== null } } };
}

/** A locked guess cannot be called off. Only its dice can, until the last is rolled. */
export const mayUndo = ({ history, underway }: HexState): boolean =>
  underway?.guess
    ? underway.wanted !== null && underway.faces.length > 0
    : history.past.length > 0 || !!underway;

function takenBack<State extends HexState>(rules: HexRules<State>, state: State): State {
  const { table, game, log, underway } = state;
  if (!mayUndo(state)) return state;
  if (underway?.guess) return withFaces(rules, state, underway, []);
  // While its dice are still falling, a procedure has changed nothing.
  const back = underway?.wanted ? null : undone(state.history, { units: table.units, game, log });
  if (!back) return { ...state, underway: null };
  const { units, ...played } = back.moment;
  const restored = units === table.units ? table : { ...table, units };
  return { ...state, ...played, table: restored, history: back.history, underway: null };
}

/** The actions that mean the same in both games, or null. While dice are falling no other counts. */
export function sharedStep<State extends HexState>(
  rules: HexRules<State>,
  state: State,
  given: { readonly type: string },
): State | null {
  const action = given as HexAction;
  const { underway } = state;
  if (action.type === "setOwnDice") return { ...state, ownDice: action.on };
  if (action.type === "undo") return takenBack(rules, state);
  if (action.type === "roll") return rolled(rules, state, action.faces);
  if (underway?.wanted) return state;
  if (action.type === "measure")
    return {
      ...state,
      underway: underway && { ...underway, measured: true, plays: null },
      cue: state.cue + 1,
    };
  if (action.type !== "setGuessedRange") return null;
  return { ...state, table: { ...state.table, guessedRange: action.on }, underway: null };
}
