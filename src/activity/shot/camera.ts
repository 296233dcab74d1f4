import { type FiringLine, firingLine, pointAt } from "../../table/firing-line";
import {
  along,
  clamp,
  directionOf,
  distanceBetween,
  middleOf,
  type Point,
  type Point3,
  turned,
} from "../../table/plane";
import { eyeOf } from "../../table/sight";
import type { Miniature, Table } from "../../table/table";
import { groundHeight } from "../../table/terrain";
import { closeLook, playersView, type Viewpoint, viewBehind, viewFromEye } from "../../table/viewpoint";
import type { Order } from "../order";
import { lineOf } from "../order";
import type { NamedView } from "../stage";
import type { ShotState } from "./state";
import { partiesOf } from "./state";

export const onGround = ({ terrain }: Table, { x, y }: Point, above = 0): Point3 => ({
  x,
  y,
  z: groundHeight(terrain, { x, y }) + above,
});

export const behindFirer = (table: Table, firer: Miniature, target: Point): Viewpoint =>
  viewBehind(onGround(table, firer), directionOf(firer, target));

export function firersEye({ terrain }: Table, firer: Miniature, target: Point): Viewpoint {
  const eye = eyeOf(firer, terrain);
  const { start, direction } = firingLine(firer, target);
  // Just inside the base's edge, so that the firer's own helmet or barrel is not in the way.
  return viewFromEye({ ...along(start, direction, -0.14), z: eye.z }, direction);
}

/** Of one size whatever the shot, and centred on where the tape ends, so that it measures nothing. */
export const lookAtTemplate = (table: Table, order: Order, at: Point): Viewpoint =>
  closeLook(onGround(table, at), lineOf(order).direction);

/** Frames two points of the line, from the side of it that the player stands on. Being fitted, it measures them. */
export function viewOfSpread(
  table: Table,
  line: FiringLine,
  ends: readonly [Point, Point],
  standing: Viewpoint = playersView(table.size),
): Viewpoint {
  const inchesAcross = clamp(distanceBetween(...ends) * 1.5 + 14, 18, 150);
  const heading = directionOf(standing.eye, standing.lookAt);
  const runsRight = line.direction.x * heading.y - line.direction.y * heading.x >= 0;
  return closeLook(
    onGround(table, middleOf(ends)),
    turned(line.direction, runsRight ? 75 : -75),
    inchesAcross,
  );
}

function measuringView(table: Table, order: Order, standing?: Viewpoint): Viewpoint {
  const line = lineOf(order);
  const ends = [order.target, order.mode === "indirect" ? pointAt(line, order.guess) : line.start] as const;
  return viewOfSpread(table, line, ends, standing);
}

export function shotPresets(state: ShotState): NamedView[] {
  const { table, phase } = state;
  const [firer, target] =
    phase.step === "aiming" ? partiesOf(state) : [phase.order.firer, phase.order.target];
  if (!firer || !target) return [];
  const views: NamedView[] = [{ name: "Behind the firer", viewpoint: behindFirer(table, firer, target) }];
  if (state.mode === "direct")
    views.push({ name: "Firer's eye", viewpoint: firersEye(table, firer, target) });
  const template = phase.step === "aiming" ? undefined : phase.fired?.aimed[0];
  if (phase.step === "measured") {
    views.push({ name: "Close look", viewpoint: measuringView(table, phase.order, phase.viewpoint) });
  } else if (phase.step !== "aiming" && template) {
    views.push({
      name: "Close look",
      viewpoint: lookAtTemplate(table, phase.order, "from" in template ? template.from : template),
    });
  }
  return views;
}
