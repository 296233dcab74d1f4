import type { Hex } from "../../../table/hexes";
import { type HexAction, type HexState, targetHex, type UnderwayIn } from "../../hex/play/state";
import type { LhyFacts } from "../rules/facts";
import type { Call } from "../rules/fire-action";
import type { Game } from "../rules/game";
import type { Ammo, MortarType } from "../rules/mortars";
import type { Halt } from "../rules/movement";
import type { Bar } from "../rules/request";
import type { Procedure, Step } from "./procedure";

export type Refusal =
  | { readonly code: Bar | Halt | "fireResolved"; readonly unit: number }
  | { readonly code: "noTarget" | "noEnemy" | "noRefuge" };

export type Task = "fire" | "units";

export type LhyState = HexState<Game, Procedure, Step> & {
  readonly task: Task;
  readonly observer: number | null;
  readonly mortar: MortarType;
  readonly ammo: Ammo;
  /** The unit in hand under Units, and whether the rest of its stack goes with it. */
  readonly unit: number | null;
  readonly together: boolean;
  /** Where the player would have a withdrawing unit go. */
  readonly refuge: Hex | null;
  readonly refusal: Refusal | null;
};

export type LhyUnderway = UnderwayIn<LhyState>;

export type LhyAction =
  | HexAction
  | { readonly type: "chooseTask"; readonly task: Task }
  | { readonly type: "chooseObserver" | "chooseUnit"; readonly unit: number }
  | { readonly type: "chooseMortar"; readonly mortar: MortarType }
  | { readonly type: "chooseAmmo"; readonly ammo: Ammo }
  | { readonly type: "chooseRefuge"; readonly hex: Hex }
  | { readonly type: "request"; readonly guess?: number }
  /** `direction` indexes `neighbours`. */
  | { readonly type: "move"; readonly direction: number }
  /** What the rest of the game has done to the unit in hand. */
  | { readonly type: "amend"; readonly facts: LhyFacts }
  /** The Russian leader in hand is named to help this unit's hex. */
  | { readonly type: "help"; readonly unit: number | null }
  | { readonly type: "setMissionModifier"; readonly value: number }
  | { readonly type: "setOnMyPosition" | "setTogether"; readonly on: boolean }
  /** `advance` resolves the next hex, or with none left ends the turn. */
  | { readonly type: "withdraw" | "fallBack" | "advance" };

export function callOf(state: LhyState): Call | null {
  const { observer, mortar, ammo } = state;
  const hex = targetHex(state);
  return observer !== null && hex ? { observer, mortar, ammo, hex } : null;
}
