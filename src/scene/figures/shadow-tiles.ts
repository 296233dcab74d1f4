import { FIGURE_NAMES, type FigureName } from "../../table/figures";

/** The shadows are one strip of square tiles: one for each shape of base, and then one for each figure. */
export const SHADOW_TILES = ["oval", "rectangle", ...FIGURE_NAMES] as const;
export const TILE_TEXELS = 48;

/** A base's tile is this many times as wide and as deep as the base. */
export const BASE_SHADOW_SPREAD = 1.4;
/** And a figure's is this many times its usual base. */
export const FIGURE_SHADOW_SPREAD = 1.5;

export const tileOf = (name: "oval" | "rectangle" | FigureName): number => SHADOW_TILES.indexOf(name);
