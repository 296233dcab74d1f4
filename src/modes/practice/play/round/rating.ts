import { isLargeEnoughToRate } from "../../../../coach/dealer/draws";
import { DRILL_LIST } from "../../../../coach/drill-list";
import { directionOf, distanceBetween, type Point } from "../../../../table/plane";
import { STANDING_EYE_INCHES, type Viewpoint } from "../../../../table/viewpoint";
import type { RoundState } from "./state";

/** Nobody can orbit by hand without bobbing a little. */
const STOOP_INCHES = 2;
const OVERHEAD_DEGREES = 62;
const STRAIGHT_DOWN_DEGREES = 89;

const degrees = (radians: number): number => (radians * 180) / Math.PI;

const pitchOf = ({ eye, lookAt }: Viewpoint): number =>
  degrees(Math.atan2(eye.z - lookAt.z, distanceBetween(eye, lookAt)));

export const isOverhead = (viewpoint: Viewpoint): boolean => pitchOf(viewpoint) >= OVERHEAD_DEGREES;

export const isStanding = ({ eye }: Viewpoint): boolean =>
  eye.z >= STANDING_EYE_INCHES.low - STOOP_INCHES && eye.z <= STANDING_EYE_INCHES.high + STOOP_INCHES;

/** From 0, along the view, to 90, across it or seen from straight above. */
export function angleToView(direction: Point, viewpoint: Viewpoint): number {
  if (pitchOf(viewpoint) >= STRAIGHT_DOWN_DEGREES) return 90;
  const view = directionOf(viewpoint.eye, viewpoint.lookAt);
  return degrees(Math.acos(Math.min(1, Math.abs(view.x * direction.x + view.y * direction.y))));
}

export type Unrated = "drill" | "replay" | "band" | "weapon" | "table" | "aided" | "camera";

/** Why the shot on the table would not be rated, or null if it would. */
export function whyUnrated({ saved, named, isReplay, isStanding }: RoundState): Unrated | null {
  if (DRILL_LIST[saved.drill].feeds !== "rated") return "drill";
  if (isReplay) return "replay";
  if (saved.setUp.band !== "full") return "band";
  if (named.length > 0) return "weapon";
  if (!isLargeEnoughToRate(saved.setUp.size)) return "table";
  if (saved.aided) return "aided";
  return isStanding ? null : "camera";
}
