// What the room is told: the caption, the scores and the posters.
import type { Caption, Scoreboard } from "../../../../activity/screen";
import { describeBase } from "../../../../table/base";
import { isolated } from "../../../../table/isolated";
import type { Lengths } from "../../../../table/lengths";
import { type ModelRef, miniatureAt } from "../../../../table/table";
import type { ContestRound } from "../../formats/contest-record";
import type { Poster } from "../room-screen";
import { straysOf } from "./framing";
import { roomNames } from "./players";
import { weaponOfShot } from "./shots";
import type { ShotShown } from "./staging";
import { closestIn, scoreIn, standings } from "./standings";
import { awaited, type Contest, whoseTurn } from "./state";
import { DOT_TO_DOT, distanceWords, ESTIMATE_HINT, placeWords, roundWords } from "./wording";

export function scoreboard(state: Contest, last: ContestRound | undefined, lengths: Lengths): Scoreboard {
  const names = roomNames(state.players);
  const roundCells = (player: number): string[] => {
    if (!last) return [];
    const guess = last.guesses[player];
    if (!guess && state.retired.includes(player)) return ["retired", "–"];
    return [guess ? lengths.miss(guess, last.distance) : "no guess", `+${scoreIn(last, player)}`];
  };
  const rounds = last ? state.rounds.slice(0, state.rounds.indexOf(last) + 1) : state.rounds;
  return {
    columns: ["Place", "Player", ...(last ? ["Miss", "Round"] : []), "Total"],
    rows: standings({ ...state, rounds }).map((standing) => [
      placeWords(standing),
      names[standing.player] ?? "",
      ...roundCells(standing.player),
      String(standing.total),
    ]),
  };
}

/** The labels on the table give the guesses, so the room's board leaves their width to the table. */
export function withoutMisses({ columns, rows }: Scoreboard): Scoreboard {
  const kept = (cells: readonly string[]): string[] => cells.filter((_, at) => columns[at] !== "Miss");
  return { columns: kept(columns), rows: rows.map(kept) };
}

const PODIUM_PLACES = 3;

export function posterOf(state: Contest): Poster | undefined {
  const { showing, isFinished } = state;
  const rows = standings(state).map((standing) => ({ ...standing, mark: placeWords(standing) }));
  if (showing === "leaderboard") return { kind: "leaderboard", rows };
  if (showing === null && isFinished)
    return { kind: "podium", rows: rows.filter(({ place }) => place <= PODIUM_PLACES) };
  return undefined;
}

function listed({ players }: Contest, some: readonly number[]): string {
  const names = some.map((player) => isolated(players[player] ?? ""));
  return names.length > 3 ? `${names.length} players` : new Intl.ListFormat("en-GB").format(names);
}

/** A name such as "Dave B." brings its own full stop. */
const stopped = (words: string): string => (/[.!?]$/.test(words) ? words : `${words}.`);

function asking(state: Contest): string {
  const [turn, waiting] = [state.players[whoseTurn(state)], awaited(state)];
  if (state.entry === "list") return "Write down your guess";
  if (turn) return `${isolated(turn)} to guess`;
  return waiting.length > 0 ? `Waiting for ${listed(state, waiting)}` : "All guesses are in";
}

function finish(state: Contest): Omit<Caption, "brief"> {
  const winners = standings(state).filter(({ place }) => place === 1);
  const who = listed(
    state,
    winners.map(({ player }) => player),
  );
  return {
    heading: `${who} ${winners.length > 1 ? "win" : "wins"}`,
    text: `${winners[0]?.total} points out of ${state.rounds.length * 100}.`,
    progress: "Final scores",
  };
}

function words(state: Contest, { shot, blast, round }: ShotShown, lengths: Lengths): Omit<Caption, "brief"> {
  if (state.isFinished && typeof state.showing !== "number") return finish(state);
  if (round) {
    const closest = closestIn(round, lengths);
    return {
      heading: `True distance ${distanceWords(round.distance, round.laid, lengths)}`,
      text: closest.length > 0 ? stopped(`Closest: ${listed(state, closest)}`) : "",
      progress: roundWords(state.rounds.indexOf(round) + 1, state),
    };
  }
  const weapon = weaponOfShot(shot, state)?.name;
  const progress = roundWords(state.rounds.length + 1, state);
  if (shot.step === "guessing") {
    const { width, depth } = shot.table.size;
    const base = (ref: ModelRef): string => describeBase(miniatureAt(shot.table, ref).base);
    const ends = shot.photo ? DOT_TO_DOT : `Firer ${base(shot.firer)}, target ${base(shot.target)}.`;
    const text = `Table ${lengths.size(width)} × ${lengths.size(depth)}. ${ends}`;
    return {
      heading: asking(state),
      text: blast ? text : `${text} ${ESTIMATE_HINT}`,
      progress: weapon ? `${progress}: ${weapon}` : progress,
    };
  }
  const strays = straysOf(shot);
  const fall =
    strays.length > 0
      ? stopped(`Far from the rest: ${listed(state, strays)}`)
      : `All the ${blast ? "templates" : "markers"} are down.`;
  const what = [weapon && isolated(weapon), blast && `${lengths.size(blast)} blast`]
    .filter(Boolean)
    .join(", ");
  return { heading: "Whose is closest?", text: `${what}. ${fall}`, progress };
}

export const captionOf = (state: Contest, shown: ShotShown | null, lengths: Lengths): Caption => ({
  ...(shown
    ? words(state, shown, lengths)
    : { heading: "Guessing contest", text: "Give your name to the host.", progress: "" }),
  brief: true,
});
