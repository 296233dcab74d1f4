import { type HexAction, type HexState, targetHex, type UnderwayIn } from "../../hex/play/state";
import { forceAt } from "../../hex/rules/board";
import type { Step } from "../rules/attack";
import type { CommandRefusal } from "../rules/commands";
import type { Facing } from "../rules/covered-arc";
import { leadersFor, type ShotChoice, spotterOf } from "../rules/declare";
import { type Game, isTeam, type Weapon } from "../rules/game";
import type { InfantryEvent, InfantryKind } from "../rules/units";

export type Refusal = CommandRefusal | "noMortar" | "noTarget";

export type AslState = HexState<Game, ShotChoice, Step> & {
  /** The unit in hand: the firer, or in the Movement Phase the one that moves. */
  readonly firer: number | null;
  readonly spotted: boolean;
  /** `best`: the best leader on offer, if he helps. */
  readonly leader: number | "best" | null;
  readonly refusal: Refusal | null;
};

export type ShotUnderway = UnderwayIn<AslState>;

export type AslAction =
  | HexAction
  | { readonly type: "chooseFirer"; readonly unit: number }
  | { readonly type: "chooseSight"; readonly spotted: boolean }
  | { readonly type: "chooseLeader"; readonly unit: number | null }
  | { readonly type: "giveMortar"; readonly choice: Weapon["choice"] }
  | { readonly type: "manWith"; readonly kind: InfantryKind }
  | { readonly type: "face"; readonly facing: Facing }
  | { readonly type: "designateSpotter"; readonly unit: number; readonly recorded?: boolean }
  /** `direction` indexes `neighbours`. */
  | { readonly type: "move"; readonly direction: number }
  | { readonly type: "recordEvent"; readonly unit: number; readonly event: InfantryEvent }
  | { readonly type: "fire"; readonly guess?: number }
  | { readonly type: "opportunityFire" | "convert" | "nextShot" | "nextPhase" };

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

export function choiceOf(state: AslState): ShotChoice | null {
  const firer = armedFirer(state);
  const hex = targetHex(state);
  if (firer === null || !hex) return null;
  const spotted = state.spotted && spotterOf(state.game, firer) !== null;
  return { firer, hex, spotted, leader: chosenLeader(state, firer) };
}
