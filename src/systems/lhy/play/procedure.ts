import { rememberLast } from "../../../activity/remember";
import { type Roller, resolveRolls, type WantedRoll } from "../../../chance/rolls";
import type { Hex } from "../../../table/hexes";
import type { Guess } from "../../hex/play/guessed-range";
import { type Call, type FireStep, fireAction } from "../rules/fire-action";
import type { Game } from "../rules/game";
import { type Move, type MoveStep, move } from "../rules/movement";
import { resolveHex } from "../rules/resolution";
import { endTurn, type TurnStep } from "../rules/turn";

/** Something declared that may need dice. A `lot` picks the vehicle at risk. */
export type Procedure =
  | {
      readonly kind: "request";
      readonly call: Call;
      readonly target: Hex | null;
      readonly guess: Guess | null;
    }
  | { readonly kind: "resolve"; readonly hex: Hex; readonly lot: number }
  | { readonly kind: "move"; readonly hex: Hex; readonly move: Move; readonly lot: number }
  | { readonly kind: "endTurn" };

export const isGuessed = (procedure: Procedure): boolean =>
  procedure.kind === "request" && procedure.guess !== null;

export type Step = FireStep | MoveStep | TurnStep;

export function run(game: Game, procedure: Procedure, roll: Roller, tell: (step: Step) => void): Game {
  switch (procedure.kind) {
    case "request":
      return fireAction(game, procedure.call, procedure.target, roll, tell);
    case "resolve":
      return resolveHex(game, procedure.hex, procedure.lot, roll, tell);
    case "move":
      return move(game, procedure.move, procedure.lot, roll, tell);
    case "endTurn":
      return endTurn(game, roll, tell);
  }
}

/** A procedure is over once `faces` has all the dice that it needs. */
export type Underway = {
  readonly before: Game;
  readonly procedure: Procedure;
  readonly faces: readonly number[];
  /** The current cue plays its steps from this one on. */
  readonly playsFrom: number | null;
  readonly measured: boolean;
};

export type Progress = { readonly steps: readonly Step[] } & (
  | { readonly after: Game; readonly wanted: null }
  | { readonly after: null; readonly wanted: WantedRoll }
);

const replayed = rememberLast((before: Game, procedure: Procedure, faces: readonly number[]): Progress => {
  const steps: Step[] = [];
  const resolution = resolveRolls(faces, (roll) => run(before, procedure, roll, (step) => steps.push(step)));
  return resolution.complete
    ? { steps, after: resolution.result, wanted: null }
    : { steps, after: null, wanted: resolution.wanted };
});

/** How far the dice so far take it. */
export const progressOf = ({ before, procedure, faces }: Underway): Progress =>
  replayed(before, procedure, faces);
