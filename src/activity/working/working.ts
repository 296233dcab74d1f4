import { baseFootprint } from "../../table/base";
import { type Coverage, coverageOf } from "../../table/coverage";
import { type FiringLine, pointAt } from "../../table/firing-line";
import { edgeToward } from "../../table/footprint";
import type { Lengths } from "../../table/lengths";
import { along, distanceBetween, type Point } from "../../table/plane";
import type { Miniature, TableSize } from "../../table/table";
import type { Viewpoint } from "../../table/viewpoint";
import { type Advice, adviceFor } from "./method";
import { type DepthAxis, depthAxisFrom, type Sum, type SumWords, sumOf, sumWords } from "./sum";

/** How a distance could have been reached by eye. It gives the distance away, so it comes only after Measure. */
export type Working = {
  readonly sum: Sum;
  readonly words: SumWords;
  readonly advice: Advice;
  /** What the guess would have done in the game, and what that cost. */
  readonly verdict: readonly string[];
  /** Where the legs and the tape lie. */
  readonly plan: {
    readonly from: Point;
    readonly corner: Point;
    readonly to: Point;
    readonly axis: DepthAxis;
    readonly tape: { readonly from: Point; readonly to: Point };
  };
};

type Ends = {
  readonly ownBase?: number;
  readonly targetBase?: number;
  /** The width of the target's base, to count with. */
  readonly ruler?: number;
  readonly decimals?: number | undefined;
};

/** All that needs only two points and a table's size. With no viewpoint, the player stands at the near edge. */
export function workingBetween(
  from: Point,
  to: Point,
  size: TableSize,
  lengths: Lengths,
  viewpoint?: Viewpoint,
  { ownBase, targetBase, ruler, decimals }: Ends = {},
): Working {
  const axis = depthAxisFrom(viewpoint);
  const sum = sumOf(from, to, axis, ownBase, targetBase);
  const eye = viewpoint?.eye ?? { x: size.width / 2, y: 0 };
  // The leg across lies at the nearer end, where it is easier to judge.
  const [near, far] =
    Math.abs(from[axis] - eye[axis]) <= Math.abs(to[axis] - eye[axis]) ? [from, to] : [to, from];
  const step = { x: to.x - from.x, y: to.y - from.y };
  const at = (inches: number): Point => along(from, step, sum.diagonal && inches / sum.diagonal);
  return {
    sum,
    words: sumWords(sum, lengths, decimals),
    advice: adviceFor(sum, size, lengths, axis, ruler),
    verdict: [],
    plan: {
      from,
      corner: axis === "y" ? { x: far.x, y: near.y } : { x: near.x, y: far.y },
      to,
      axis,
      tape: { from: at(sum.ownBase), to: at(sum.ownBase + sum.distance) },
    },
  };
}

export type WorkedShot = {
  readonly size: TableSize;
  readonly line: FiringLine;
  readonly firer: Point;
  readonly target: Miniature;
  /** Direct fire has only to reach the target's base. */
  readonly toBase?: boolean;
  readonly guess?: number | undefined;
  /** The template's diameter. */
  readonly template?: number | null | undefined;
  /** Where the player guessed from. */
  readonly viewpoint?: Viewpoint | undefined;
  /** As many as the true distance is shown with. */
  readonly decimals?: number;
};

const DONE: Readonly<Record<Coverage, string>> = { whole: "covered", partial: "clipped", clear: "missed" };

export function workingOf(shot: WorkedShot, lengths: Lengths): Working {
  const { size, line, firer, target, guess, template, viewpoint, decimals } = shot;
  const base = baseFootprint(target);
  const working = workingBetween(firer, target, size, lengths, viewpoint, {
    ownBase: distanceBetween(firer, line.start),
    targetBase: shot.toBase ? edgeToward(base, line.direction) : 0,
    ruler: base.width,
    decimals,
  });
  if (guess === undefined || !template) return working;
  const done = DONE[coverageOf({ ...pointAt(line, guess), diameter: template }, base)];
  return {
    ...working,
    verdict: [`At your guess, the ${lengths.size(template)} template would have ${done} the target.`],
  };
}
