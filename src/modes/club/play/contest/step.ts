import { type Chance, chanceFrom } from "../../../../chance/random";
import { sameData } from "../../../../table/changes";
import { CONTEST_LIMITS, type ContestShot, type TypedGuess } from "../../formats/contest-record";
import { distanceOf, nextShot, type ShotLaid, shotOn } from "./shots";
import type { Contest } from "./state";
import { type ContestAction, type ContestRefusal, init, whoseTurn } from "./state";

const refuse = (state: Contest, refusal: ContestRefusal): Contest => ({ ...state, refusal });

/** `player` is one past the last for a new player. */
function named(state: Contest, player: number, typed: string): Contest {
  const name = typed.trim().replace(/\s+/g, " ");
  if (player >= CONTEST_LIMITS.mostPlayers) return refuse(state, { code: "full" });
  if (name === "") return refuse(state, { code: "noName" });
  if (name.length > CONTEST_LIMITS.nameLength) return refuse(state, { code: "longName" });
  const namesake = state.players.findIndex(
    (other, at) => at !== player && other.toLowerCase() === name.toLowerCase(),
  );
  return namesake >= 0
    ? refuse(state, { code: state.retired.includes(namesake) ? "nameRetired" : "nameTaken", name })
    : { ...state, players: state.players.toSpliced(player, 1, name) };
}

const stillHere = ({ players, retired }: Contest): string[] =>
  players.filter((_, player) => !retired.includes(player));

function withRetired(state: Contest, player: number): Contest {
  if (!state.shot || !(player in state.players) || state.retired.includes(player)) return state;
  return stillHere(state).length > 1
    ? { ...state, retired: [...state.retired, player] }
    : refuse(state, { code: "lastPlayer" });
}

function withShot(state: Contest, choose: (chance: Chance) => ShotLaid | null): Contest {
  const chance = chanceFrom(state.random);
  const laid = choose(chance);
  if (!laid) return refuse(state, { code: "noShot" });
  const number = (state.shot?.number ?? 0) + 1;
  return { ...state, random: chance.state(), shot: { ...laid, number, step: "guessing", guesses: [] } };
}

const withNewShot = (state: Contest): Contest => withShot(state, (chance) => nextShot(state, chance));

function withGuess(state: Contest, shot: ContestShot, player: number, guess: TypedGuess | null): Contest {
  const guesses = state.players.map((_, at) => (at === player ? guess : (shot.guesses[at] ?? null)));
  return { ...state, shot: { ...shot, guesses } };
}

/** Once a guess is in, the shot can no longer be changed under it. */
export const isUntouched = (shot: ContestShot): boolean =>
  shot.step === "guessing" && !shot.guesses.some((guess) => guess?.inches || guess?.text);

function landed(state: Contest, shot: ContestShot): Contest {
  // A retired player's guess is kept until now, in case the host brings them back.
  const guesses = shot.guesses.map((guess, player) => (state.retired.includes(player) ? null : guess));
  const player = guesses.findIndex((guess) => guess?.text.trim() && !guess.inches);
  if (player >= 0) return refuse(state, { code: "guess", player });
  return guesses.some((guess) => guess?.inches)
    ? { ...state, shot: { ...shot, guesses, step: "landed" } }
    : refuse(state, { code: "noGuesses" });
}

function whileGuessing(state: Contest, shot: ContestShot, action: ContestAction): Contest {
  const turn = whoseTurn(state);
  switch (action.type) {
    case "lockIn":
      return withGuess(state, shot, turn, { inches: action.inches, text: "", masked: true });
    case "sitOut":
      return withGuess(state, shot, turn, { inches: null, text: "", masked: false });
    case "write": {
      const { player, text, inches } = action;
      return withGuess(state, shot, player, text === "" ? null : { inches, text, masked: false });
    }
    case "retype":
      return withGuess(state, shot, action.player, null);
    case "anotherShot":
      return isUntouched(shot) ? withNewShot(state) : state;
    case "declare": {
      if (!isUntouched(shot)) return state;
      const units = { firer: shot.firer.unit, target: shot.target.unit, [action.role]: action.unit };
      const wanted = units.firer === units.target ? { [action.role]: action.unit } : units;
      return withShot(state, (chance) => shotOn(state, shot.table, chance, wanted));
    }
    case "land":
      return landed(state, shot);
    default:
      return state;
  }
}

/** A new table or weapon brings a new shot only if nobody has guessed. */
const resettled = (state: Contest): Contest =>
  state.shot && isUntouched(state.shot) ? withNewShot(state) : state;

export function step(before: Contest, action: ContestAction): Contest {
  const state = before.refusal ? { ...before, refusal: null } : before;
  const { shot, players } = state;
  switch (action.type) {
    case "startOver":
      return { ...state, ...init(state.random), players: stillHere(state), entry: state.entry };
    case "addPlayer":
      return named(state, players.length, action.name);
    case "renamePlayer":
      return action.player in players ? named(state, action.player, action.name) : state;
    case "removePlayer":
      return shot || state.rounds.length > 0
        ? state
        : { ...state, players: players.toSpliced(action.player, 1) };
    case "retire":
      return withRetired(state, action.player);
    case "bringBack":
      return { ...state, retired: state.retired.filter((player) => player !== action.player) };
    case "chooseEntry":
      return { ...state, entry: action.entry };
    case "chooseTable":
      return resettled({ ...state, source: action.table });
    case "chooseWeapon":
      return resettled({ ...state, weapon: action.weapon });
    case "rearm": {
      const source = state.source && { ...state.source, weapons: action.carried };
      const isOnSource = source && shot && sameData(shot.table.units, source.units);
      return {
        ...state,
        weapon: action.weapon,
        source,
        shot: isOnSource ? { ...shot, table: source } : shot,
      };
    }
    case "nextRound":
      if (shot && shot.step !== "measured") return state;
      return players.length < CONTEST_LIMITS.fewestPlayers
        ? refuse(state, { code: "tooFew" })
        : withNewShot(state);
    case "measure": {
      if (shot?.step !== "landed") return state;
      const round = {
        distance: distanceOf(shot),
        guesses: shot.guesses.map((guess) => guess?.inches ?? null),
      };
      return { ...state, rounds: [...state.rounds, round], shot: { ...shot, step: "measured" } };
    }
    default:
      return shot?.step === "guessing" ? whileGuessing(state, shot, action) : state;
  }
}
