import type { Roller } from "../../../chance/rolls";
import type { Battlefield, Combatant } from "../../../table/battlefield";
import { type FiringLine, pointAt } from "../../../table/firing-line";
import {
  breadthAlong,
  type Footprint,
  outerRadius,
  SLACK_INCHES,
  spanInside,
} from "../../../table/footprint";
import { minus, type Point, turned } from "../../../table/plane";
import { pieceFootprint, type TerrainName } from "../../../table/terrain";
import { type Artillery, rollArtillery } from "./dice";
import type { Edition } from "./facts";

export type BallDice = { readonly carry: Exclude<Artillery, "misfire">; readonly bounce: Artillery };

/** null for a misfire. One on the second die only sticks the ball. */
export function rollBall(roll: Roller): BallDice | null {
  const carry = rollArtillery(roll, "How far past the guess the ball strikes");
  return carry === "misfire" ? null : { carry, bounce: rollArtillery(roll, "How far the ball bounces") };
}

/** A point by the tape's reading level with it, and its inches to the firer's right. */
export function seenAlong({ start, direction }: FiringLine, point: Point): { long: number; right: number } {
  const [x, y] = [point.x - start.x, point.y - start.y];
  return { long: x * direction.x + y * direction.y, right: x * direction.y - y * direction.x };
}

/** The tape's readings where the line enters and leaves. With `edgeOn`, it only runs along an edge. */
type Stretch = { readonly near: number; readonly far: number; readonly edgeOn?: "left" | "right" };

function stretchOf(line: FiringLine, footprint: Footprint): Stretch | null {
  const { long, right } = seenAlong(line, footprint);
  const radius = outerRadius(footprint);
  if (Math.abs(right) > radius) return null;
  const { direction } = line;
  const inside = breadthAlong(footprint, { x: direction.y, y: -direction.x }) / 2 - Math.abs(right);
  if (inside > SLACK_INCHES) {
    const [from, length] = [long - 2 * radius, 4 * radius];
    const span = spanInside(footprint, pointAt(line, from), pointAt(line, from + length));
    return span && { near: from + span[0] * length, far: from + span[1] * length };
  }
  const { x, y } = turned(direction, -footprint.rotation);
  const isSquareOn = footprint.shape === "rectangle" && Math.min(Math.abs(x), Math.abs(y)) < SLACK_INCHES;
  if (inside < -SLACK_INCHES || !isSquareOn) return null;
  const half = breadthAlong(footprint, direction) / 2;
  return { near: long - half, far: long + half, edgeOn: right < 0 ? "left" : "right" };
}

const meets = ({ near, far }: Stretch, strike: number, rest: number): boolean =>
  strike < far - SLACK_INCHES && rest > near + SLACK_INCHES;

/** Ours: a unit is ranked when all its bases are rectangles with one rotation. */
function unrankedUnits(models: readonly Combatant[]): Set<number> {
  const rotations = new Map<number, number>();
  const unranked = new Set<number>();
  for (const { ref, rotation, footprint } of models) {
    if (!rotations.has(ref.unit)) rotations.set(ref.unit, rotation);
    const turns = (rotation - (rotations.get(ref.unit) ?? 0)) / 360;
    if (footprint.shape !== "rectangle" || Math.abs(turns - Math.round(turns)) > 1e-9) unranked.add(ref.unit);
  }
  return unranked;
}

/** Ours: from more than 45° off the unit's front-to-back axis, files count as ranks. */
function shareRank({ direction }: FiringLine, one: Footprint, other: Footprint): boolean {
  const heading = turned(direction, -one.rotation);
  const apart = turned(minus(other, one), -one.rotation);
  return Math.abs(heading.y) >= Math.abs(heading.x) - SLACK_INCHES
    ? Math.abs(apart.y) < Math.min(one.depth, other.depth) / 2 - SLACK_INCHES
    : Math.abs(apart.x) < Math.min(one.width, other.width) / 2 - SLACK_INCHES;
}

type Crossing = Stretch & { readonly model: Combatant; readonly rankMates: Crossing[] };

/** All that lies on a firing line, nearest first. It is the same for every guess and every roll. */
export type Lane = {
  readonly crossings: readonly Crossing[];
  readonly stops: readonly (Stretch & { readonly kind: TerrainName })[];
};

/** Ours. */
const STOPS: Readonly<Record<Edition, readonly TerrainName[]>> = { 6: ["building", "ruin"], 7: ["building"] };

const nearestFirst = (a: Stretch, b: Stretch): number => a.near - b.near;

export function laneOf({ models, terrain }: Battlefield, line: FiringLine, edition: Edition): Lane {
  const touched: Crossing[] = [];
  for (const model of models) {
    const stretch = stretchOf(line, model.footprint);
    if (stretch) touched.push({ model, rankMates: [], ...stretch });
  }
  // Ours: along a seam between two bases, the ball crosses the one on the firer's left.
  const isSeam = ({ near, far }: Stretch): boolean =>
    touched.some((other) => other.edgeOn === "right" && meets(other, near, far));
  const crossings = touched
    .filter((stretch) => !stretch.edgeOn || (stretch.edgeOn === "left" && isSeam(stretch)))
    .sort(nearestFirst);
  const units = new Set(crossings.map(({ model }) => model.ref.unit));
  const unranked = unrankedUnits(models.filter(({ ref }) => units.has(ref.unit)));
  for (const [index, { model, rankMates }] of crossings.entries()) {
    if (unranked.has(model.ref.unit)) continue;
    for (const nearer of crossings.slice(0, index)) {
      if (
        nearer.model.ref.unit === model.ref.unit &&
        shareRank(line, model.footprint, nearer.model.footprint)
      )
        rankMates.push(nearer);
    }
  }
  const stops = terrain.flatMap((piece) => {
    const stretch = STOPS[edition].includes(piece.kind) && stretchOf(line, pieceFootprint(piece));
    return stretch && !stretch.edgeOn ? [{ ...stretch, kind: piece.kind }] : [];
  });
  return { crossings, stops: stops.sort(nearestFirst) };
}

export type BallPath = {
  /** Tape readings. */
  readonly strike: number;
  readonly rest: number;
  readonly stoppedBy: TerrainName | undefined;
  /** Nearest first. */
  readonly hit: readonly Combatant[];
  /** Crossed, but in a rank that had been hit. */
  readonly spared: number;
};

export function pathOf({ crossings, stops }: Lane, guess: number, { carry, bounce }: BallDice): BallPath {
  const strike = guess + carry;
  const unhindered = strike + (bounce === "misfire" ? 0 : bounce);
  const stop = stops.find((stretch) => meets(stretch, strike, unhindered));
  const rest = stop ? Math.max(strike, stop.near) : unhindered;
  const hit: Combatant[] = [];
  let spared = 0;
  for (const crossing of crossings) {
    if (!meets(crossing, strike, rest)) continue;
    if (crossing.rankMates.some(({ model }) => hit.includes(model))) spared += 1;
    else hit.push(crossing.model);
  }
  return { strike, rest, stoppedBy: stop?.kind, hit, spared };
}
