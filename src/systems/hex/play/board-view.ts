import { rememberLast } from "../../../activity/remember";
import type { NamedView, Stage } from "../../../activity/stage";
import { type Hex, type HexGrid, hexCentre, sameHex } from "../../../table/hexes";
import { directionOf, type Point3, radians } from "../../../table/plane";
import type { TableSize } from "../../../table/table";
import { groundHeight, type Piece } from "../../../table/terrain";
import { closeLook, viewBehind } from "../../../table/viewpoint";

const PITCH = radians(58);

/** Higher than a standing player's eyes, so that every hex is in sight and the labels can be read. */
export const boardView = rememberLast(({ width, depth }: TableSize): NamedView => {
  const range = Math.max(width, depth * 1.45) * 0.89 + depth * 0.22;
  const lookAt = { x: width / 2, y: depth * 0.46, z: 0 };
  const eye = { ...lookAt, y: lookAt.y - range * Math.cos(PITCH), z: range * Math.sin(PITCH) };
  return { name: "Whole board", viewpoint: { eye, lookAt } };
});

export const openingView = rememberLast((size: TableSize): Stage["view"] => ({
  key: `board ${size.width}×${size.depth}`,
  viewpoint: boardView(size).viewpoint,
}));

/** From behind whoever is in `from`, and then a close look at `to`, which would give a guessed range away. */
export function viewsAlong(
  grid: HexGrid,
  terrain: readonly Piece[],
  from: Hex,
  to: Hex,
  who: string,
): NamedView[] {
  const groundAt = (hex: Hex): Point3 => {
    const centre = hexCentre(grid, hex);
    return { ...centre, z: groundHeight(terrain, centre) };
  };
  const direction = sameHex(from, to) ? { x: 0, y: 1 } : directionOf(groundAt(from), groundAt(to));
  return [
    { name: `Behind the ${who}`, viewpoint: viewBehind(groundAt(from), direction) },
    { name: "Close look", viewpoint: closeLook(groundAt(to), direction) },
  ];
}
