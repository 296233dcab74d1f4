import { CONTEST_LIMITS, type ContestRecord } from "../../formats/contest-record";
import { askOf, type Contest, type ContestRefusal, refuse, type Taken } from "./state";

export const tidied = (typed: string): string =>
  typed
    .normalize()
    .replace(/[\p{Cc}\u200B\u202A-\u202E\u2060-\u2069\s]+/gu, " ")
    .trim();

export const namesakeOf = (players: readonly string[], name: string): number =>
  players.findIndex((other) => other.toLowerCase() === name.toLowerCase());

/** `player` is one past the last for a new player. */
export function nameRefusal(
  { players, retired }: ContestRecord,
  player: number,
  typed: string,
): ContestRefusal | null {
  const name = tidied(typed);
  if (player >= CONTEST_LIMITS.mostPlayers) return { code: "full" };
  if (name === "") return { code: "noName" };
  if (name.length > CONTEST_LIMITS.nameLength) return { code: "longName" };
  const namesake = namesakeOf(players, name);
  if (namesake < 0 || namesake === player) return null;
  return { code: retired.includes(namesake) ? "nameRetired" : "nameTaken", name };
}

export function named(state: Contest, player: number, typed: string): Contest {
  const refusal = nameRefusal(state, player, typed);
  return refusal
    ? refuse(state, refusal)
    : { ...state, players: state.players.toSpliced(player, 1, tidied(typed)) };
}

/** A list by player may stop short of the latecomers. */
export const inserted = <Item>(
  list: readonly (Item | null)[],
  player: number,
  item: Item | null,
): (Item | null)[] =>
  Array.from({ length: Math.max(player, list.length) }, (_, at): Item | null => list[at] ?? null).toSpliced(
    player,
    0,
    item,
  );

export function withPlayer(state: Contest, name: string, seat?: string): Contest {
  if (seat && state.seats.includes(seat)) return state;
  const player = state.players.length;
  const next = named(state, player, name);
  return seat && !next.refusal ? { ...next, seats: inserted(next.seats, player, seat) } : next;
}

export const stillHere = ({ players, retired }: ContestRecord): number[] =>
  [...players.keys()].filter((player) => !retired.includes(player));

const isLastHere = (state: Contest, player: number): boolean =>
  state.shot !== null && stillHere(state).every((other) => other === player);

export function withRetired(state: Contest, player: number): Contest {
  if (!state.shot || !(player in state.players) || state.retired.includes(player)) return state;
  return isLastHere(state, player)
    ? refuse(state, { code: "lastPlayer" })
    : { ...state, retired: [...state.retired, player] };
}

export function withoutPlayer(state: Contest, player: number): Contest {
  const { players, seats, retired, rounds, shot } = state;
  const name = players[player];
  if (name === undefined) return state;
  if (isLastHere(state, player)) return refuse(state, { code: "lastPlayer" });
  const taken: Taken = {
    kind: "player",
    player,
    name,
    seat: seats[player] ?? null,
    wasRetired: retired.includes(player),
    guesses: rounds.map(({ guesses }) => guesses[player] ?? null),
    ask: askOf(state),
    guess: shot?.guesses[player] ?? null,
  };
  return {
    ...state,
    players: players.toSpliced(player, 1),
    seats: seats.toSpliced(player, 1),
    retired: retired.filter((other) => other !== player).map((other) => other - Number(other > player)),
    rounds: rounds.map((round) => ({ ...round, guesses: round.guesses.toSpliced(player, 1) })),
    shot: shot && { ...shot, guesses: shot.guesses.toSpliced(player, 1) },
    taken: [...state.taken, taken],
  };
}

/** A label on a narrow screen keeps about this much of a name, and of its start. */
const SURE_LETTERS = { all: 8, first: 3 };

/** A label may lose its middle, so a long name that starts like another has a letter in front. A number would read as a place. */
export function roomNames(players: readonly string[]): string[] {
  const starts = players.map((name) => name.slice(0, SURE_LETTERS.first).toLowerCase());
  return players.map((name, player) =>
    name.length > SURE_LETTERS.all && starts.filter((start) => start === starts[player]).length > 1
      ? `${String.fromCharCode(65 + player)}: ${name}`
      : name,
  );
}
