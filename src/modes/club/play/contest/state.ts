import type { Gunnery, Variant } from "../../../../activity/gunnery";
import type { Gun } from "../../../../activity/order";
import { hashOf, type RandomState } from "../../../../chance/random";
import { RULE_SYSTEMS } from "../../../../systems/list";
import type { Table } from "../../../../table/table";
import type { ContestPhoto, ContestRecord, ContestShot, TypedGuess } from "../../formats/contest-record";

export type ContestRefusal =
  | {
      readonly code:
        | "noName"
        | "longName"
        | "full"
        | "tooFew"
        | "lastPlayer"
        | "noGuesses"
        | "noShot"
        | "ranOut"
        | "noPair";
    }
  | { readonly code: "nameTaken" | "nameRetired"; readonly name: string }
  | { readonly code: "guess"; readonly player: number };

/** A guess with the shot that it answered. */
export type Answer = { readonly ask: number; readonly guess: TypedGuess | null };

/** What a deletion or a replacement took. Undo puts back only that, so play since then is kept. */
export type Taken =
  | { readonly kind: "scores"; readonly contest: ContestRecord }
  | ({ readonly player: number; readonly name: string } & (
      | { readonly kind: "name" }
      | (Answer & { readonly kind: "guess" })
      | (Answer & {
          readonly kind: "player";
          readonly seat: string | null;
          readonly wasRetired: boolean;
          readonly guesses: readonly (number | null)[];
        })
    ));

/** The record is what survives a reload. The rest is of the moment. */
export type ContestState = ContestRecord & {
  readonly refusal: ContestRefusal | null;
  /** The latest is last. */
  readonly taken: readonly Taken[];
  /** What the room sees in place of the shot: the leaderboard, how to join, or a round by its index. */
  readonly showing: "leaderboard" | "invitation" | number | null;
};

export const AT_REST = { refusal: null, taken: [], showing: null } as const;

/** The rules of each system that is played with a tape. Any other system's table is fired on by the first's. */
export type Gunneries = (system: string | undefined) => Gunnery;

/** The contest with the rules that it is fired by, which are never stored. */
export type Contest = ContestState & { readonly gunneryOf: Gunneries };

export type ContestAction =
  | { readonly type: "addPlayer"; readonly name: string; readonly seat?: string }
  /** `name` is whatever has been typed and not added. */
  | { readonly type: "start"; readonly name: string }
  | { readonly type: "renamePlayer"; readonly player: number; readonly name: string }
  | { readonly type: "removePlayer" | "retire" | "bringBack" | "retype"; readonly player: number }
  /** With no table, shots are dealt. */
  | { readonly type: "chooseTable"; readonly table: Table | null }
  | { readonly type: "choosePhoto"; readonly photo: ContestPhoto }
  | { readonly type: "chooseWeapon"; readonly weapon: Gun | null }
  | { readonly type: "chooseSystem"; readonly system: string; readonly variant?: string | undefined }
  | { readonly type: "chooseLength"; readonly length: number | null }
  | { readonly type: "chooseSeconds"; readonly seconds: number | null }
  | { readonly type: "show"; readonly showing: ContestState["showing"] }
  | { readonly type: "startClock"; readonly now: number }
  | { readonly type: "timeUp"; readonly ask: number }
  | { readonly type: "phoneIn"; readonly seat: string; readonly ask: number; readonly inches: number }
  /** The chosen weapon, and those that the chosen table carries, as the armoury now has them. */
  | { readonly type: "rearm"; readonly weapon: Gun | null; readonly carried: Table["weapons"] }
  | { readonly type: "chooseEntry"; readonly entry: ContestRecord["entry"] }
  | { readonly type: "declare"; readonly role: "firer" | "target"; readonly unit: number }
  /** With no inches the player sits out. It never replaces a guess. */
  | { readonly type: "lockIn"; readonly player: number; readonly inches: number | null }
  | { readonly type: "write"; readonly player: number; readonly text: string; readonly inches: number | null }
  | { readonly type: "nextRound" | "anotherShot" | "land" | "measure" | "finish" | "playOn" }
  | { readonly type: "startOver" | "undo" };

const USUAL_LENGTH = 5;

export const init = (random: RandomState): ContestState => ({
  random,
  players: [],
  retired: [],
  seats: [],
  entry: "turns",
  length: USUAL_LENGTH,
  seconds: null,
  isFinished: false,
  system: RULE_SYSTEMS[0].id,
  source: null,
  weapon: null,
  rounds: [],
  shot: null,
  ...AT_REST,
});

export function chosenVariant({ gunneryOf, system, variant }: Contest): Variant | undefined {
  const { variants = [] } = gunneryOf(system);
  return variants.find(({ name }) => name === variant) ?? variants[0];
}

export const refuse = (state: Contest, refusal: ContestRefusal): Contest => ({ ...state, refusal });

/** The players who are still here and have no guess. */
export const awaited = ({ players, retired, shot }: ContestRecord): number[] =>
  [...players.keys()].filter((player) => !retired.includes(player) && !shot?.guesses[player]);

/** Who is next at the keyboard, or -1 once all who have no phone have had their turn. */
export const whoseTurn = (state: ContestRecord): number =>
  awaited(state).find((player) => !state.seats[player]) ?? -1;

/** A name for the shot that no other has, in this contest or the next. It tells nothing about the shot. */
export const askOf = ({ random, shot }: ContestRecord): number => hashOf(`${random} ${shot?.number}`);

export const isLastRoundPlayed = ({ length, rounds }: ContestRecord): boolean =>
  length !== null && rounds.length >= length;

/** Once a guess is in, the shot can no longer be changed under it. */
export const isUntouched = (shot: ContestShot): boolean =>
  shot.step === "guessing" && !shot.guesses.some((guess) => guess?.inches || guess?.text);

export function withGuess(state: Contest, player: number, guess: TypedGuess | null): Contest {
  const { shot, players } = state;
  if (!shot) return state;
  const guesses = players.map((_, at) => (at === player ? guess : (shot.guesses[at] ?? null)));
  return { ...state, shot: { ...shot, guesses } };
}
