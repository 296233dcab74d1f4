import type { BestShot, ErrorAt, Forecaster } from "../../../../activity/forecaster";
import type { Situation } from "../../../../activity/gunnery";
import { type Gun, type Mode, mayTarget } from "../../../../activity/order";
import { rememberLast } from "../../../../activity/remember";
import { freshlyLoaded, orderOf } from "../../../../activity/shot/declare";
import {
  fieldOf,
  partiesOf,
  type ShotAction,
  type ShotState,
  weaponOf,
} from "../../../../activity/shot/state";
import type { SceneEvent } from "../../../../activity/stage";
import type { Combatant } from "../../../../table/battlefield";
import type { Circle } from "../../../../table/coverage";
import { type FiringLine, firingLine, pointAt } from "../../../../table/firing-line";
import type { Point } from "../../../../table/plane";
import type { Side } from "../../../../table/table";
import type { LossShot } from "./most-losses";
import type { Goal } from "./placement-search";

/** A free template goes anywhere, an indirect one slides along the firing line, and a direct one sits on the target. */
export type Placing = "free" | "indirect" | "direct";

export type Advice =
  | {
      readonly of: "spot" | "shot";
      readonly found: boolean;
      readonly score: number;
      readonly thorough: boolean;
    }
  /** From the rule system's own search. */
  | { readonly of: "odds"; readonly best: BestShot | null }
  | { readonly of: "losses"; readonly best: LossShot | null };

/** All that a search needs, as plain data for a worker. Only a search for a shot has an order. */
export type Search = Pick<ShotState, "table" | "fates" | "pile"> &
  Pick<PreviewState, "typedError" | "typicalMiss"> & {
    readonly of: "spot" | "shot" | "losses";
    readonly goal: Goal;
    readonly order: Situation["order"] | null;
  };

export type Found = {
  readonly advice: Advice;
  readonly spot?: Point | null;
  readonly aim?: { readonly target: Combatant; readonly guess: number | null } | null;
};

export type PreviewState = {
  /** Fire's own state: the models still standing, the cards left, and who aims at whom. */
  readonly shot: ShotState;
  readonly forecaster: Forecaster;
  readonly free: boolean;
  /** Where the free template lies. */
  readonly spot: Point;
  readonly guess: number;
  /** The player's choice, or null for the weapon's own. */
  readonly diameter: number | null;
  readonly partialWorth: Goal["partialWorth"];
  /** The standard deviation of the player's estimates, if they have typed one. */
  readonly typedError: number | null;
  /** Their record's median miss, in percent of the distance. */
  readonly typicalMiss: number | null;
  readonly ruler: { readonly from: Point; readonly to: Point } | null;
  readonly rings: boolean;
  readonly landings: boolean;
  /** The search that is running, until the player changes anything. */
  readonly search: Search | null;
  /** The last search, until the player changes anything. */
  readonly advice: Advice | null;
  /** The last place that the camera was sent to look at. */
  readonly look: Circle | null;
  /** Where the thing being dragged was picked up. */
  readonly grabbed: Point | null;
};

export type PreviewAction =
  | SceneEvent
  | { readonly type: "declare"; readonly action: ShotAction }
  | { readonly type: "choosePlacing"; readonly placing: Placing }
  | { readonly type: "moveTo"; readonly at: Point }
  | { readonly type: "nudge"; readonly by: Point }
  | { readonly type: "recordRead"; readonly typicalMiss: number | null }
  | { readonly type: "guess" | "allowForError"; readonly inches: number }
  | { readonly type: "resize"; readonly diameter: number }
  | { readonly type: "countPartials"; readonly worth: Goal["partialWorth"] }
  | { readonly type: "moveRuler"; readonly end: "from" | "to"; readonly at: Point }
  | { readonly type: "toggle"; readonly aid: "ruler" | "rings" | "landings" }
  | { readonly type: "found"; readonly search: Search; readonly found: Found }
  | { readonly type: "bestShot"; readonly guessStep?: number }
  | { readonly type: "cancelSearch" | "mostLosses" | "centre" | "bestSpot" };

export const USUAL_DIAMETER = 3;

/** Ours, for a player of whom nothing is known. */
const USUAL_ERROR_INCHES = 2;
/** Half of all normal errors are within this many standard deviations. */
const MEDIAN_DEVIATIONS = 0.6745;

export const errorOf =
  ({ typedError, typicalMiss }: Pick<PreviewState, "typedError" | "typicalMiss">): ErrorAt =>
  (distance) =>
    typedError ??
    (typicalMiss === null ? USUAL_ERROR_INCHES : (distance * typicalMiss) / 100 / MEDIAN_DEVIATIONS);

/** It is guessed, but places no template. */
export const firesBall = (weapon: Gun | undefined): boolean => weapon?.fire === "I" && weapon.blast === null;

/** What follows from Fire's state alone, so that moving the template works none of it out again. */
export type Aim = {
  readonly firer: Combatant | undefined;
  readonly target: Combatant | undefined;
  readonly weapon: Gun | undefined;
  /** null unless the firer may declare the target. */
  readonly line: FiringLine | null;
  /** The firer's side. A unit that is alone on the table is there to be shot at, so it has no friends. */
  readonly friends: Side | null;
};

export const aimOf = rememberLast((shot: ShotState): Aim => {
  const field = fieldOf(shot);
  const [firer, target] = partiesOf(shot);
  const hasCompany = field.models.some(({ ref }) => ref.unit !== firer?.ref.unit);
  return {
    firer,
    target,
    weapon: weaponOf(shot),
    line:
      firer && target && mayTarget(firer, target) ? firingLine(firer, target, shot.settings.tapeFrom) : null,
    friends: firer && hasCompany ? firer.side : null,
  };
});

export function placingOf({ free, shot }: PreviewState): Placing {
  const { line, weapon } = aimOf(shot);
  return (free && !firesBall(weapon)) || !line || !weapon ? "free" : shot.mode;
}

export const diameterOf = ({ diameter, shot }: PreviewState): number =>
  diameter ?? aimOf(shot).weapon?.blast ?? USUAL_DIAMETER;

/** The template's centre, or where a ball is called. */
export function aimPointOf(state: PreviewState): Point {
  const { line, target } = aimOf(state.shot);
  const placing = placingOf(state);
  const onLine = placing === "direct" ? target : line && pointAt(line, state.guess);
  const { x, y } = (placing === "free" ? null : onLine) ?? state.spot;
  return { x, y };
}

/** null for a shot that places none. */
export function templateOf(state: PreviewState): Circle | null {
  const placing = placingOf(state);
  if (placing === "direct" && state.shot.ammunition !== "blast") return null;
  if (placing === "indirect" && firesBall(aimOf(state.shot).weapon)) return null;
  return { ...aimPointOf(state), diameter: diameterOf(state) };
}

/** The declared shot with a template of this size, and a guess of the minimum range for the caller to replace. */
export const situationOf = rememberLast((shot: ShotState, mode: Mode, diameter: number): Situation | null => {
  const order = orderOf(
    mode === "direct" ? { ...shot, mode } : freshlyLoaded(shot),
    aimOf(shot).weapon?.minRange ?? 0,
  );
  if (typeof order === "string") return null;
  const weapon = order.weapon.blast === null ? order.weapon : { ...order.weapon, blast: diameter };
  return { field: fieldOf(shot), order: { ...order, weapon }, pile: shot.pile };
});
