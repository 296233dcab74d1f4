import type { FigureName } from "../../../table/figures";
import { tidyInches } from "../../../table/formation";
import { type HexGrid, hexCentre, parseHexLabel } from "../../../table/hexes";
import type { Point } from "../../../table/plane";
import { DEFAULT_SKILL, type Side, type Unit } from "../../../table/table";
import { type Piece, TERRAIN, type TerrainName } from "../../../table/terrain";

/** `count` figures stand in file. `shift` moves them to the right, in inches, to make room for another unit. */
type Stance = { readonly count?: number; readonly rotation?: number; readonly shift?: number };

type Placer = {
  /** A piece centred on a hex, such as "F7". */
  piece(kind: TerrainName, label: string, given?: Partial<Piece>): Piece;
  unit(name: string, side: Side, figure: FigureName, label: string, stance?: Stance): Unit;
};

const FILE_INCHES = 1.1;

/** For laying out a ready-made table by the labels of its hexes. */
export function placerOn(grid: HexGrid): Placer {
  const centreOf = (label: string, right = 0, up = 0): Point => {
    const hex = parseHexLabel(label);
    if (!hex) throw new RangeError(`${label} is not a hex`);
    const { x, y } = hexCentre(grid, hex);
    return { x: tidyInches(x + right), y: tidyInches(y + up) };
  };
  return {
    piece: (kind, label, given) => ({
      kind,
      ...centreOf(label),
      rotation: 0,
      ...TERRAIN[kind].usual,
      ...given,
    }),
    unit: (
      name,
      side,
      figure,
      label,
      { count = 1, rotation = side === "blue" ? 0 : 180, shift = 0 } = {},
    ) => ({
      name,
      side,
      skill: DEFAULT_SKILL,
      models: Array.from({ length: count }, (_, at) => ({
        figure,
        ...centreOf(label, shift, Math.ceil(at / 2) * (at % 2 ? -1 : 1) * FILE_INCHES),
        rotation,
      })),
    }),
  };
}
