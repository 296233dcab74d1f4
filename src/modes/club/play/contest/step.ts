import { type Chance, chanceFrom } from "../../../../chance/random";
import { sameData } from "../../../../table/changes";
import { CONTEST_LIMITS, type ContestShot, type TypedGuess } from "../../formats/contest-record";
import { named, stillHere, withoutPlayer, withPlayer, withRetired } from "./players";
import { blastOf, distanceOf, nextShot, type ShotFound, shotOn } from "./shots";
import {
  askOf,
  awaited,
  type Contest,
  type ContestAction,
  isLastRoundPlayed,
  isUntouched,
  refuse,
  withGuess,
} from "./state";
import { undone } from "./undo";

function withShot(state: Contest, choose: (chance: Chance) => ShotFound): Contest {
  const chance = chanceFrom(state.random);
  const laid = choose(chance);
  if (typeof laid === "string") return refuse(state, { code: laid });
  const number = (state.shot?.number ?? 0) + 1;
  const shot = { ...laid, number, step: "guessing", endsAt: null, guesses: [] } as const;
  return { ...state, random: chance.state(), shot, showing: null };
}

const withNewShot = (state: Contest): Contest => withShot(state, (chance) => nextShot(state, chance));

function landed(state: Contest, shot: ContestShot): Contest {
  // A retired player's guess is kept until now, in case the host brings them back.
  const guesses = shot.guesses.map((guess, player) => (state.retired.includes(player) ? null : guess));
  const player = guesses.findIndex((guess) => guess?.text.trim() && !guess.inches);
  if (player >= 0) return refuse(state, { code: "guess", player });
  return guesses.some((guess) => guess?.inches)
    ? { ...state, shot: { ...shot, guesses, step: "landed" }, showing: null }
    : refuse(state, { code: "noGuesses" });
}

const lockedIn = (state: Contest, player: number, inches: number | null): Contest =>
  awaited(state).includes(player)
    ? withGuess(state, player, { inches, text: "", masked: inches !== null })
    : state;

/** Typing on in the host's list only edits what can be seen, so there is nothing to undo. */
function replaced(state: Contest, player: number, next: TypedGuess | null): Contest {
  const [guess, name] = [state.shot?.guesses[player], state.players[player] ?? ""];
  const isLost = guess && (guess.masked || (next === null && guess.inches));
  const taken = isLost ? [{ kind: "guess", player, name, ask: askOf(state), guess } as const] : [];
  return { ...withGuess(state, player, next), taken: [...state.taken, ...taken] };
}

/** A host who types a list still has the written guesses to copy, so then only the phones are closed. */
function timedOut(state: Contest, shot: ContestShot): Contest {
  const over = { ...shot, endsAt: 0 };
  if (state.entry === "turns") return landed({ ...state, shot: over }, over);
  return awaited(state)
    .filter((player) => state.seats[player])
    .reduce<Contest>((contest, player) => lockedIn(contest, player, null), { ...state, shot: over });
}

function whileGuessing(state: Contest, shot: ContestShot, action: ContestAction): Contest {
  switch (action.type) {
    case "lockIn":
      return lockedIn(state, action.player, action.inches);
    case "phoneIn":
      return action.ask === askOf(state)
        ? lockedIn(state, state.seats.indexOf(action.seat), action.inches)
        : state;
    case "write": {
      const { player, text, inches } = action;
      return replaced(state, player, text === "" ? null : { inches, text, masked: false });
    }
    case "retype":
      return replaced(state, action.player, null);
    case "startClock":
      return state.seconds && shot.endsAt === null
        ? { ...state, shot: { ...shot, endsAt: action.now + state.seconds * 1000 } }
        : state;
    case "timeUp":
      return shot.endsAt && action.ask === askOf(state) ? timedOut(state, shot) : state;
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

function measured(state: Contest, shot: ContestShot): Contest {
  const { table, firer, target, viewpoint, isDealt, photo } = shot;
  const round = {
    distance: distanceOf(shot),
    guesses: shot.guesses.map((guess) => guess?.inches ?? null),
    laid: { table, firer, target, viewpoint, isDealt, photo, blast: blastOf(shot, state) },
  };
  return { ...state, rounds: [...state.rounds, round], shot: { ...shot, step: "measured" }, showing: null };
}

function wiped(state: Contest): Contest {
  const here = stillHere(state);
  return {
    ...state,
    players: state.players.filter((_, player) => here.includes(player)),
    seats: here.map((player) => state.seats[player] ?? null),
    retired: [],
    rounds: [],
    shot: null,
    isFinished: false,
    showing: null,
    taken: [...state.taken, { kind: "scores", contest: state }],
  };
}

function started(state: Contest): Contest {
  if (state.refusal || state.shot) return state;
  return state.players.length < CONTEST_LIMITS.fewestPlayers
    ? refuse(state, { code: "tooFew" })
    : withNewShot(state);
}

/** A new table or weapon brings a new shot only if nobody has guessed. */
const resettled = (state: Contest): Contest =>
  state.shot && isUntouched(state.shot) ? withNewShot(state) : state;

function betweenRounds(state: Contest, action: ContestAction): Contest {
  const { rounds, length } = state;
  switch (action.type) {
    case "nextRound":
      return state.isFinished || isLastRoundPlayed(state) ? state : withNewShot(state);
    case "finish":
      return { ...state, isFinished: true, showing: null };
    case "playOn": {
      const next = withNewShot(state);
      return next.refusal
        ? next
        : { ...next, isFinished: false, length: length && Math.max(length, rounds.length + 1) };
    }
    default:
      return state;
  }
}

export function step(before: Contest, action: ContestAction): Contest {
  const state = before.refusal ? { ...before, refusal: null } : before;
  const { shot, players } = state;
  switch (action.type) {
    case "start":
      return started(action.name.trim() === "" ? state : withPlayer(state, action.name));
    case "startOver":
      return shot ? wiped(state) : state;
    case "undo":
      return undone(state);
    case "addPlayer":
      return withPlayer(state, action.name, action.seat);
    case "renamePlayer": {
      const { player } = action;
      const name = players[player];
      const next = name === undefined ? state : named(state, player, action.name);
      return name === undefined || next.players[player] === name
        ? next
        : { ...next, taken: [...state.taken, { kind: "name", player, name }] };
    }
    case "removePlayer":
      return withoutPlayer(state, action.player);
    case "retire":
      return withRetired(state, action.player);
    case "bringBack":
      return { ...state, retired: state.retired.filter((player) => player !== action.player) };
    case "chooseEntry":
      return { ...state, entry: action.entry };
    case "chooseLength":
      return { ...state, length: action.length };
    case "chooseSeconds":
      return { ...state, seconds: action.seconds, shot: shot && { ...shot, endsAt: null } };
    case "chooseTable":
      return resettled({ ...state, source: action.table, photo: undefined });
    case "choosePhoto":
      return resettled({ ...state, source: null, photo: action.photo });
    case "chooseSystem":
      return resettled({ ...state, system: action.system, variant: action.variant, weapon: null });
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
    case "show": {
      // An earlier measurement would help with the shot in play.
      const { showing } = action;
      const isAllowed =
        typeof showing !== "number" || (shot?.step === "measured" && state.rounds[showing]?.laid);
      return isAllowed ? { ...state, showing } : state;
    }
    default:
      if (!shot) return action.type === "nextRound" ? started(state) : state;
      if (shot.step === "landed") return action.type === "measure" ? measured(state, shot) : state;
      return shot.step === "guessing" ? whileGuessing(state, shot, action) : betweenRounds(state, action);
  }
}
