import type { RandomState } from "../../../chance/random";
import type { Hex } from "../../../table/hexes";
import type { Table } from "../../../table/table";
import type { Pointing } from "../../hex/play/pointing";
import type { LhyFacts } from "../rules/facts";
import type { Call } from "../rules/fire-action";
import { forceAt, type Game } from "../rules/game";
import type { Ammo, MortarType } from "../rules/mortars";
import type { Halt } from "../rules/movement";
import type { Bar } from "../rules/request";
import { progressOf, type Underway } from "./procedure";

export type Refusal =
  | { readonly code: Bar | Halt | "fireResolved"; readonly unit: number }
  | { readonly code: "noTarget" | "noEnemy" | "noRefuge" }
  /** Typed text that does not read. */
  | { readonly problem: string };

/** The hex is kept apart, since the house rule hides it. */
export type LogEntry = { readonly text: string; readonly hex: Hex | null };

/** All that Take back restores. */
export type Played = { readonly game: Game; readonly log: readonly LogEntry[] };

export type Task = "fire" | "units";

export type LhyState = Played & {
  readonly table: Table;
  readonly past: readonly Played[];
  readonly random: RandomState;
  readonly ownDice: boolean;
  readonly guessedRange: boolean;
  readonly task: Task;
  readonly observer: number | null;
  readonly mortar: MortarType;
  readonly ammo: Ammo;
  readonly target: { readonly unit: number } | { readonly hex: Hex } | null;
  /** The unit in hand under Units, and whether the rest of its stack goes with it. */
  readonly unit: number | null;
  readonly together: boolean;
  /** Where the player would have a withdrawing unit go. */
  readonly refuge: Hex | null;
  readonly underway: Underway | null;
  readonly refusal: Refusal | null;
  readonly cue: number;
};

export type LhyAction =
  | { readonly type: "chooseTask"; readonly task: Task }
  | { readonly type: "chooseObserver" | "chooseTarget" | "chooseUnit"; readonly unit: number }
  | { readonly type: "chooseMortar"; readonly mortar: MortarType }
  | { readonly type: "chooseAmmo"; readonly ammo: Ammo }
  | { readonly type: "chooseHex" | "chooseRefuge"; readonly hex: Hex }
  | Pointing
  | { readonly type: "request"; readonly guess?: string }
  /** `direction` indexes `neighbours`. */
  | { readonly type: "move"; readonly direction: number }
  /** What the rest of the game has done to the unit in hand. */
  | { readonly type: "amend"; readonly facts: LhyFacts }
  /** The Russian leader in hand is named to help this unit's hex. */
  | { readonly type: "help"; readonly unit: number | null }
  | { readonly type: "setMissionModifier"; readonly value: number }
  /** With no `faces`, the app rolls. */
  | { readonly type: "roll"; readonly faces?: readonly number[] }
  | {
      readonly type: "setOnMyPosition" | "setTogether" | "setOwnDice" | "setGuessedRange";
      readonly on: boolean;
    }
  /** `advance` resolves the next hex, or with none left ends the turn. */
  | { readonly type: "withdraw" | "fallBack" | "advance" | "measure" | "undo" | "restart" };

export function callOf({ game, observer, mortar, ammo, target }: LhyState): Call | null {
  if (observer === null || !target) return null;
  return { observer, mortar, ammo, hex: "hex" in target ? target.hex : forceAt(game, target.unit).hex };
}

/** Under the house rule the grid appears with the turn's first guess, and goes whenever another may be made. */
export function gridIsShown({ guessedRange, game, underway, task }: LhyState): boolean {
  if (!guessedRange) return true;
  // Fire on My Position may be refused, and the same mortar then guessed with.
  if (underway?.procedure.kind === "request" && !underway.procedure.guess)
    return progressOf(underway).steps.some(({ step }) => step === "landing");
  if (underway) return underway.procedure.kind !== "endTurn";
  const hasFired = Object.values(game.mortars).some((mortars) => Object.values(mortars).includes("fired"));
  return game.withdrawing.length > 0 || (task === "units" && hasFired);
}
