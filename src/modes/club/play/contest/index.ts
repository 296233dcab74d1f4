import type { Activity, Presented } from "../../../../activity/activity";
import type { Gunnery } from "../../../../activity/gunnery";
import type { Caption, Scoreboard, Screen } from "../../../../activity/screen";
import { describeBase } from "../../../../table/base";
import { isolated } from "../../../../table/isolated";
import type { Lengths } from "../../../../table/lengths";
import { type ModelRef, miniatureAt, unitNames } from "../../../../table/table";
import type { TypedGuess } from "../../formats/contest-record";
import {
  CONTEST_LIMITS,
  type ContestRecord,
  type ContestRound,
  type ContestShot,
} from "../../formats/contest-record";
import { outrunsTable, straysOf } from "./framing";
import { blastOf, weaponOfShot } from "./shots";
import { stageOf } from "./staging";
import { closestIn, scoreIn, standings } from "./standings";
import type { Contest, ContestAction } from "./state";
import { type ContestRefusal, type ContestState, whoseTurn } from "./state";
import { isUntouched, step } from "./step";

export { type ContestAction, type ContestState, init } from "./state";

/** A masked guess has no text here, so no panel can show it. */
export type GuessRow = {
  readonly player: number;
  readonly name: string;
  readonly state: "waiting" | "masked" | "written" | "out";
  readonly text: string;
  /** Why the guess looks like a slip. It never depends on the distance. */
  readonly doubt?: string;
};

export type GuessingPanel = {
  readonly step: "guessing";
  /** A retired player has no row. */
  readonly rows: readonly GuessRow[];
  readonly turn: string | null;
  /** The player whose guess has just been refused. */
  readonly atFault: number | null;
  readonly mayChangeShot: boolean;
  /** On a saved table, the host may pick the units. */
  readonly declaring: {
    readonly units: readonly string[];
    readonly firer: number;
    readonly target: number;
  } | null;
};

export type ContestPanel = {
  readonly players: readonly string[];
  readonly retired: readonly number[];
  readonly entry: ContestRecord["entry"];
  readonly source: string | null;
  readonly weapon: string | null;
  readonly refusal: string | null;
  readonly scores: Scoreboard | null;
  readonly screen: Screen;
} & (
  | { readonly step: "setUp" | "landed" }
  | GuessingPanel
  | { readonly step: "measured"; readonly distance: string }
);

function refusalWords(refusal: ContestRefusal, { players, shot }: Contest, lengths: Lengths): string {
  const { fewestPlayers, mostPlayers, nameLength } = CONTEST_LIMITS;
  switch (refusal.code) {
    case "noName":
      return "Type the player's name.";
    case "longName":
      return `That name is over the limit of ${nameLength} characters.`;
    case "nameTaken":
      return `There is already a player called ${refusal.name}. Add an initial to tell them apart.`;
    case "nameRetired":
      return `${refusal.name} has retired. Press Bring back, or add an initial if this is someone else.`;
    case "lastPlayer":
      return "The last player cannot retire. Bring someone back, or add a latecomer first.";
    case "full":
      return `A contest has at most ${mostPlayers} players.`;
    case "tooFew":
      return `A contest needs at least ${fewestPlayers} players.`;
    case "noGuesses":
      return "Nobody has guessed yet.";
    case "noShot":
      return "That table has no shot to guess: it needs two units that stand apart.";
    case "guess": {
      const length = lengths.read(shot?.guesses[refusal.player]?.text ?? "");
      return `${players[refusal.player]}'s guess: ${lengths.refusal(length.ok ? "unreadable" : length.refusal)}`;
    }
  }
}

function scoreboard(state: ContestState, last: ContestRound | undefined, lengths: Lengths): Scoreboard {
  const roundCells = (player: number): string[] => {
    if (!last) return [];
    const guess = last.guesses[player];
    if (!guess && state.retired.includes(player)) return ["retired", "–"];
    return [guess ? lengths.miss(guess, last.distance) : "no guess", `+${scoreIn(last, player)}`];
  };
  return {
    columns: ["Place", "Player", ...(last ? ["Miss", "Round"] : []), "Total"],
    rows: standings(state).map(({ place, shared, name, player, total }) => [
      `${place}${shared ? "=" : ""}`,
      name,
      ...roundCells(player),
      String(total),
    ]),
  };
}

/** The labels on the table give the guesses, so the room's board leaves their width to the table. */
function withoutMisses({ columns, rows }: Scoreboard): Scoreboard {
  const kept = (cells: readonly string[]): string[] => cells.filter((_, at) => columns[at] !== "Miss");
  return { columns: kept(columns), rows: rows.map(kept) };
}

const listed = (names: readonly string[]): string =>
  names.length > 3 ? `${names.length} players` : new Intl.ListFormat("en-GB").format(names);

function captionOf(state: Contest, shot: ContestShot | null, lengths: Lengths): Caption {
  const { players, rounds, entry } = state;
  if (!shot)
    return { heading: "Guessing contest", text: "Give your name to the host.", progress: "", brief: true };
  const last = rounds.at(-1);
  const named = (some: readonly number[]): string =>
    listed(some.map((player) => isolated(players[player] ?? "")));
  if (shot.step === "measured" && last) {
    const closest = named(closestIn(last));
    const heading = `True distance ${lengths.distance(last.distance)}`;
    return { heading, text: `Closest: ${closest}.`, progress: `Round ${rounds.length}`, brief: true };
  }
  const { width, depth } = shot.table.size;
  const base = (ref: ModelRef): string => describeBase(miniatureAt(shot.table, ref).base);
  const turn = players[whoseTurn(state)];
  const asking =
    entry === "list" ? "Write down your guess" : turn ? `${turn} to guess` : "All guesses are in";
  const weapon = weaponOfShot(shot, state)?.name;
  const progress = `Round ${rounds.length + 1}`;
  if (shot.step === "guessing") {
    const text = `Table ${lengths.size(width)} × ${lengths.size(depth)}. Firer ${base(shot.firer)}, target ${base(shot.target)}.`;
    return { heading: asking, text, progress: weapon ? `${progress}: ${weapon}` : progress, brief: true };
  }
  const strays = straysOf(shot);
  const fall = strays.length > 0 ? `Far from the rest: ${named(strays)}.` : "All the templates are down.";
  const text = `${weapon ? `${isolated(weapon)}, ` : ""}${lengths.size(blastOf(shot, state))} blast. ${fall}`;
  return { heading: "Whose is closest?", text, progress, brief: true };
}

/** What the host typed, unless that was in the other unit. */
function textOf({ text, inches }: TypedGuess, lengths: Lengths): string {
  const now = lengths.read(text);
  return inches && now.ok && now.inches !== inches ? lengths.figure(inches) : text;
}

function guessing(state: Contest, shot: ContestShot, lengths: Lengths): GuessingPanel {
  const rows = state.players.map((name, player): GuessRow => {
    const guess = shot.guesses[player];
    if (!guess) return { player, name, state: "waiting", text: "" };
    if (!guess.inches && guess.text === "") return { player, name, state: "out", text: "" };
    const doubt = outrunsTable(guess.inches ?? 0, shot.table.size) ? "Longer than the table" : undefined;
    return guess.masked || state.entry === "turns"
      ? { player, name, state: "masked", text: "", doubt }
      : { player, name, state: "written", text: textOf(guess, lengths), doubt };
  });
  const mayChangeShot = isUntouched(shot);
  const units = unitNames(shot.table.units);
  return {
    step: "guessing",
    rows: rows.filter(({ player }) => !state.retired.includes(player)),
    turn: state.players[whoseTurn(state)] ?? null,
    atFault: state.refusal?.code === "guess" ? state.refusal.player : null,
    mayChangeShot,
    declaring:
      mayChangeShot && state.source ? { units, firer: shot.firer.unit, target: shot.target.unit } : null,
  };
}

function present(state: Contest, lengths: Lengths): Presented<ContestPanel> {
  const { shot, players, rounds } = state;
  const stage = stageOf(state, lengths);
  // An earlier measurement is shown only until the next shot is.
  const last = shot?.step === "measured" ? rounds.at(-1) : undefined;
  const scores = rounds.length > 0 ? scoreboard(state, last, lengths) : null;
  const forTheRoom = last && scores ? withoutMisses(scores) : null;
  const always = {
    players,
    retired: state.retired,
    entry: state.entry,
    source: state.source?.name ?? null,
    weapon: state.weapon?.name ?? null,
    refusal: state.refusal && refusalWords(state.refusal, state, lengths),
    scores,
    screen: { stage, caption: captionOf(state, shot, lengths), tray: {}, scoreboard: forTheRoom },
  };
  if (shot?.step === "guessing") return { stage, panel: { ...always, ...guessing(state, shot, lengths) } };
  if (last)
    return { stage, panel: { ...always, step: "measured", distance: lengths.distance(last.distance) } };
  return { stage, panel: { ...always, step: shot ? "landed" : "setUp" } };
}

export const contestBy = (gunnery: Gunnery): Activity<ContestState, ContestAction, ContestPanel> => ({
  step: (state, action) => step({ ...state, gunnery }, action),
  present: (state, lengths) => present({ ...state, gunnery }, lengths),
});
