import type { Activity, Presented } from "../../../../activity/activity";
import type { Scoreboard } from "../../../../activity/screen";
import type { Working } from "../../../../activity/working/working";
import type { Lengths } from "../../../../table/lengths";
import { unitNames } from "../../../../table/table";
import type { ContestRecord, ContestShot, TypedGuess } from "../../formats/contest-record";
import type { RoomScreen } from "../room-screen";
import { outrunsTable } from "./framing";
import { captionOf, posterOf, scoreboard, withoutMisses } from "./room";
import { shotShown, stageOf, workedStage, workingShown } from "./staging";
import {
  type Contest,
  type ContestAction,
  type ContestState,
  chosenVariant,
  type Gunneries,
  isLastRoundPlayed,
  isUntouched,
  whoseTurn,
} from "./state";
import { step } from "./step";
import { undoWords } from "./undo";
import { distanceWords, refusalWords } from "./wording";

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
  /** The player who is next at the keyboard, or -1. */
  readonly turn: number;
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

export type MeasuredPanel = {
  readonly step: "measured";
  readonly distance: string;
  /** What the host does next. */
  readonly next: "nextRound" | "finish" | null;
  /** The rounds that can be looked back at, and the one on show, by index. */
  readonly past: readonly number[];
  readonly round: number;
  /** False while the scores are the totals alone. */
  readonly showsMisses: boolean;
  readonly working: Working | null;
};

export type ContestPanel = Pick<
  ContestRecord,
  "players" | "retired" | "seats" | "entry" | "length" | "seconds" | "system"
> & {
  readonly showing: ContestState["showing"];
  readonly variant: string | undefined;
  readonly undo: string | null;
  readonly source: string | null;
  readonly photoId: string | null;
  readonly weapon: string | null;
  readonly refusal: string | null;
  readonly scores: Scoreboard | null;
  readonly screen: RoomScreen;
} & ({ readonly step: "setUp" | "landed" } | GuessingPanel | MeasuredPanel);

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
    turn: whoseTurn(state),
    atFault: state.refusal?.code === "guess" ? state.refusal.player : null,
    mayChangeShot,
    declaring:
      mayChangeShot && state.source && !shot.photo
        ? { units, firer: shot.firer.unit, target: shot.target.unit }
        : null,
  };
}

function present(state: Contest, lengths: Lengths): Presented<ContestPanel> {
  const { shot, players, retired, seats, entry, length, seconds, system, showing, rounds } = state;
  const shown = shotShown(state);
  // An earlier measurement is shown only until the next shot is.
  const round = shown?.round;
  const working = workingShown(state, shown, lengths);
  const bare = stageOf(state, lengths);
  const stage = working && round ? workedStage(bare, round, working, lengths) : bare;
  const poster = posterOf(state);
  const scores = rounds.length > 0 ? scoreboard(state, poster ? undefined : round, lengths) : null;
  const caption = captionOf(state, shown, lengths);
  const screen = {
    stage,
    caption:
      working && !poster
        ? { ...caption, text: `${caption.text} ${working.words.sentence}`, brief: false }
        : caption,
    tray: {},
    scoreboard: round && scores && !poster ? (working ? scores : withoutMisses(scores)) : null,
    poster,
    photo: shown ? shown.shot.photo : state.photo,
    endsAt: (shot?.step === "guessing" && shot.endsAt) || undefined,
  };
  const always = {
    players,
    retired,
    seats,
    entry,
    length,
    seconds,
    system,
    variant: chosenVariant(state)?.name,
    showing,
    source: state.source?.name ?? null,
    photoId: state.photo?.id ?? null,
    weapon: state.weapon?.name ?? null,
    refusal: state.refusal && refusalWords(state.refusal, state, lengths),
    undo: undoWords(state),
    scores,
    screen,
  };
  if (shot?.step === "guessing") return { stage, panel: { ...always, ...guessing(state, shot, lengths) } };
  if (!round) return { stage, panel: { ...always, step: shot ? "landed" : "setUp" } };
  const measured: MeasuredPanel = {
    step: "measured",
    distance: distanceWords(round.distance, round.laid, lengths),
    next: state.isFinished ? null : isLastRoundPlayed(state) ? "finish" : "nextRound",
    past: [...rounds.keys()].filter((index) => rounds[index]?.laid),
    round: rounds.indexOf(round),
    showsMisses: !poster,
    working: poster ? null : working,
  };
  return { stage, panel: { ...always, ...measured } };
}

export const contestBy = (gunneryOf: Gunneries): Activity<ContestState, ContestAction, ContestPanel> => ({
  step: (state, action) => step({ ...state, gunneryOf }, action),
  present: (state, lengths) => present({ ...state, gunneryOf }, lengths),
});
