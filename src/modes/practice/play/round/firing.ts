import type { RecordedShot } from "../../../../coach/record";
import * as shooting from "../../../../systems/cards/play";
import { declaration } from "../../../../systems/cards/play/declare";
import { withDamage } from "../../../../systems/cards/play/resolve";
import { lineOf, type Order, SHARE_NEEDED } from "../../../../systems/cards/rules/order";
import { directReach, type Fired, inReach } from "../../../../systems/cards/rules/shot";
import { distanceToBase, trueDistance } from "../../../../table/firing-line";
import { visibleShare } from "../../../../table/sight";
import type { Viewpoint } from "../../../../table/viewpoint";
import { angleToView, whyUnrated } from "./rating";
import type { Call, RoundState } from "./state";

/** The tape runs out to show what would have happened, and no die is rolled. */
function heldFire(shot: shooting.ShotState): shooting.ShotState {
  const declared = declaration(shot, "");
  if (!("order" in declared)) return shot;
  const { order } = declared;
  const fired: Fired = {
    outcome: inReach(order, order.target) ? "miss" : "out-of-reach",
    tapeInches: directReach(order) ?? 0,
    rolls: [],
    struck: [],
    templates: [],
  };
  return withDamage(shot, { order, viewpoint: undefined }, fired, []);
}

export const firedWith = (shot: shooting.ShotState, guess: string, call?: Call): shooting.ShotState =>
  call === "out" ? heldFire(shot) : shooting.step(shot, { type: "fire", guess });

/** What the player had to judge: to the target's centre for a template, and to its base for direct fire. */
export const distanceOf = (order: Order): number =>
  (order.mode === "direct" ? distanceToBase : trueDistance)(lineOf(order), order.target);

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
    guess: order.mode === "indirect" ? order.guess : (directReach(order) ?? 0),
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
