import { baseFootprint } from "./base";
import { breadthAlong, type Footprint, outerRadius, type Span, spanInside } from "./footprint";
import { along, clamp, directionOf, distanceBetween, type Point, type Point3 } from "./plane";
import type { Miniature } from "./table";
import { footHeight, groundHeight, type Piece, pieceFootprint, standsIn, TERRAIN } from "./terrain";

const EYE_SHARE_OF_HEIGHT = 0.9;
const RAYS_A_SIDE = 32;

/** An upright prism. */
type Solid = { readonly footprint: Footprint; readonly bottom: number; readonly top: number };

/** The stretch of a column of rays that lies over a solid's footprint. */
type Cut = Omit<Solid, "footprint"> & { readonly span: Span };

export const eyeOf = (model: Miniature, terrain: readonly Piece[]): Point3 => ({
  x: model.x,
  y: model.y,
  z: groundHeight(terrain, model) + model.height * EYE_SHARE_OF_HEIGHT,
});

function blocksBetween(piece: Piece, firer: Point, target: Point): boolean {
  const { blocksSight } = TERRAIN[piece.kind];
  return blocksSight === "fromOutside"
    ? !standsIn(piece, firer) && !standsIn(piece, target)
    : blocksSight === "always";
}

function solidsNear(
  firer: Miniature,
  target: Miniature,
  terrain: readonly Piece[],
  others: readonly Miniature[],
): Solid[] {
  const direction = directionOf(firer, target);
  const length = distanceBetween(firer, target);
  const margin = outerRadius(baseFootprint(target));
  const isNear = (footprint: Footprint): boolean => {
    const ahead = (footprint.x - firer.x) * direction.x + (footprint.y - firer.y) * direction.y;
    const closest = along(firer, direction, clamp(ahead, 0, length));
    return distanceBetween(closest, footprint) <= outerRadius(footprint) + margin;
  };
  const solid = (footprint: Footprint, bottom: number, height: number): Solid => ({
    footprint,
    bottom,
    top: bottom + height,
  });
  return [
    ...terrain
      .filter((piece) => isNear(pieceFootprint(piece)) && blocksBetween(piece, firer, target))
      .map((piece) => solid(pieceFootprint(piece), footHeight(terrain, piece), piece.height)),
    ...others
      .filter((model) => isNear(baseFootprint(model)))
      .map((model) => solid(baseFootprint(model), groundHeight(terrain, model), model.height)),
  ];
}

/** The part of the target's silhouette that the firer's eye sees. `others` are the models of third units. */
export function visibleShare(
  firer: Miniature,
  target: Miniature,
  terrain: readonly Piece[],
  others: readonly Miniature[] = [],
): number {
  const solids = solidsNear(firer, target, terrain, others);
  if (solids.length === 0) return 1;
  const eye = eyeOf(firer, terrain);
  const direction = directionOf(firer, target);
  const across = { x: direction.y, y: -direction.x };
  const breadth = breadthAlong(baseFootprint(target), across);
  const feet = groundHeight(terrain, target);
  const blocks = ({ span, bottom, top }: Cut, row: number): boolean => {
    const rise = feet + ((row + 0.5) / RAYS_A_SIDE) * target.height - eye.z;
    const entering = eye.z + rise * span[0];
    const leaving = eye.z + rise * span[1];
    return Math.min(entering, leaving) < top && Math.max(entering, leaving) > bottom;
  };
  let seen = 0;
  for (let column = 0; column < RAYS_A_SIDE; column += 1) {
    const aim = along(target, across, ((column + 0.5) / RAYS_A_SIDE - 0.5) * breadth);
    // The rays of one column share a plan view, so each solid is cut once for all of them.
    const cuts: Cut[] = [];
    let isHidden = false;
    for (const { footprint, bottom, top } of solids) {
      const span = spanInside(footprint, eye, aim);
      if (!span) continue;
      const cut = { span, bottom, top };
      // A solid that stops the lowest ray and the highest stops all between.
      isHidden = blocks(cut, 0) && blocks(cut, RAYS_A_SIDE - 1);
      if (isHidden) break;
      cuts.push(cut);
    }
    for (let row = 0; row < RAYS_A_SIDE && !isHidden; row += 1)
      if (!cuts.some((cut) => blocks(cut, row))) seen += 1;
  }
  return seen / RAYS_A_SIDE ** 2;
}

/** A target is in sight when at least this much of it shows. */
export const SHARE_NEEDED = 0.5;
