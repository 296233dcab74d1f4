import { type Chance, chanceFrom } from "../../../../chance/random";
import { parseLength } from "../../../../table/length";
import { CONTEST_LIMITS, type ContestShot, type TypedGuess } from "../../formats/contest-record";
import { distanceOf, type Layout, measuredIn, nextLayout, shotOn } from "./shots";
import { type ContestAction, type ContestRefusal, type ContestState, init, whoseTurn } from "./state";

const refuse = (state: ContestState, refusal: ContestRefusal): ContestState => ({ ...state, refusal });

/** `player` is one past the last for a new player. */
function named(state: ContestState, player: number, typed: string): ContestState {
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

const stillHere = ({ players, retired }: ContestState): string[] =>
  players.filter((_, player) => !retired.includes(player));

function withRetired(state: ContestState, player: number): ContestState {
  if (!state.shot || !(player in state.players) || state.retired.includes(player)) return state;
  return stillHere(state).length > 1
    ? { ...state, retired: [...state.retired, player] }
    : refuse(state, { code: "lastPlayer" });
}

function withLayout(state: ContestState, choose: (chance: Chance) => Layout | null): ContestState {
  const chance = chanceFrom(state.random);
  const layout = choose(chance);
  if (!layout) return refuse(state, { code: "noShot" });
  const number = (state.shot?.number ?? 0) + 1;
  return { ...state, random: chance.state(), shot: { ...layout, number, step: "guessing", guesses: [] } };
}

const withNewShot = (state: ContestState): ContestState =>
  withLayout(state, (chance) => nextLayout(state, chance));

function withGuess(
  state: ContestState,
  shot: ContestShot,
  player: number,
  guess: TypedGuess | null,
): ContestState {
  const guesses = state.players.map((_, at) => (at === player ? guess : (shot.guesses[at] ?? null)));
  return { ...state, shot: { ...shot, guesses } };
}

export const inchesOf = (guess: TypedGuess | null | undefined): number | null => {
  const length = parseLength(guess?.text ?? "");
  return length.ok ? length.inches : null;
};

/** Once a guess is in, the shot can no longer be changed under it. */
export const isUntouched = (shot: ContestShot): boolean =>
  shot.step === "guessing" && !shot.guesses.some((guess) => guess?.text);

function landed(state: ContestState, shot: ContestShot): ContestState {
  // A retired player's guess is kept until now, in case the host brings them back.
  const guesses = shot.guesses.map((guess, player) => (state.retired.includes(player) ? null : guess));
  for (const [player, guess] of guesses.entries()) {
    const length = parseLength(guess?.text ?? "");
    if (!length.ok && length.refusal !== "empty")
      return refuse(state, { code: "guess", player, why: length.refusal });
  }
  return guesses.some(inchesOf)
    ? { ...state, shot: { ...shot, guesses, step: "landed" } }
    : refuse(state, { code: "noGuesses" });
}

function whileGuessing(state: ContestState, shot: ContestShot, action: ContestAction): ContestState {
  const turn = whoseTurn(state);
  switch (action.type) {
    case "lockIn": {
      if (turn < 0) return state;
      const length = parseLength(action.text);
      if (!length.ok) return refuse(state, { code: "guess", player: turn, why: length.refusal });
      return withGuess(state, shot, turn, { text: action.text, masked: true });
    }
    case "sitOut":
      return withGuess(state, shot, turn, { text: "", masked: false });
    case "write":
      return withGuess(
        state,
        shot,
        action.player,
        action.text === "" ? null : { text: action.text, masked: false },
      );
    case "retype":
      return withGuess(state, shot, action.player, null);
    case "anotherShot":
      return isUntouched(shot) ? withNewShot(state) : state;
    case "declare": {
      if (!isUntouched(shot)) return state;
      const units = { firer: shot.firer.unit, target: shot.target.unit, [action.role]: action.unit };
      const wanted = units.firer === units.target ? { [action.role]: action.unit } : units;
      return withLayout(state, (chance) => shotOn(shot.table, chance, measuredIn(state), wanted));
    }
    case "land":
      return landed(state, shot);
    default:
      return state;
  }
}

/** A new table or weapon brings a new shot only if nobody has guessed. */
const resettled = (state: ContestState): ContestState =>
  state.shot && isUntouched(state.shot) ? withNewShot(state) : state;

export function step(before: ContestState, action: ContestAction): ContestState {
  const state = before.refusal ? { ...before, refusal: null } : before;
  const { shot, players } = state;
  switch (action.type) {
    case "load": {
      const loaded = { ...action.record, refusal: null };
      // The first release's backups left an unmeasured shot behind.
      return !loaded.shot && loaded.rounds.length > 0 ? withNewShot(loaded) : loaded;
    }
    case "startOver":
      return { ...init(state.random), players: stillHere(state), entry: state.entry };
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
    case "nextRound":
      if (shot && shot.step !== "measured") return state;
      return players.length < CONTEST_LIMITS.fewestPlayers
        ? refuse(state, { code: "tooFew" })
        : withNewShot(state);
    case "measure": {
      if (shot?.step !== "landed") return state;
      const round = { distance: distanceOf(shot), guesses: shot.guesses.map(inchesOf) };
      return { ...state, rounds: [...state.rounds, round], shot: { ...shot, step: "measured" } };
    }
    default:
      return shot?.step === "guessing" ? whileGuessing(state, shot, action) : state;
  }
}
