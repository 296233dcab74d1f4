import type { Lengths } from "../../table/lengths";
import { directionOf, type Point } from "../../table/plane";
import type { Viewpoint } from "../../table/viewpoint";

/** The table's own direction that runs away from the player. */
export type DepthAxis = "x" | "y";

/** A player at the table's end sees its long side as depth. */
export function depthAxisFrom(viewpoint: Viewpoint | undefined): DepthAxis {
  const heading = viewpoint && directionOf(viewpoint.eye, viewpoint.lookAt);
  return heading && Math.abs(heading.x) > Math.abs(heading.y) ? "x" : "y";
}

/** In inches. The legs run from centre to centre, parallel to the table's edges. */
export type Sum = {
  readonly across: number;
  readonly deep: number;
  readonly diagonal: number;
  /** What the tape leaves out at each end. */
  readonly ownBase: number;
  readonly targetBase: number;
  readonly distance: number;
};

export function sumOf(from: Point, to: Point, axis: DepthAxis = "y", ownBase = 0, targetBase = 0): Sum {
  const [x, y] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  const [across, deep] = axis === "y" ? [x, y] : [y, x];
  const diagonal = Math.hypot(x, y);
  // Bases that overlap leave no distance, and never a negative one.
  const own = Math.min(ownBase, diagonal);
  const target = Math.min(targetBase, diagonal - own);
  return { across, deep, diagonal, ownBase: own, targetBase: target, distance: diagonal - own - target };
}

/**
 * The same sum in whole steps of the last decimal shown. Figures that are each rounded alone often fail to add up,
 * so the two totals are rounded, and the legs and the bases go up or down to suit.
 */
export function roundedSum(sum: Sum, { perInch }: Lengths, decimals = 1): Sum {
  const steps = perInch * 10 ** decimals;
  const nearest = (inches: number): number =>
    Math.round(Number((inches * perInch).toFixed(decimals)) * 10 ** decimals);
  const [diagonal, distance] = [nearest(sum.diagonal), nearest(sum.distance)];
  const either = (inches: number): number[] => [Math.floor(inches * steps), Math.ceil(inches * steps)];
  const legs = either(sum.across)
    .flatMap((across) => either(sum.deep).map((deep) => ({ across, deep })))
    .map(({ across, deep }) => ({
      across,
      deep,
      cost:
        Math.abs(Math.round(Math.hypot(across, deep)) - diagonal) * 10 +
        Math.hypot(across - sum.across * steps, deep - sum.deep * steps),
    }))
    .reduce((best, each) => (each.cost < best.cost ? each : best));
  const bases = diagonal - distance;
  const ownBase = sum.targetBase > 0 ? Math.min(bases, nearest(sum.ownBase)) : bases;
  return {
    across: legs.across / steps,
    deep: legs.deep / steps,
    diagonal: diagonal / steps,
    ownBase: ownBase / steps,
    targetBase: (bases - ownBase) / steps,
    distance: distance / steps,
  };
}

export type SumWords = {
  /** "18.0″ across" */
  readonly across: string;
  /** "24.0″ deep" */
  readonly deep: string;
  /** "make 30.0″. Less 1.2″ of your own base: 28.8″." */
  readonly total: string;
  readonly sentence: string;
};

export function sumWords(exact: Sum, lengths: Lengths, decimals = 1): SumWords {
  const sum = roundedSum(exact, lengths, decimals);
  const shown = (inches: number): string => lengths.distance(inches, decimals);
  const [across, deep] = [`${shown(sum.across)} across`, `${shown(sum.deep)} deep`];
  const bases = [
    ...(sum.ownBase > 0 ? [`${shown(sum.ownBase)} of your own base`] : []),
    ...(sum.targetBase > 0 ? [`${shown(sum.targetBase)} of the target's`] : []),
  ];
  const less =
    bases.length > 0
      ? ` Less ${bases.join(" and ")}${sum.ownBase > 0 ? "" : " base"}: ${shown(sum.distance)}.`
      : "";
  const total = `make ${shown(sum.diagonal)}.${less}`;
  return { across, deep, total, sentence: `${across} and ${deep} ${total}` };
}
