import { isolated } from "../../../../table/isolated";
import { inserted, named, nameRefusal, namesakeOf, withPlayer } from "./players";
import { askOf, type Contest, refuse, type Taken, withGuess } from "./state";

/** A guess can be put back only while its shot is being guessed, and a contest only until the next has a score. */
export const undoable = (state: Contest): readonly Taken[] =>
  state.taken
    .slice(state.rounds.length > 0 ? state.taken.findLastIndex(({ kind }) => kind === "scores") + 1 : 0)
    .filter(
      (taken) => taken.kind !== "guess" || isStillAsked(state, taken.ask) || isBeforeWipe(state, taken),
    );

const isStillAsked = (state: Contest, ask: number): boolean =>
  state.shot?.step === "guessing" && ask === askOf(state);

const isBeforeWipe = ({ taken: all }: Contest, taken: Taken): boolean =>
  all.indexOf(taken) < all.findLastIndex(({ kind }) => kind === "scores");

export function undoWords(state: Contest): string | null {
  const taken = undoable(state).at(-1);
  if (!taken) return null;
  if (taken.kind === "scores") return "Undo wiping the scores";
  const name = isolated(taken.name);
  return `Undo ${{ player: `removing ${name}`, name: `renaming ${name}`, guess: `retyping ${name}'s guess` }[taken.kind]}`;
}

function playerPutBack(state: Contest, taken: Extract<Taken, { kind: "player" }>): Contest {
  const { players, seats, retired, rounds, shot } = state;
  const { player, name, seat } = taken;
  const refusal = nameRefusal(state, players.length, name);
  if (refusal) return refuse(state, refusal);
  const guess = taken.ask === askOf(state) ? taken.guess : null;
  return {
    ...state,
    players: players.toSpliced(player, 0, name),
    seats: inserted(seats, player, seats.includes(seat) ? null : seat),
    retired: [
      ...retired.map((other) => other + Number(other >= player)),
      ...(taken.wasRetired ? [player] : []),
    ],
    rounds: rounds.map((round, at) => ({
      ...round,
      guesses: inserted(round.guesses, player, taken.guesses[at] ?? null),
    })),
    shot: shot && { ...shot, guesses: inserted(shot.guesses, player, guess) },
  };
}

function putBack(state: Contest, taken: Taken): Contest {
  switch (taken.kind) {
    case "name":
      return named(state, taken.player, taken.name);
    case "guess":
      return withGuess(state, taken.player, taken.guess);
    case "player":
      return playerPutBack(state, taken);
    case "scores":
      // Whoever has joined since is a latecomer.
      return state.players.reduce<Contest>(
        (contest, name, player) =>
          namesakeOf(contest.players, name) < 0
            ? withPlayer(contest, name, state.seats[player] ?? undefined)
            : contest,
        { ...state, ...taken.contest },
      );
  }
}

export function undone(state: Contest): Contest {
  const stack = undoable(state);
  const taken = stack.at(-1);
  if (!taken) return state;
  const next = putBack(state, taken);
  return next.refusal ? refuse(state, next.refusal) : { ...next, taken: stack.slice(0, -1) };
}
