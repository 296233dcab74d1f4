import type { Combatant } from "../../../../table/battlefield";
import { type Coverage, coverageOf, toLocalOutline } from "../../../../table/coverage";
import { outerRadius, SLACK_INCHES } from "../../../../table/footprint";
import { type Point, turned } from "../../../../table/plane";
import type { Side } from "../../../../table/table";

export const PARTIAL_WORTHS = [0, 0.5, 1] as const;

/** What a placement is after: the most whole and partial bases, with no friend touched. */
export type Goal = {
  readonly diameter: number;
  readonly partialWorth: (typeof PARTIAL_WORTHS)[number];
  readonly friends: Side | null;
};

/** Hears what share of a search is done. */
export type OnProgress = (share: number) => void;

/** A set of places for the template's centre, all within `reach` of `centre`. */
export type Region<Place> = {
  readonly centre: Point;
  readonly reach: number;
  /** One of those places, to try. */
  probe(): Place;
  /** Smaller regions that hold all of its places between them. */
  split(): readonly Region<Place>[];
};

export type Best<Place> = {
  /** null if nothing beat the score that the search began with. */
  readonly place: Place | null;
  readonly score: number;
  /** False if the search ran out of effort while it was still coarse, so that something better may exist. */
  readonly thorough: boolean;
};

/** Checks of a base against a template. */
const EFFORT = 2_000_000;
const CHECKS_A_REGION = 6;
const FINEST_INCHES = 1e-5;
const THOROUGH_INCHES = 0.005;

function worth({ partialWorth, friends }: Goal, model: Combatant, under: Coverage): number {
  if (under === "clear") return 0;
  if (model.side === friends) return -Infinity;
  return under === "whole" ? 1 : partialWorth;
}

/** Minus infinity where a friend is touched. */
export function scoreAt(models: readonly Combatant[], goal: Goal, { x, y }: Point): number {
  const template = { x, y, diameter: goal.diameter };
  return models.reduce((sum, model) => sum + worth(goal, model, coverageOf(template, model.footprint)), 0);
}

/** A base, with all worked out that does not depend on where the template is. */
type Gauge = Point & {
  readonly footprint: Combatant["footprint"];
  readonly cos: number;
  readonly sin: number;
  readonly outer: number;
  readonly whole: number;
  readonly partial: number;
};

function gaugeOf(model: Combatant, goal: Goal): Gauge {
  const { x, y, rotation, shape, width, depth } = model.footprint;
  const heading = turned({ x: 1, y: 0 }, rotation);
  return {
    x,
    y,
    footprint: { x, y, rotation, shape, width, depth },
    cos: heading.x,
    sin: heading.y,
    outer: outerRadius(model.footprint),
    whole: worth(goal, model, "whole"),
    partial: worth(goal, model, "partial"),
  };
}

const worthWithin = (gauge: Gauge, radius: number, nearest: number, furthest: number): number =>
  furthest <= radius + SLACK_INCHES ? gauge.whole : nearest < radius - SLACK_INCHES ? gauge.partial : 0;

/** A region, with the score that all its places share and the bases on which they differ. */
type Open<Place> = {
  readonly region: Region<Place>;
  readonly settled: number;
  readonly doubtful: readonly Gauge[];
  readonly bound: number;
  /** The score at its centre. */
  readonly central: number;
};

/**
 * Any template in a region lies inside one widened by the region's reach, and contains one narrowed by it.
 * So those two bound its score, and a base that they agree on is settled.
 */
function opened<Place>(region: Region<Place>, parent: Open<Place>, radius: number): Open<Place> {
  const { x, y } = region.centre;
  const widened = radius + region.reach;
  const narrowed = radius - region.reach;
  const doubtful: Gauge[] = [];
  let { settled } = parent;
  let hope = 0;
  let central = 0;
  for (const gauge of parent.doubtful) {
    const dx = x - gauge.x;
    const dy = y - gauge.y;
    const touching = widened + gauge.outer;
    if (dx * dx + dy * dy >= touching * touching) continue;
    const across = dx * gauge.cos + dy * gauge.sin;
    const up = dy * gauge.cos - dx * gauge.sin;
    const nearest = toLocalOutline(gauge.footprint, across, up, "nearest");
    const furthest = toLocalOutline(gauge.footprint, across, up, "furthest");
    const most = worthWithin(gauge, widened, nearest, furthest);
    if (most === worthWithin(gauge, narrowed, nearest, furthest)) settled += most;
    else {
      doubtful.push(gauge);
      hope += Math.max(0, most);
      central += worthWithin(gauge, radius, nearest, furthest);
    }
  }
  return { region, settled, doubtful, bound: settled + hope, central: settled + central };
}

function scoreIn<Place>({ settled, doubtful }: Open<Place>, { x, y }: Point, diameter: number): number {
  const template = { x, y, diameter };
  return doubtful.reduce((sum, gauge) => {
    const under = coverageOf(template, gauge.footprint);
    return under === "clear" ? sum : sum + gauge[under];
  }, settled);
}

/** Branch and bound, coarse to fine. It drops each region that cannot beat the best place so far. */
export function searchPlaces<Place extends Point>(
  models: readonly Combatant[],
  goal: Goal,
  whole: Region<Place>,
  toBeat = 0,
  onProgress?: OnProgress,
): Best<Place> {
  let place: Place | null = null;
  let score = toBeat;
  let effort = 0;
  let level: Open<Place>[] = [];
  const visit = (region: Region<Place>, parent: Open<Place>): void => {
    effort += parent.doubtful.length + CHECKS_A_REGION;
    const open = opened(region, parent, goal.diameter / 2);
    if (open.bound <= score) return;
    const isLast = region.reach <= FINEST_INCHES;
    // The probe is close to the centre, so it is seldom worth trying where that scores no better.
    if (open.central > score || isLast) {
      const probe = region.probe();
      const tried = scoreIn(open, probe, goal.diameter);
      if (tried > score) [place, score] = [probe, tried];
    }
    if (!isLast) level.push(open);
  };
  const doubtful = models.map((model) => gaugeOf(model, goal));
  visit(whole, { region: whole, settled: 0, doubtful, bound: Infinity, central: 0 });
  while (level.length > 0) {
    onProgress?.(Math.min(1, effort / EFFORT));
    // The most hopeful go first: they raise the score soonest, and effort may run out.
    const parents = level.sort((a, b) => b.bound - a.bound);
    level = [];
    for (const parent of parents) {
      if (parent.bound <= score) break;
      if (effort > EFFORT) return { place, score, thorough: parent.region.reach <= THOROUGH_INCHES };
      for (const region of parent.region.split()) visit(region, parent);
    }
  }
  return { place, score, thorough: true };
}
