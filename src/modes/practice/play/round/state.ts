import type { Gunnery } from "../../../../activity/gunnery";
import type { ShotState } from "../../../../activity/shot/state";
import type { RecordedRound, RecordedShot } from "../../../../coach/record";
import type { Point } from "../../../../table/plane";
import type { ModelRef, Table } from "../../../../table/table";
import type { Viewpoint } from "../../../../table/viewpoint";
import type { SavedRound } from "../../formats/saved-round";
import type { PracticeSettings } from "../../formats/settings";

/** The player's own, from their armoury. */
export type Arms = Pick<Table, "weapons" | "deck">;

/** The table of the moment, with the shot on it. */
export type Scene = {
  readonly shot: ShotState;
  /** Where the dealer stood the player. */
  readonly viewpoint: Viewpoint;
  /** Battle: the enemy's move after each turn. */
  readonly advances?: readonly number[];
  /** Ranging in: where the last shell fell, and the shot that put it there. */
  readonly lastFall?: { readonly at: Point; readonly shot: ShotState };
};

export type RoundState = Scene & {
  readonly saved: SavedRound;
  readonly gunnery: Gunnery;
  readonly settings: PracticeSettings;
  readonly arms: Arms;
  /** A Daily that is played again. It is neither saved nor recorded. */
  readonly isReplay: boolean;
  readonly isStanding: boolean;
};

export type Call = NonNullable<RecordedShot["call"]>;

/** `at` is the time, and `viewpoint` is where the player stands if they have moved. */
type Moment = { readonly at: number; readonly viewpoint?: Viewpoint | undefined };

export type RoundAction =
  | (Moment & { readonly type: "fire"; readonly guess: number })
  | (Moment & { readonly type: "call"; readonly call: Call })
  | { readonly type: "goOn" | "measure" | "nextShot" | "giveUp" }
  | { readonly type: "chooseTarget"; readonly unit: number }
  | { readonly type: "stepTarget"; readonly by: 1 | -1 }
  | { readonly type: "point"; readonly model: ModelRef }
  | { readonly type: "look"; readonly viewpoint: Viewpoint }
  | { readonly type: "settle"; readonly settings: Partial<PracticeSettings>; readonly arms?: Arms }
  /** What another tab has saved. */
  | { readonly type: "resume"; readonly saved: SavedRound }
  /** What the record holds of this round. Its guesses came first, and so they stand. */
  | { readonly type: "recorded"; readonly round: RecordedRound };

export const currentShot = ({ shots, number }: SavedRound): RecordedShot | undefined =>
  shots.find((shot) => shot.number === number);
