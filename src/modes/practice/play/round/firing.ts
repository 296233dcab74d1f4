import { callFor } from "../../../../activity/gunnery";
import { distanceOf, lineOf } from "../../../../activity/order";
import * as shooting from "../../../../activity/shot";
import { withFirer, withTarget } from "../../../../activity/shot/declare";
import type { ShotState } from "../../../../activity/shot/state";
import { hashOf } from "../../../../chance/random";
import type { RecordedShot } from "../../../../coach/record";
import type { Point3 } from "../../../../table/plane";
import { SHARE_NEEDED, visibleShare } from "../../../../table/sight";
import { miniatureAt } from "../../../../table/table";
import type { Viewpoint } from "../../../../table/viewpoint";
import { type Deal, writeDeal } from "../../formats/deal";
import type { DrillRules } from "./drill-rules";
import { angleToView, whyUnrated } from "./rating";
import { sealsShot } from "./reveal";
import type { Call, RoundState, Scene } from "./state";

/** What the player said: a call, or a guess with how far short of it to fire. */
export type Answer = { readonly guess?: number; readonly shortBy?: number | undefined; readonly call?: Call };

/** A shot that was refused has no `distance`. */
type Answered = { readonly shot: ShotState; readonly guess: number; readonly distance?: number };

export function answered(
  rules: DrillRules,
  scene: Scene,
  { guess = 0, shortBy = 0, call }: Answer,
): Answered {
  if (rules.calls) {
    const { shot, reach, distance } = rules.calls.answer(scene, call ?? "out");
    return { shot, guess: reach, distance };
  }
  const shot = shooting.step(scene.shot, { type: "fire", guess: callFor(guess, shortBy) });
  return { shot, guess, ...("order" in shot.phase && { distance: distanceOf(shot.phase.order) }) };
}

export const aimedAs = (scene: Scene, { firer, target }: Pick<Deal, "firer" | "target">): Scene => ({
  ...scene,
  shot: withTarget(withFirer(scene.shot, firer), target),
});

/** It is coarse enough for every browser's arithmetic to agree. */
export function layoutOf({ shot: { table, firer, target }, viewpoint: { eye } }: Scene): string {
  const ends = [firer, target].flatMap((ref) => (ref ? miniatureAt(table, ref) : []));
  const places = [...ends, eye, ...table.terrain].flatMap(({ x, y }) => [x, y]);
  return hashOf(places.map((inches) => inches.toFixed(2)).join()).toString(36);
}

function stoodAt({ eye, lookAt }: Viewpoint, { eye: dealt }: Viewpoint): Deal["stood"] {
  const rounded = ({ x, y, z }: Point3): Point3 => ({ x: +x.toFixed(1), y: +y.toFixed(1), z: +z.toFixed(1) });
  const hasMoved = Math.hypot(eye.x - dealt.x, eye.y - dealt.y, eye.z - dealt.z) > 0.1;
  return hasMoved ? { eye: rounded(eye), lookAt: rounded(lookAt) } : undefined;
}

/** What the record keeps of a shot. `state` is as it was before, and `shot` is as it is after. */
export function factsOf(
  state: RoundState,
  { shot, guess, distance }: Answered,
  { call, shortBy, at, viewpoint }: Answer & { readonly at: number; readonly viewpoint: Viewpoint },
): RecordedShot | null {
  if (distance === undefined || !("order" in shot.phase)) return null;
  const { order } = shot.phase;
  const { setUp, number, aided, weakSpot, subject, likes, arms } = state.saved;
  const deal = writeDeal({
    ...setUp,
    weakSpot,
    subject,
    like: likes?.[number - 1],
    weapons: arms?.weapons?.length ? [...arms.weapons] : undefined,
    firer: order.firer.ref,
    target: order.target.ref,
    shortBy,
    stood: stoodAt(viewpoint, state.viewpoint),
    layout: layoutOf(state),
  });
  return {
    number,
    at,
    guess,
    distance,
    angle: angleToView(lineOf(order).direction, viewpoint),
    hidden: visibleShare(order.firer, order.target, shot.table.terrain) < SHARE_NEEDED,
    rated: whyUnrated(state) === null,
    aided,
    ...(state.band && { band: state.band }),
    deal,
    ...(call && { call }),
    ...(sealsShot(state) && { sealed: true }),
    withheld: true,
  };
}
