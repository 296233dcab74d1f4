import type { Gunnery } from "../../../../activity/gunnery";
import type { Gun } from "../../../../activity/order";
import type { RandomState } from "../../../../chance/random";
import type { Table } from "../../../../table/table";
import type { ContestRecord } from "../../formats/contest-record";

export type ContestRefusal =
  | { readonly code: "noName" | "longName" | "full" | "tooFew" | "lastPlayer" | "noGuesses" | "noShot" }
  | { readonly code: "nameTaken" | "nameRetired"; readonly name: string }
  | { readonly code: "guess"; readonly player: number };

/** The record is what survives a reload. The rest is of the moment. */
export type ContestState = ContestRecord & { readonly refusal: ContestRefusal | null };

/** The contest with the rules that it is fired by, which are never stored. */
export type Contest = ContestState & { readonly gunnery: Gunnery };

export type ContestAction =
  | { readonly type: "addPlayer"; readonly name: string }
  | { readonly type: "renamePlayer"; readonly player: number; readonly name: string }
  | { readonly type: "removePlayer" | "retire" | "bringBack" | "retype"; readonly player: number }
  /** With no table, shots are dealt. */
  | { readonly type: "chooseTable"; readonly table: Table | null }
  | { readonly type: "chooseWeapon"; readonly weapon: Gun | null }
  /** The chosen weapon, and those that the chosen table carries, as the armoury now has them. */
  | { readonly type: "rearm"; readonly weapon: Gun | null; readonly carried: Table["weapons"] }
  | { readonly type: "chooseEntry"; readonly entry: ContestRecord["entry"] }
  | { readonly type: "declare"; readonly role: "firer" | "target"; readonly unit: number }
  /** The guess of the player whose turn it is. */
  | { readonly type: "lockIn"; readonly inches: number }
  | { readonly type: "write"; readonly player: number; readonly text: string; readonly inches: number | null }
  | { readonly type: "sitOut" | "nextRound" | "anotherShot" | "land" | "measure" | "startOver" };

export const init = (random: RandomState): ContestState => ({
  random,
  players: [],
  retired: [],
  entry: "turns",
  source: null,
  weapon: null,
  rounds: [],
  shot: null,
  refusal: null,
});

/** The first player who is still here and has no guess, or -1 once all have had their turn. */
export const whoseTurn = ({ players, retired, shot }: ContestState): number =>
  players.findIndex((_, player) => !retired.includes(player) && !shot?.guesses[player]);
