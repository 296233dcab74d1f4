import type { Gunnery } from "../../../../activity/gunnery";
import type { Gun } from "../../../../activity/order";
import type { ShotState } from "../../../../activity/shot/state";
import type { BandName } from "../../../../coach/dealer/draws";
import type { Armies } from "../../../../coach/dealer/setting";
import type { RecordedRound, RecordedShot } from "../../../../coach/record";
import type { Point } from "../../../../table/plane";
import type { ModelRef, Table } from "../../../../table/table";
import type { Viewpoint } from "../../../../table/viewpoint";
import type { SavedRound } from "../../formats/saved-round";
import type { PracticeSettings } from "../../formats/settings";
import type { DrillRules } from "./drill-rules";

/** The player's own, from their armoury. */
export type Arms = Pick<Table, "weapons" | "deck">;

/** The table of the moment, with the shot on it. */
export type Scene = {
  readonly shot: ShotState;
  /** Where the dealer stood the player. */
  readonly viewpoint: Viewpoint;
  /** The weapons that were asked for by name, with their own ranges. */
  readonly named: readonly Gun[];
  /** See `RecordedShot`. */
  readonly band?: BandName | undefined;
  /** Weak spot: hidden targets were asked for, and the rules allow none. */
  readonly mustSee?: boolean;
  /** Battle: the table before the enemy's last move, and the fates as this turn began. */
  readonly lastTurn?: Pick<ShotState, "table" | "fates"> | undefined;
  /** Ranging in: where the last shell fell, and the shot that put it there. */
  readonly lastFall?: { readonly at: Point; readonly shot: ShotState };
};

/** A rule system, as the dealer needs it. */
export type Game = { readonly gunnery: Gunnery; readonly armies?: Armies | undefined };

/** What has been loaded for a round. `games` has each system that its set-up and the settings name. */
export type Supplies = {
  readonly rules: DrillRules;
  readonly games: Readonly<Record<string, Game>>;
  readonly arms: Arms;
};

export type RoundState = Scene &
  Supplies & {
    readonly saved: SavedRound;
    readonly settings: PracticeSettings;
    /** A shared round that is played again, or a reopened shot. It is neither saved nor recorded. */
    readonly isReplay: boolean;
    /** A recorded shot, shown again with its guess and none of its luck. */
    readonly isReopened?: boolean;
    readonly isStanding: boolean;
  };

export type Call = NonNullable<RecordedShot["call"]>;

/** `at` is the time, and `viewpoint` is where the player stands if they have moved. */
type Moment = { readonly at: number; readonly viewpoint?: Viewpoint | undefined };

export type RoundAction =
  | (Moment & { readonly type: "fire"; readonly guess: number; readonly shortBy?: number | undefined })
  | (Moment & { readonly type: "call"; readonly call: Call })
  | { readonly type: "goOn" | "measure" | "nextShot" | "giveUp" }
  | { readonly type: "chooseTarget"; readonly unit: number }
  | { readonly type: "stepTarget"; readonly by: 1 | -1 }
  | { readonly type: "point"; readonly model: ModelRef }
  | { readonly type: "look"; readonly viewpoint: Viewpoint }
  | { readonly type: "settle"; readonly settings: Partial<PracticeSettings> }
  | (Partial<Omit<Supplies, "rules">> & { readonly type: "supply" })
  /** What another tab has saved. */
  | { readonly type: "resume"; readonly saved: SavedRound }
  /** What the record holds of this round. Its guesses came first, and so they stand. */
  | { readonly type: "recorded"; readonly round: RecordedRound };

export const currentShot = ({ shots, number }: SavedRound): RecordedShot | undefined =>
  shots.find((shot) => shot.number === number);

/** The range that was called, where that is short of the estimate that is scored. */
export function callOf({ saved, rules, shot: { phase } }: RoundState): number | undefined {
  if (rules.calls || !("order" in phase) || phase.order.mode !== "indirect") return undefined;
  return phase.order.guess === currentShot(saved)?.guess ? undefined : phase.order.guess;
}

/** The shot whose working is shown. A drill that fires none lays out its own measuring. */
export const shotToWork = ({ rules, shot }: RoundState): ShotState | null => (rules.firerWord ? null : shot);
