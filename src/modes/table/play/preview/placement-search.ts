import type { Combatant } from "../../../../table/battlefield";
import { type Coverage, coverageOf } from "../../../../table/coverage";
import type { Point } from "../../../../table/plane";
import type { Side } from "../../../../table/table";

export const PARTIAL_WORTHS = [0, 0.5, 1] as const;

/** What a placement is after: the most whole and partial bases, with no friend touched. */
export type Goal = {
  readonly diameter: number;
  readonly partialWorth: (typeof PARTIAL_WORTHS)[number];
  readonly friends: Side | null;
};

/** A set of places for the template's centre, all within `reach` of `centre`. */
export type Region<Place> = {
  readonly centre: Point;
  readonly reach: number;
  /** One of those places, to try. */
  readonly probe: Place;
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

/** A region, with the score that all its places share and the models on which they differ. */
type Open<Place> = {
  readonly region: Region<Place>;
  readonly settled: number;
  readonly doubtful: readonly Combatant[];
  readonly bound: number;
};

/**
 * Any template in a region lies inside one widened by the region's reach, and contains one narrowed by it.
 * So those two bound its score, and a base that they agree on is settled.
 */
function opened<Place>(region: Region<Place>, parent: Open<Place>, goal: Goal): Open<Place> {
  const { x, y } = region.centre;
  const widened = { x, y, diameter: goal.diameter + 2 * region.reach };
  const narrowed = { x, y, diameter: goal.diameter - 2 * region.reach };
  const doubtful: Combatant[] = [];
  let { settled } = parent;
  let hope = 0;
  for (const model of parent.doubtful) {
    const most = worth(goal, model, coverageOf(widened, model.footprint));
    if (most === 0) continue;
    const least = narrowed.diameter > 0 ? worth(goal, model, coverageOf(narrowed, model.footprint)) : 0;
    if (least === most) settled += most;
    else {
      doubtful.push(model);
      hope += Math.max(0, most);
    }
  }
  return { region, settled, doubtful, bound: settled + hope };
}

/** Branch and bound, coarse to fine. It drops each region that cannot beat the best place so far. */
export function searchPlaces<Place extends Point>(
  models: readonly Combatant[],
  goal: Goal,
  whole: Region<Place>,
  toBeat = 0,
): Best<Place> {
  let place: Place | null = null;
  let score = toBeat;
  let effort = 0;
  let level: Open<Place>[] = [];
  const visit = (region: Region<Place>, parent: Open<Place>): void => {
    effort += parent.doubtful.length + CHECKS_A_REGION;
    const open = opened(region, parent, goal);
    if (open.bound <= score) return;
    const tried = open.settled + scoreAt(open.doubtful, goal, region.probe);
    if (tried > score) [place, score] = [region.probe, tried];
    if (region.reach > FINEST_INCHES) level.push(open);
  };
  visit(whole, { region: whole, settled: 0, doubtful: models, bound: Infinity });
  while (level.length > 0) {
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
