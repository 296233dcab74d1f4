import { type History, NO_HISTORY, remembering } from "../../../activity/history";
import type { SceneEvent } from "../../../activity/stage";
import type { RandomState } from "../../../chance/random";
import type { Roller, WantedRoll } from "../../../chance/rolls";
import { type Hex, hexIsOnTable } from "../../../table/hexes";
import type { Point } from "../../../table/plane";
import type { Table } from "../../../table/table";
import { type Board, forceAt } from "../rules/board";
import type { Guess } from "./guessed-range";

/** The hex is kept apart, since the house rule hides it, and the guess is worded in the player's unit. */
export type LogEntry = { readonly text: string; readonly hex?: Hex; readonly guess?: number };

/** Something declared that needs dice, such as a shot. It changes the game once no more are `wanted`. */
export type Underway<Game, Procedure, Step> = {
  /** The game as it stood when this was declared. */
  readonly before: Game;
  readonly procedure: Procedure;
  readonly guess: Guess | null;
  readonly faces: readonly number[];
  /** How far those faces take it. */
  readonly steps: readonly Step[];
  readonly wanted: WantedRoll | null;
  /** What the current cue plays: the steps from this one on, after the tape if that runs out. */
  readonly plays: { readonly from: number; readonly tape: boolean } | null;
  readonly measured: boolean;
};

/** All that Take back restores. */
type Moment<Game> = {
  readonly units: Table["units"];
  readonly game: Game;
  readonly log: readonly LogEntry[];
};

export type HexState<Game extends Board = Board, Procedure = unknown, Step = unknown> = {
  readonly table: Table;
  readonly game: Game;
  readonly log: readonly LogEntry[];
  readonly history: History<Moment<Game>>;
  readonly random: RandomState;
  readonly ownDice: boolean;
  readonly target: { readonly unit: number } | { readonly hex: Hex } | null;
  readonly underway: Underway<Game, Procedure, Step> | null;
  readonly cue: number;
};

export type UnderwayIn<State extends HexState> = NonNullable<State["underway"]>;
export type ProcedureIn<State extends HexState> = UnderwayIn<State>["procedure"];

/** What the shared play needs to know of one game. */
export type HexRules<State extends HexState> = {
  gameOf(table: Table): State["game"];
  run(
    game: State["game"],
    procedure: ProcedureIn<State>,
    roll: Roller,
    tell: (step: UnderwayIn<State>["steps"][number]) => void,
  ): State["game"];
  logEntry(finished: UnderwayIn<State>): LogEntry;
  /** Faces that the app's next rolls must show. */
  setFaces?(underway: UnderwayIn<State>): readonly number[];
};

/** A click on the table, on a unit or on the ground. With `asTarget` a friend is aimed at, and not taken in hand. */
export type Pointing = {
  readonly type: "point";
  readonly unit: number | null;
  readonly at: Point;
  readonly asTarget: boolean;
};

export type HexAction =
  | Pointing
  | { readonly type: "chooseTarget"; readonly unit: number }
  | { readonly type: "chooseHex"; readonly hex: Hex | null }
  /** With no `faces`, the app rolls. */
  | { readonly type: "roll"; readonly faces?: readonly number[] }
  | { readonly type: "setOwnDice" | "setGuessedRange"; readonly on: boolean }
  | { readonly type: "measure" | "undo" };

export function pointed(event: SceneEvent): Pointing | null {
  if (event.type !== "pick") return null;
  const unit = event.subject.kind === "model" ? event.subject.model.unit : null;
  return { type: "point", unit, at: event.at, asTarget: event.shift };
}

export const NEW_GAME = {
  log: [],
  history: NO_HISTORY,
  ownDice: false,
  target: null,
  underway: null,
  cue: 0,
} as const;

/** Makes a change that Take back can undo. */
export function changed<State extends HexState>(state: State, game: State["game"], entry?: LogEntry): State {
  const { table, log } = state;
  const history = remembering(state.history, { units: table.units, game: state.game, log });
  return { ...state, game, history, log: entry ? [...log, entry] : log };
}

export const targetHex = ({ game, target }: HexState): Hex | null =>
  target && ("hex" in target ? target.hex : forceAt(game, target.unit).hex);

/** Under the house rule only a unit can be named. */
export function aimedAtHex<State extends HexState>(state: State, hex: Hex | null): State {
  if (state.table.guessedRange) return state;
  return { ...state, target: hex && hexIsOnTable(state.game.grid, hex) ? { hex } : null };
}

/** Under the house rule the grid, and all else that would measure a guess, is there only with a locked one. */
export const gridIsShown = ({ table, underway }: HexState): boolean =>
  !table.guessedRange || Boolean(underway?.guess);
