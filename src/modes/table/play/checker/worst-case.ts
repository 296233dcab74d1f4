import { type Base, baseFootprint } from "../../../../table/base";
import { type Coverage, coverageOf, toLocalOutline } from "../../../../table/coverage";
import { type Footprint, SLACK_INCHES } from "../../../../table/footprint";
import { along, directionOf, distanceBetween, type Point, turned } from "../../../../table/plane";

/** A unit in ranks and files, and the template that it fears. The gap and the diameter are in inches. */
export type Block = {
  readonly files: number;
  readonly ranks: number;
  readonly base: Base;
  readonly gap: number;
  readonly diameter: number;
};

const PARTIAL_WORTH = { touched: 1, hits: 0.5, whole: 0 } as const;

export type Measure = keyof typeof PARTIAL_WORTH;

/** The most of one measure, and where the template's centre lies for it. */
export type Worst = { readonly most: number; readonly at: Point };

/** From one base's centre to the next one's. */
function pitchOf({ base, gap }: Block): Point {
  const { width, depth } = baseFootprint({ x: 0, y: 0, rotation: 0, base });
  return { x: width + gap, y: depth + gap };
}

/** The block's middle is the origin. */
export function basesOf(block: Block): Footprint[] {
  const { files, ranks, base } = block;
  const pitch = pitchOf(block);
  return Array.from({ length: files * ranks }, (_, index) =>
    baseFootprint({
      x: ((index % files) - (files - 1) / 2) * pitch.x,
      y: (Math.floor(index / files) - (ranks - 1) / 2) * pitch.y,
      rotation: 0,
      base,
    }),
  );
}

export const coverageAt = (bases: readonly Footprint[], at: Point, diameter: number): Coverage[] =>
  bases.map((base) => coverageOf({ ...at, diameter }, base));

/** A circle on which the template's centre puts its rim on a base's far edge. */
type Rim = Point & { readonly radius: number };

function rimsOf({ x, y, shape, width, depth }: Footprint, diameter: number): Rim[] {
  if (shape === "oval") return width === depth ? [{ x, y, radius: (diameter - width) / 2 }] : [];
  return [-width, width].flatMap((dx) =>
    [-depth, depth].map((dy) => ({ x: x + dx / 2, y: y + dy / 2, radius: diameter / 2 })),
  );
}

/** The two points where rims of one radius cross. */
function crossings(one: Rim, other: Rim): Point[] {
  const half = distanceBetween(one, other) / 2;
  if (half < 1e-6 || half > one.radius) return [];
  const direction = directionOf(one, other);
  const aside = Math.sqrt(one.radius ** 2 - half ** 2);
  return [aside, -aside].map((inches) => along(along(one, direction, half), turned(direction, 90), inches));
}

const FINEST_INCHES = 2e-5;

/** A box of places for the template's centre: what they all score, and the bases on which they differ. */
type Cell = {
  readonly centre: Point;
  readonly half: Point;
  readonly settled: number;
  readonly doubtful: readonly Footprint[];
  /** No place in it scores more. */
  readonly bound: number;
};

/** Bases that fit the template exactly are whole at one point alone, which no halving reaches. Rims cross there. */
function exactFitsIn({ centre, half, doubtful }: Cell, diameter: number): Point[] {
  const reach = Math.hypot(half.x, half.y);
  const rims = doubtful.flatMap((base) => rimsOf(base, diameter));
  const passing = rims.filter((rim) => Math.abs(distanceBetween(rim, centre) - rim.radius) <= reach);
  const points = passing.flatMap((one) => passing.flatMap((other) => crossings(one, other)));
  return points.filter((point) => distanceBetween(point, centre) <= reach);
}

/**
 * A branch and bound. A template that is moved a whole file or rank toward the block's middle catches no less, and
 * the block is symmetrical, so the worst place is within half a pitch of the middle, to the right and behind.
 */
export function worstOf(block: Block, measure: Measure): Worst {
  const { diameter } = block;
  const worth = { whole: 1, partial: PARTIAL_WORTH[measure], clear: 0 };
  const worthAt = (base: Footprint, x: number, y: number): number => {
    if (toLocalOutline(base, x, y, "nearest") >= diameter / 2 - SLACK_INCHES) return 0;
    return toLocalOutline(base, x, y, "furthest") <= diameter / 2 + SLACK_INCHES ? 1 : worth.partial;
  };
  // The bases are square to the box, so each is best covered from its nearest point and worst from its furthest.
  const cellAt = (centre: Point, half: Point, parent: Pick<Cell, "settled" | "doubtful">): Cell => {
    const doubtful: Footprint[] = [];
    let { settled } = parent;
    let hope = 0;
    for (const base of parent.doubtful) {
      const x = Math.abs(base.x - centre.x);
      const y = Math.abs(base.y - centre.y);
      const most = worthAt(base, Math.max(0, x - half.x), Math.max(0, y - half.y));
      if (most === 0 || most === worthAt(base, x + half.x, y + half.y)) settled += most;
      else {
        doubtful.push(base);
        hope += most;
      }
    }
    return { centre, half, settled, doubtful, bound: settled + hope };
  };

  let worst: Worst = { most: -1, at: { x: 0, y: 0 } };
  const attempt = ({ settled, doubtful }: Cell, at: Point): void => {
    const most = coverageAt(doubtful, at, diameter).reduce((sum, under) => sum + worth[under], settled);
    if (most > worst.most) worst = { most, at };
  };
  const pitch = pitchOf(block);
  const middle = { x: pitch.x / 4, y: pitch.y / 4 };
  const whole = cellAt(middle, middle, { settled: 0, doubtful: basesOf(block) });
  // The symmetrical places go first, since they are the easiest to set up on a real table.
  for (const x of [0, pitch.x / 2]) for (const y of [0, pitch.y / 2]) attempt(whole, { x, y });
  // The queue grows as it is read, so coarse cells come before fine ones.
  const queue = [whole];
  for (const cell of queue) {
    if (cell.bound <= worst.most) continue;
    attempt(cell, cell.centre);
    const half = { x: cell.half.x / 2, y: cell.half.y / 2 };
    if (Math.max(half.x, half.y) < FINEST_INCHES)
      for (const at of exactFitsIn(cell, diameter)) attempt(cell, at);
    else
      for (const x of [cell.centre.x - half.x, cell.centre.x + half.x])
        for (const y of [cell.centre.y - half.y, cell.centre.y + half.y])
          queue.push(cellAt({ x, y }, half, cell));
  }
  return worst;
}

/** Each at its own best spot. */
export const worstCase = (block: Block): Record<Measure, Worst> => ({
  touched: worstOf(block, "touched"),
  hits: worstOf(block, "hits"),
  whole: worstOf(block, "whole"),
});
