import { Vector3 } from "three";
import {
  BASE_SHADOW_SPREAD,
  FIGURE_SHADOW_SPREAD,
  SHADOW_TILES,
  TILE_TEXELS,
} from "../../src/scene/figures/shadow-tiles";
import { baseFootprint } from "../../src/table/base";
import { FIGURES, type FigureName } from "../../src/table/figures";
import type { Baked } from "../bake";
import { Raster } from "../raster";
import { times } from "./shapes";

/** Whatever is this far above the base casts only a third as much shade. */
const FADING_INCHES = 1.6;
const SOFTNESS_INCHES = 0.07;

/** From -1 to 1 across a tile. */
const across = (texel: number): number => (2 * texel + 1) / TILE_TEXELS - 1;
const tile = (shade: (column: number, row: number) => number): number[] =>
  times(TILE_TEXELS ** 2, (texel) => shade(texel % TILE_TEXELS, Math.floor(texel / TILE_TEXELS)));

function baseTile(shape: "oval" | "rectangle"): number[] {
  const power = shape === "oval" ? 2 : 8;
  const edge = 0.86 / BASE_SHADOW_SPREAD;
  return tile((column, row) => {
    const out = (across(column) ** power + across(row) ** power) ** (1 / power);
    return Math.min(1, Math.max(0, (0.97 - out) / (0.97 - edge))) ** 2;
  });
}

/** The figure as seen from beneath, darkest where it is lowest, and blurred. */
function figureTile(figure: FigureName, { positions, indices }: Baked): number[] {
  const { width, depth } = baseFootprint({ x: 0, y: 0, rotation: 0, base: FIGURES[figure].base });
  const [perInchX = 1, perInchY = 1] = [width, depth].map(
    (inches) => TILE_TEXELS / (inches * FIGURE_SHADOW_SPREAD),
  );
  const middle = (TILE_TEXELS - 1) / 2;
  const corner = (place: number): Vector3 => {
    const { x, y, z } = new Vector3().fromArray(positions, 3 * (indices[place] ?? 0));
    return new Vector3(middle + x * perInchX, middle - z * perInchY, -y);
  };
  const raster = new Raster(TILE_TEXELS);
  for (let place = 0; place < indices.length; place += 3) {
    raster.draw(corner(place), corner(place + 1), corner(place + 2));
    raster.draw(corner(place), corner(place + 2), corner(place + 1));
  }
  const sharp = raster.depth.map((below) => Math.min(1, Math.exp(below / FADING_INCHES)));
  const [softX = 1, softY = 1] = [perInchX, perInchY].map((perInch) =>
    Math.max(1.1, SOFTNESS_INCHES * perInch),
  );
  return tile((column, row) => {
    let sum = 0;
    sharp.forEach((shade, texel) => {
      const [x, y] = [
        ((texel % TILE_TEXELS) - column) / softX,
        (Math.floor(texel / TILE_TEXELS) - row) / softY,
      ];
      if (shade > 0) sum += shade * Math.exp(-(x * x + y * y) / 2);
    });
    const margin = 1 - Math.max(Math.abs(across(column)), Math.abs(across(row)));
    return Math.min(1, (1.3 * sum) / (2 * Math.PI * softX * softY), Math.max(0, 6 * margin - 0.2));
  });
}

/** One byte a texel, in the order of `SHADOW_TILES`. */
export const paintShadows = (meshOf: (figure: FigureName) => Baked): Uint8Array =>
  Uint8Array.from(
    SHADOW_TILES.flatMap((name) =>
      name === "oval" || name === "rectangle" ? baseTile(name) : figureTile(name, meshOf(name)),
    ),
    (shade) => 8 * Math.round(31 * shade),
  );
