import { rememberLast } from "../../../activity/remember";
import { lockGuess } from "../../hex/play/guessed-range";
import { begin } from "../../hex/play/rolling";
import type { HexRules, LogEntry } from "../../hex/play/state";
import { forceAt } from "../../hex/rules/board";
import {
  fire,
  requestOf,
  type ShotChoice,
  type ShotRefusal,
  shotOf,
  standingRefusal,
} from "../rules/declare";
import { type Game, gameOf, teamAt } from "../rules/game";
import { validSpotter } from "../rules/may-fire";
import { shotSummary } from "./report";
import { type AslState, armedFirer, choiceOf, type ShotUnderway } from "./state";
import { phaseName } from "./wording";

/** What forbids a guessed shot before the guess is made. None of it depends on the range. */
export function blindRefusal(game: Game, choice: ShotChoice): ShotRefusal | null {
  const lacksSpotter = choice.spotted && !validSpotter(requestOf(game, choice));
  return standingRefusal(game, choice.firer) ?? (lacksSpotter ? "noSpotter" : null);
}

export const logText = ({ clock }: Game, deed: string): string =>
  `Turn ${clock.turn}, ${phaseName(clock.phase)}. ${deed}`;

/** The panel and the stage both ask, at every roll. */
export const shotIn = rememberLast(shotOf);

/** The dice that the table has set for this shot and that have yet to fall. */
export function setFaces({ before, procedure, faces }: ShotUnderway): readonly number[] {
  const { dice } = teamAt(before, procedure.firer).weapon;
  return faces.every((face, at) => face === dice[at]) ? dice.slice(faces.length) : [];
}

function logEntry({ before, procedure, steps }: ShotUnderway): LogEntry {
  const { shot } = shotIn(before, procedure);
  const deed = `${forceAt(before, procedure.firer).unit.name} fires. ${shotSummary(shot, steps).join(" ")}`;
  return { text: logText(before, deed), hex: shot.target?.hex };
}

export const RULES: HexRules<AslState> = { gameOf, run: fire, logEntry, setFaces };

export function openFire(state: AslState, inches?: number): AslState {
  const { game, table } = state;
  const choice = choiceOf(state);
  if (!choice) return { ...state, refusal: armedFirer(state) === null ? "noMortar" : "noTarget" };
  const { wasted } = shotOf(game, choice);
  if (wasted === "owesRoll" || !(wasted || table.guessedRange))
    return begin(RULES, state, { procedure: choice, guess: null }, 1);
  const refusal = table.guessedRange ? blindRefusal(game, choice) : wasted;
  if (refusal || inches === undefined) return { ...state, refusal };
  const guess = lockGuess(game.grid, forceAt(game, choice.firer).hex, choice.hex, inches);
  // After a guess the odds are shown before the first roll.
  return begin(RULES, state, { procedure: { ...choice, hex: guess.hex }, guess }, 0);
}
