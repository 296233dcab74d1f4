import type { Roller } from "../../../chance/rolls";
import type { Hex } from "../../../table/hexes";
import { type Call, type FireStep, fireAction } from "../rules/fire-action";
import type { Game } from "../rules/game";
import { type Move, type MoveStep, move } from "../rules/movement";
import { resolveHex } from "../rules/resolution";
import { endTurn, type TurnStep } from "../rules/turn";

/** Something declared that may need dice. A `lot` picks the vehicle at risk. */
export type Procedure =
  | { readonly kind: "request"; readonly call: Call; readonly target: Hex | null }
  | { readonly kind: "resolve"; readonly hex: Hex; readonly lot: number }
  | { readonly kind: "move"; readonly hex: Hex; readonly move: Move; readonly lot: number }
  | { readonly kind: "endTurn" };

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
