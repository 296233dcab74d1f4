import type { Chance } from "../../chance/random";
import { breadthAlong } from "../../table/footprint";
import { along, directionOf, distanceBetween, rotationFacing, turned } from "../../table/plane";
import { DEFAULT_SCALE } from "../../table/scale";
import { type Model, miniatureOf } from "../../table/table";
import { type Piece, rescaledPiece, type TerrainName } from "../../table/terrain";
import { drawPiece } from "./features";
import { footprintOf } from "./forces";
import { standsBetween } from "./space";

/** The kinds of piece that can hide a model, with the least and greatest height that each is given. */
const SCREENS: readonly (readonly [kind: TerrainName, low: number, high: number])[] = [
  ["wood", 3.6, 4.6],
  ["wood", 3.6, 4.6],
  ["building", 3, 4.4],
  ["building", 3, 4.4],
  ["hill", 1.5, 2.4],
  ["hedge", 1.4, 2],
];

/** A piece across the firing line that hides all of the target from the firer, or null if this one would not. */
export function drawScreen(chance: Chance, firer: Model, target: Model): Piece | null {
  const [kind, low, high] = chance.pick(SCREENS);
  const direction = directionOf(firer, target);
  const sideways = turned(direction, 90);
  const onLine = along(firer, direction, distanceBetween(firer, target) * chance.uniform(0.2, 0.8));
  const drawn = drawPiece(chance, kind, kind === "hedge" ? 1.2 : chance.uniform(0.65, 1));
  const piece = {
    ...rescaledPiece({ ...drawn, height: chance.uniform(low, high) }, firer.scale ?? DEFAULT_SCALE),
    ...along(onLine, sideways, drawn.width * chance.uniform(-0.15, 0.15)),
    rotation: rotationFacing(firer, target) + chance.uniform(-30, 30),
  };
  const eye = { x: firer.x, y: firer.y, z: miniatureOf(firer).height };
  const halfBreadth = breadthAlong(footprintOf(target), sideways) / 2;
  const hidesCorner = (side: number): boolean =>
    standsBetween(piece, eye, { ...along(target, sideways, side), z: miniatureOf(target).height });
  return hidesCorner(-halfBreadth) && hidesCorner(halfBreadth) ? piece : null;
}
