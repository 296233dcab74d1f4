import type { Order } from "../../../../activity/order";
import { directReach, distanceOf, lineOf } from "../../../../activity/order";
import * as shooting from "../../../../activity/shot";
import type { ShotState } from "../../../../activity/shot/state";
import type { RecordedShot } from "../../../../coach/record";
import { SHARE_NEEDED, visibleShare } from "../../../../table/sight";
import type { Viewpoint } from "../../../../table/viewpoint";
import { angleToView, whyUnrated } from "./rating";
import type { Call, RoundState } from "./state";

export const firedWith = (shot: ShotState, guess?: number, call?: Call): ShotState =>
  shooting.step(shot, call === "out" ? { type: "holdFire" } : { type: "fire", guess });

/** What the record keeps of an order. */
export function factsOf(
  state: RoundState,
  order: Order,
  viewpoint: Viewpoint,
  at: number,
  call?: Call,
): RecordedShot {
  return {
    number: state.saved.number,
    at,
    guess: order.mode === "indirect" ? order.guess : (directReach(order.weapon) ?? 0),
    distance: distanceOf(order),
    angle: angleToView(lineOf(order).direction, viewpoint),
    hidden: visibleShare(order.firer, order.target, state.shot.table.terrain) < SHARE_NEEDED,
    rated: whyUnrated(state) === null,
    aided: state.saved.aided,
    ...(call && { call }),
    ...(state.settings.reveal === "never" && { sealed: true }),
    withheld: true,
  };
}
