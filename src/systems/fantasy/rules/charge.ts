import type { Charge } from "../../../activity/charge";
import { baseFootprint } from "../../../table/base";
import { breadthAlong, type Footprint, SLACK_INCHES } from "../../../table/footprint";
import {
  along,
  clamp,
  distanceBetween,
  minus,
  type Placed,
  type Point,
  radians,
  relativeTo,
  turned,
} from "../../../table/plane";
import type { Miniature } from "../../../table/table";

export const reachOf = (movement: number): number => 2 * movement;

/** The middle of a unit's front edge. */
type Front = Placed & { readonly width: number };

const placedAt = (frame: Placed, local: Point): Point => along(frame, turned(local, frame.rotation), 1);

/** Of the smallest rectangle, at the unit's rotation, that holds all its bases. */
function frontOf(bases: readonly Footprint[]): Front {
  const frame = { x: 0, y: 0, rotation: bases[0]?.rotation ?? 0 };
  const furthest = (way: Point): number => {
    const direction = turned(way, frame.rotation);
    return Math.max(
      ...bases.map((base) => base.x * direction.x + base.y * direction.y + breadthAlong(base, direction) / 2),
    );
  };
  const [left, right] = [furthest({ x: -1, y: 0 }), furthest({ x: 1, y: 0 })];
  const middle = placedAt(frame, { x: (right - left) / 2, y: furthest({ x: 0, y: 1 }) });
  return { ...middle, rotation: frame.rotation, width: left + right };
}

/** The point `share` of the way along a side of a rectangle, or along a quarter of an oval. */
function onOutline(base: Footprint, side: number, share: number): Point {
  const onSide = base.shape === "oval" ? turned({ x: 1, y: 0 }, 90 * share) : { x: 1, y: 2 * share - 1 };
  const { x, y } = turned(onSide, 90 * side);
  return placedAt(base, { x: (x * base.width) / 2, y: (y * base.depth) / 2 });
}

const SAMPLES_A_SIDE = 32;

/** Where on the bases' outlines a cost is least: the best of some samples along each side, then narrowed down. */
function cheapest(bases: readonly Footprint[], costOf: (point: Point) => number): Point & { cost: number } {
  let best = { x: 0, y: 0, cost: Infinity };
  for (const base of bases) {
    for (const side of [0, 1, 2, 3]) {
      let least = { share: 0, cost: Infinity };
      const weigh = (share: number): void => {
        const cost = costOf(onOutline(base, side, share));
        if (cost < least.cost) least = { share, cost };
      };
      for (let sample = 0; sample <= SAMPLES_A_SIDE; sample += 1) weigh(sample / SAMPLES_A_SIDE);
      for (let gap = 0.5 / SAMPLES_A_SIDE; gap > 1e-13 && least.cost < Infinity; gap /= 2)
        for (const share of [least.share - gap, least.share + gap]) weigh(clamp(share, 0, 1));
      if (least.cost < best.cost) best = { ...onOutline(base, side, least.share), cost: least.cost };
    }
  }
  return best;
}

/** `aside` is from the lane that the unit would sweep: 0 inside it, and negative to its left. */
function approachTo(front: Front, point: Point): { ahead: number; aside: number; leading: Point } {
  const { x, y } = relativeTo(front, point);
  const onEdge = clamp(x, -front.width / 2, front.width / 2);
  return { ahead: y, aside: x - onEdge, leading: placedAt(front, { x: onEdge, y: 0 }) };
}

/** Ours, for a ranked unit on open ground. It may wheel once, and what the outer model travels counts. */
export function charge(
  chargers: readonly Miniature[],
  targets: readonly Miniature[],
  movement: number,
): Charge | { readonly refused: "unseen" } {
  const front = frontOf(chargers.map(baseFootprint));
  const bases = targets.map(baseFootprint);
  const leastAhead = (costOf: (aside: number, ahead: number) => number): Point & { cost: number } =>
    cheapest(bases, (point) => {
      const { ahead, aside } = approachTo(front, point);
      return ahead > SLACK_INCHES ? costOf(Math.abs(aside), ahead) : Infinity;
    });
  if (leastAhead((aside, ahead) => aside - ahead).cost > SLACK_INCHES) return { refused: "unseen" };
  const { cost: distance, ...contact } = leastAhead(
    (aside, ahead) => front.width * Math.atan(aside / ahead) + Math.hypot(aside, ahead),
  );
  const { ahead, aside, leading: pivot } = approachTo(front, contact);
  const degrees = Math.abs(aside) > SLACK_INCHES ? -Math.atan(aside / ahead) / radians(1) : 0;
  const wheeled = (point: Point, about = pivot): Point =>
    along(about, turned(minus(point, pivot), degrees), 1);
  const outer = placedAt(front, { x: (-Math.sign(aside) * front.width) / 2, y: 0 });
  const inches = front.width * radians(Math.abs(degrees));
  const reach = reachOf(movement);
  return {
    distance,
    reach,
    reaches: distance <= reach + SLACK_INCHES,
    wheel: degrees === 0 ? null : { pivot, degrees, from: outer, to: wheeled(outer), inches },
    move: { from: pivot, to: contact, inches: distanceBetween(pivot, contact) },
    inContact: chargers.map((model) => ({ ...wheeled(model, contact), rotation: model.rotation + degrees })),
  };
}
