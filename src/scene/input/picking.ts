import type { Stage, StageFigure, Subject } from "../../activity/stage";
import { baseFootprint, MM_PER_INCH } from "../../table/base";
import { contains, type Footprint, spanInside } from "../../table/footprint";
import { clamp, distanceBetween, type Point, type Point3 } from "../../table/plane";
import { isOnTable } from "../../table/table";
import { footHeight, groundHeight, type Piece, pieceFootprint } from "../../table/terrain";
import { atLevel, type Lens, type Pixel, pointOnRay, type Ray } from "../camera/lens";
import { standingHeight } from "../marked-figures";

/** `at` is where the pointer meets the subject. */
export type Picked = { readonly subject: Subject; readonly at: Point3 };

/** A pointer on the view. It may miss a small thing by `reach` pixels and still get it. */
export type Pointing = { readonly lens: Lens; readonly pixel: Pixel; readonly reach: number };

export const REACH_PIXELS = { mouse: 9, touch: 22 } as const;
export const HANDLE_RADIUS_PIXELS = 14;
const FURTHEST_INCHES = 2000;
/** Flat terrain is given some height, so that there is a solid to hit. */
const THINNEST_INCHES = 0.05;

/** The depth at which a ray enters an upright solid. A solid that holds the eye is not hit. */
function depthInto(ray: Ray, footprint: Footprint, bottom: number, top: number): number | null {
  const { origin, direction } = ray;
  const slope = direction.z || 1e-12;
  const [a, b] = [(top - origin.z) / slope, (bottom - origin.z) / slope];
  const near = Math.max(0, Math.min(a, b));
  const far = Math.min(FURTHEST_INCHES, Math.max(a, b));
  if (near > far) return null;
  const entry = pointOnRay(ray, near);
  if (contains(footprint, entry)) return near > 0 ? near : null;
  const span = spanInside(footprint, entry, pointOnRay(ray, far));
  return span && near + (far - near) * span[0];
}

function least<Item>(
  items: readonly Item[],
  measure: (item: Item) => number | null,
): { item: Item; index: number; value: number } | null {
  let best: { item: Item; index: number; value: number } | null = null;
  for (const [index, item] of items.entries()) {
    const value = measure(item);
    if (value !== null && (!best || value < best.value)) best = { item, index, value };
  }
  return best;
}

/** The table or the hill under a ray. It may be past the table's edge. */
export function groundUnder(ray: Ray, terrain: readonly Piece[]): Point3 | null {
  const hill = least(terrain, (piece) =>
    piece.kind === "hill" ? depthInto(ray, pieceFootprint(piece), 0, piece.height) : null,
  );
  return hill ? pointOnRay(ray, hill.value) : atLevel(ray, 0);
}

function pixelsFromFigure({ lens, pixel }: Pointing, figure: StageFigure): number | null {
  const foot = lens.toScreen(figure, figure.z);
  const head = lens.toScreen(figure, figure.z + standingHeight(figure));
  if (!foot || !head) return null;
  const [dx, dy] = [head.x - foot.x, head.y - foot.y];
  const share = clamp(((pixel.x - foot.x) * dx + (pixel.y - foot.y) * dy) / (dx * dx + dy * dy || 1), 0, 1);
  return Math.hypot(foot.x + dx * share - pixel.x, foot.y + dy * share - pixel.y);
}

function modelHit(pointing: Pointing, { figures }: Stage): Picked | null {
  const ray = pointing.lens.rayThrough(pointing.pixel);
  const solidDepth = (figure: StageFigure, slimness: number): number | null => {
    const base = baseFootprint(figure);
    const solid = { ...base, width: base.width * slimness, depth: base.depth * slimness };
    return depthInto(ray, solid, figure.z, figure.z + standingHeight(figure));
  };
  const touched = figures.filter((figure) => solidDepth(figure, 1) !== null);
  // A man is slimmer than his base, so in close ranks the one behind can be picked past his shoulder.
  const struck =
    least(touched, (figure) => solidDepth(figure, figure.body === "infantry" ? 0.55 : 1)) ??
    least(touched, (figure) => pixelsFromFigure(pointing, figure));
  const nearest =
    struck ??
    least(figures, (figure) => {
      const pixels = pixelsFromFigure(pointing, figure);
      const scale = pointing.lens.toScreen(figure, figure.z)?.pixelsPerInch ?? 0;
      const gap = pixels === null ? null : pixels - (figure.base.width / MM_PER_INCH / 4) * scale;
      return gap !== null && gap <= pointing.reach ? gap : null;
    });
  if (!nearest) return null;
  const { item } = nearest;
  const depth = solidDepth(item, 1);
  const z = depth === null ? item.z : pointOnRay(ray, depth).z;
  return { subject: { kind: "model", model: item.ref }, at: { x: item.x, y: item.y, z } };
}

function pieceHit({ lens, pixel, reach }: Pointing, { terrain }: Stage): Picked | null {
  const ray = lens.rayThrough(pixel);
  const hills = terrain.filter((piece) => piece.kind === "hill");
  const hit = least(terrain, (piece) => {
    const foot = footHeight(hills, piece);
    // A wall is a few pixels thick from across the room, so it is fattened to the pointer's reach.
    const thinnest = reach / (lens.toScreen(piece, foot)?.pixelsPerInch ?? Number.POSITIVE_INFINITY);
    const footprint = pieceFootprint(piece);
    const solid = {
      ...footprint,
      width: Math.max(footprint.width, thinnest),
      depth: Math.max(footprint.depth, thinnest),
    };
    return depthInto(ray, solid, foot, foot + Math.max(piece.height, THINNEST_INCHES));
  });
  return hit && { subject: { kind: "piece", index: hit.index }, at: pointOnRay(ray, hit.value) };
}

function pixelsFrom({ lens, pixel }: Pointing, point: Point, z: number): number {
  const spot = lens.toScreen(point, z);
  return spot ? distanceBetween(spot, pixel) : Number.POSITIVE_INFINITY;
}

function handleHit(pointing: Pointing, { handles = [], terrain }: Stage): Picked | null {
  const hit = least(handles, ({ at }) => pixelsFrom(pointing, at, groundHeight(terrain, at)));
  if (!hit || hit.value > Math.max(HANDLE_RADIUS_PIXELS + 2, pointing.reach)) return null;
  const { id, at } = hit.item;
  return { subject: { kind: "handle", id }, at: { ...at, z: groundHeight(terrain, at) } };
}

function templateHit(pointing: Pointing, { templates = [], terrain }: Stage): Picked | null {
  const ground = groundUnder(pointing.lens.rayThrough(pointing.pixel), terrain);
  const hit = least(templates, ({ at, diameter, draggable }) => {
    if (!draggable) return null;
    const pixels = pixelsFrom(pointing, at, groundHeight(terrain, at));
    return pixels <= pointing.reach * 1.5 || (ground && distanceBetween(ground, at) <= diameter / 2)
      ? pixels
      : null;
  });
  if (!hit) return null;
  const { id, at } = hit.item;
  return { subject: { kind: "template", id }, at: { ...at, z: groundHeight(terrain, at) } };
}

/** What a click or a tap gets. A model reports its own place, and all else the ground under the pointer. */
export function pickAt(pointing: Pointing, stage: Stage): Picked | null {
  const exact = handleHit(pointing, stage) ?? modelHit(pointing, stage);
  if (exact) return exact;
  const ground = groundUnder(pointing.lens.rayThrough(pointing.pixel), stage.terrain);
  const onTable = ground && isOnTable(stage.size, ground) ? ground : null;
  const hit = templateHit(pointing, stage) ?? pieceHit(pointing, stage);
  if (hit) return { subject: hit.subject, at: onTable ?? hit.at };
  return onTable && { subject: { kind: "ground" }, at: onTable };
}

/** What a drag takes hold of. With nothing to hold, a drag moves the camera. */
export function gripAt(pointing: Pointing, stage: Stage): Picked | null {
  const grip = handleHit(pointing, stage) ?? templateHit(pointing, stage);
  const held = grip ?? (stage.movable ? (modelHit(pointing, stage) ?? pieceHit(pointing, stage)) : null);
  if (held || stage.pointer !== "box") return held;
  const at = atLevel(pointing.lens.rayThrough(pointing.pixel), 0);
  return at && { subject: { kind: "ground" }, at };
}
