import type { Footprint } from "./footprint";
import type { Placed } from "./plane";

export const MM_PER_INCH = 25.4;

/** In millimetres, as bases are sold. */
export type Base =
  | { readonly shape: "round"; readonly width: number }
  | { readonly shape: "rectangle" | "oval"; readonly width: number; readonly depth: number };

export const baseFootprint = ({ x, y, rotation, base }: Placed & { readonly base: Base }): Footprint => ({
  x,
  y,
  rotation,
  shape: base.shape === "rectangle" ? "rectangle" : "oval",
  width: base.width / MM_PER_INCH,
  depth: (base.shape === "round" ? base.width : base.depth) / MM_PER_INCH,
});

export function describeBase(base: Base): string {
  if (base.shape === "round") return `${base.width} mm round`;
  if (base.shape === "rectangle" && base.width === base.depth) return `${base.width} mm square`;
  return `${base.width} × ${base.depth} mm ${base.shape}`;
}
