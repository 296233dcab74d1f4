import { rememberLast } from "../../../activity/remember";
import type { RandomState } from "../../../chance/random";
import { resolveRolls, type WantedRoll } from "../../../chance/rolls";
import type { Hex } from "../../../table/hexes";
import type { Table } from "../../../table/table";
import type { Guess } from "../../hex/play/guessed-range";
import type { Pointing } from "../../hex/play/pointing";
import { fireShot, type Outcome, type Shot, type Step } from "../rules/attack";
import type { Facing } from "../rules/covered-arc";
import { leadersFor, type Order, type ShotRefusal, spotterOf } from "../rules/declare";
import { forceAt, type Game, isTeam, type Weapon } from "../rules/game";
import type { OrderRefusal } from "../rules/orders";
import type { InfantryEvent, InfantryKind } from "../rules/units";

/** A shot that has been declared. It is over once `faces` has all the dice that it needs. */
export type Underway = {
  /** The game as it stood when the shot was declared. */
  readonly before: Game;
  readonly order: Order;
  readonly shot: Shot;
  readonly wasted: ShotRefusal | "blind" | null;
  readonly guess: Guess | null;
  readonly faces: readonly number[];
  /** What the current cue plays. */
  readonly plays: "tape" | "shell" | null;
  readonly measured: boolean;
};

export type Refusal =
  | { readonly code: OrderRefusal | "noMortar" | "noTarget" }
  /** Typed text that does not read. */
  | { readonly problem: string };

/** The hex is kept apart, since the house rule hides it. */
export type LogEntry = { readonly text: string; readonly hex: Hex | null };

/** All that Undo takes back. */
export type Played = { readonly table: Table; readonly game: Game; readonly log: readonly LogEntry[] };

export type AslState = Played & {
  readonly past: readonly Played[];
  readonly random: RandomState;
  readonly ownDice: boolean;
  readonly guessedRange: boolean;
  /** The unit in hand: the firer, or in the Movement Phase the one that moves. */
  readonly firer: number | null;
  readonly target: { readonly unit: number } | { readonly hex: Hex } | null;
  readonly spotted: boolean;
  /** `best`: the best leader on offer, if he helps. */
  readonly leader: number | "best" | null;
  readonly underway: Underway | null;
  readonly refusal: Refusal | null;
  readonly cue: number;
};

export type AslAction =
  | { readonly type: "chooseFirer"; readonly unit: number }
  | { readonly type: "chooseTarget"; readonly unit: number }
  | { readonly type: "chooseHex"; readonly hex: Hex }
  | Pointing
  | { readonly type: "chooseSight"; readonly spotted: boolean }
  | { readonly type: "chooseLeader"; readonly unit: number | null }
  | { readonly type: "giveMortar"; readonly choice: Weapon["choice"] }
  | { readonly type: "manWith"; readonly kind: InfantryKind }
  | { readonly type: "face"; readonly facing: Facing }
  | { readonly type: "designateSpotter"; readonly unit: number; readonly recorded?: boolean }
  | { readonly type: "opportunityFire" }
  | { readonly type: "convert" }
  /** `direction` indexes `neighbours`. */
  | { readonly type: "move"; readonly direction: number }
  | { readonly type: "befall"; readonly unit: number; readonly event: InfantryEvent }
  | { readonly type: "fire"; readonly guess?: string }
  /** With no `faces`, the app rolls. */
  | { readonly type: "roll"; readonly faces?: readonly number[] }
  | { readonly type: "measure" }
  | { readonly type: "nextShot" }
  | { readonly type: "nextPhase" }
  | { readonly type: "undo" }
  | { readonly type: "restart" }
  | { readonly type: "setOwnDice"; readonly on: boolean }
  | { readonly type: "setGuessedRange"; readonly on: boolean };

export function targetHex({ game, target }: AslState): Hex | null {
  return target && ("hex" in target ? target.hex : forceAt(game, target.unit).hex);
}

/** The firer, if it has a mortar. */
export const armedFirer = ({ game, firer }: AslState): number | null =>
  firer !== null && isTeam(forceAt(game, firer)) ? firer : null;

export function chosenLeader({ game, leader }: AslState, firer: number): number | null {
  const leaders = leadersFor(game, firer);
  const chosen = leaders.find(({ index, leadership }) =>
    leader === "best" ? leadership < 0 : index === leader,
  );
  return chosen?.index ?? null;
}

export function orderOf(state: AslState): Order | null {
  const firer = armedFirer(state);
  const hex = targetHex(state);
  if (firer === null || !hex) return null;
  const spotted = state.spotted && spotterOf(state.game, firer) !== null;
  return { firer, hex, spotted, leader: chosenLeader(state, firer) };
}

export type Progress = { readonly steps: readonly Step[] } & (
  | { readonly outcome: Outcome; readonly wanted: null }
  | { readonly outcome: null; readonly wanted: WantedRoll }
);

/** How far the dice so far take the shot. */
export const progressOf = rememberLast((shot: Shot, faces: readonly number[]): Progress => {
  const steps: Step[] = [];
  const resolution = resolveRolls(faces, (roll) => fireShot(shot, roll, (step) => steps.push(step)));
  return resolution.complete
    ? { steps, outcome: resolution.result, wanted: null }
    : { steps, outcome: null, wanted: resolution.wanted };
});
