import type { Combatant } from "../../../../table/battlefield";
import { type Coverage, coverageOf, toLocalOutline } from "../../../../table/coverage";
import { type Footprint, outerRadius, SLACK_INCHES } from "../../../../table/footprint";
import { type Point, turned } from "../../../../table/plane";
import type { Side } from "../../../../table/table";

export const PARTIAL_WORTHS = [0, 0.5, 1] as const;

/** What a placement is after: the most whole and partial bases, with no friend touched. */
export type Goal = {
  readonly diameter: number;
  readonly partialWorth: (typeof PARTIAL_WORTHS)[number];
  readonly friends: Side | null;
  /** A guess is a multiple of this, unless a finer one scores more. A tenth of an inch if absent. */
  readonly guessStep?: number;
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

export function square(centre: Point, half: number): Region<Point> {
  const quarter = half / 2;
  return {
    centre,
    reach: half * Math.SQRT2,
    probe: () => centre,
    split: () =>
      [-quarter, quarter].flatMap((dx) =>
        [-quarter, quarter].map((dy) => square({ x: centre.x + dx, y: centre.y + dy }, quarter)),
      ),
  };
}

export type Best<Place> = {
  /** null if nothing beat the score that the search began with. */
  readonly place: Place | null;
  readonly score: number;
  /** False if the search ran out of effort while it was still coarse, so that something better may exist. */
  readonly thorough: boolean;
};

/** Checks of a base against a template. */
const EFFORT = 3_000_000;
const CHECKS_A_REGION = 6;
const FINEST_INCHES = 1e-5;
const THOROUGH_INCHES = 0.005;
/** Keeping thousands of regions costs more than searching them, so a wide level goes depth first for a while. */
const DIVE = { fromRegions: 200, toInches: 0.05 } as const;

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
type Gauge = Footprint & {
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
    rotation,
    shape,
    width,
    depth,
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
 * So those two bound its score, and a base that they agree on is settled. A region that cannot win is null.
 */
function opened<Place>(
  region: Region<Place>,
  parent: Open<Place>,
  radius: number,
  toBeat: number,
  scratch: Gauge[],
): Open<Place> | null {
  const { x, y } = region.centre;
  const widened = radius + region.reach;
  const narrowed = radius - region.reach;
  let doubts = 0;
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
    const nearest = toLocalOutline(gauge, across, up, "nearest");
    const furthest = toLocalOutline(gauge, across, up, "furthest");
    const most = worthWithin(gauge, widened, nearest, furthest);
    if (most === worthWithin(gauge, narrowed, nearest, furthest)) settled += most;
    else {
      scratch[doubts++] = gauge;
      hope += Math.max(0, most);
      central += worthWithin(gauge, radius, nearest, furthest);
    }
  }
  if (settled + hope <= toBeat) return null;
  return {
    region,
    settled,
    doubtful: scratch.slice(0, doubts),
    bound: settled + hope,
    central: settled + central,
  };
}

function scoreIn<Place>({ settled, doubtful }: Open<Place>, { x, y }: Point, diameter: number): number {
  const template = { x, y, diameter };
  return doubtful.reduce((sum, gauge) => {
    const under = coverageOf(template, gauge);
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
  isHopeless?: (region: Region<Place>, toBeat: number) => boolean,
): Best<Place> {
  let place: Place | null = null;
  let score = toBeat;
  let effort = 0;
  let dives = false;
  let level: Open<Place>[] = [];
  // Most regions are dropped, and a list for each would be most of the work.
  const scratch: Gauge[] = [];
  const visit = (region: Region<Place>, parent: Open<Place>): void => {
    if (isHopeless?.(region, score)) return;
    effort += parent.doubtful.length + CHECKS_A_REGION;
    const open = opened(region, parent, goal.diameter / 2, score, scratch);
    if (!open) return;
    const isLast = region.reach <= FINEST_INCHES;
    // The probe is close to the centre, so it is seldom worth trying where that scores no better.
    if (open.central > score || isLast) {
      const probe = region.probe();
      const tried = scoreIn(open, probe, goal.diameter);
      if (tried > score) [place, score] = [probe, tried];
    }
    if (dives && region.reach > DIVE.toInches) for (const part of region.split()) visit(part, open);
    else if (!isLast) level.push(open);
  };
  const doubtful = models.map((model) => gaugeOf(model, goal));
  visit(whole, { region: whole, settled: 0, doubtful, bound: Infinity, central: 0 });
  while (level.length > 0) {
    // The most hopeful go first: they raise the score soonest, and effort may run out.
    const parents = level.sort((a, b) => b.bound - a.bound);
    level = [];
    dives = parents.length > DIVE.fromRegions;
    for (const [index, parent] of parents.entries()) {
      if (index % 64 === 0) onProgress?.(Math.min(1, effort / EFFORT));
      if (parent.bound <= score) break;
      if (effort > EFFORT) return { place, score, thorough: parent.region.reach <= THOROUGH_INCHES };
      for (const region of parent.region.split()) visit(region, parent);
    }
  }
  return { place, score, thorough: true };
}
