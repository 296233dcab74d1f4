import { throwDice } from "../../../activity/typed-dice";
import { type Guess, lockGuess } from "../../hex/play/guessed-range";
import {
  afterShot,
  declare,
  type Order,
  owesBreakdownRoll,
  requestOf,
  type ShotRefusal,
  standingRefusal,
  wastedShot,
} from "../rules/declare";
import { forceAt, type Game, teamAt } from "../rules/game";
import { validSpotter } from "../rules/may-fire";
import { logged, played } from "./history";
import { shotSummary } from "./report";
import { type AslState, armedFirer, orderOf, progressOf, type Underway } from "./state";

/** What forbids a guessed shot before the guess is made. None of it depends on the range. */
export function blindRefusal(game: Game, order: Order): ShotRefusal | null {
  const lacksSpotter = order.spotted && !validSpotter(requestOf(game, order));
  return standingRefusal(game, order.firer) ?? (lacksSpotter ? "noSpotter" : null);
}

/** The dice that the table has set for this shot and that have yet to fall. */
export function setDiceLeft({ before, order, faces }: Underway): readonly number[] {
  const { dice } = teamAt(before, order.firer).weapon;
  return faces.every((face, at) => face === dice[at]) ? dice.slice(faces.length) : [];
}

function withFaces(state: AslState, underway: Underway, rolled: readonly number[]): AslState {
  const { before, order, shot } = underway;
  const hasLanded = (faces: readonly number[]): boolean => {
    const { steps, outcome } = progressOf(shot, faces);
    return outcome !== null || steps.some(({ step }) => step === "attempts");
  };
  const faces = [...underway.faces, ...rolled];
  const plays = !hasLanded(underway.faces) && hasLanded(faces) ? "shell" : null;
  const next: AslState = { ...state, underway: { ...underway, faces, plays }, cue: state.cue + 1 };
  const { outcome } = progressOf(shot, faces);
  if (!outcome) return next;
  const text = `${forceAt(before, order.firer).unit.name} fires. ${shotSummary(shot, outcome).join(" ")}`;
  const fired = played(next, {
    game: afterShot(before, order, shot, outcome),
    log: logged(state, text, shot.target && order.hex),
  });
  return underway.guess ? { ...fired, past: [] } : fired;
}

export function roll(state: AslState, underway: Underway, own?: readonly number[]): AslState {
  const { wanted } = progressOf(underway.shot, underway.faces);
  if (!wanted) return state;
  if (own) return withFaces(state, underway, own);
  const { faces, random } = throwDice(wanted, state.random);
  const set = setDiceLeft(underway);
  return withFaces(
    { ...state, random },
    underway,
    faces.map((face, at) => set[at] ?? face),
  );
}

function begin(
  state: AslState,
  declared: Pick<Underway, "order" | "shot" | "wasted">,
  guess: Guess | null,
): AslState {
  const underway: Underway = {
    ...declared,
    before: state.game,
    guess,
    faces: [],
    plays: guess && "tape",
    measured: false,
  };
  const begun = { ...state, underway, cue: state.cue + 1 };
  // After a guess the odds are shown before the roll.
  return guess || state.ownDice ? begun : roll(begun, underway);
}

function fireByGuess(state: AslState, aimed: Order, typed: string): AslState {
  const { game } = state;
  const code = blindRefusal(game, aimed);
  if (code) return { ...state, refusal: { code } };
  const guess = lockGuess(game.grid, forceAt(game, aimed.firer).hex, aimed.hex, typed);
  if (!guess.ok) return { ...state, refusal: { problem: guess.problem } };
  const order = { ...aimed, hex: guess.value.hex };
  const declaration = declare(game, order);
  return declaration.allowed
    ? begin(state, { order, shot: declaration.shot, wasted: null }, guess.value)
    : begin(state, { order, shot: wastedShot(game, order), wasted: declaration.reason }, guess.value);
}

export function fire(state: AslState, guess: string): AslState {
  const { game } = state;
  const order = orderOf(state);
  if (!order) return { ...state, refusal: { code: armedFirer(state) === null ? "noMortar" : "noTarget" } };
  if (owesBreakdownRoll(game, order.firer, order.hex))
    return begin(state, { order, shot: wastedShot(game, order), wasted: "blind" }, null);
  if (state.guessedRange) return fireByGuess(state, order, guess);
  const declaration = declare(game, order);
  return declaration.allowed
    ? begin(state, { order, shot: declaration.shot, wasted: null }, null)
    : { ...state, refusal: { code: declaration.reason } };
}
