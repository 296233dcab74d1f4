import { measureDaylight } from "./daylight";
import { fuse, overlap, type Vertex } from "./mesh";
import type { Detail, Sculpt } from "./sculpt";

/** A finished mesh in three's axes: the sculpt's (x, y, z) is (x, z, -y). */
export type Baked = {
  readonly positions: Float32Array<ArrayBuffer>;
  /** sRGB and the paint mask: four bytes a vertex. */
  readonly paint: Uint8Array<ArrayBuffer>;
  readonly indices: Uint32Array<ArrayBuffer>;
};

export type Finish = {
  /** Cuts the parts into one skin. The shading is crisper, for about twice the triangles. */
  readonly fused?: boolean;
  /** Splits the longer edges of a fused skin, so that broad faces can take shading. */
  readonly longestEdge?: number;
  /** How dark the recesses get, from 0 to 1. */
  readonly wash?: number;
  /** How much lighter exposed edges get, from 0 to 1. */
  readonly drybrush?: number;
};

/** A wash in the recesses, and a highlight on edges and on whatever faces the sky. */
function shade({ paint, normal, onEdge }: Vertex, openness: number, finish: Finish): number[] {
  const { wash = 0.6, drybrush = 0 } = finish;
  const brushed = drybrush * (onEdge ? openness ** 3 : -0.3);
  const light = 1 - wash * Math.max(0, 1 - openness) ** 1.2 + 0.12 * normal.z * openness + brushed;
  const channels = [16, 8, 0].map((shift) => ((paint.colour >> shift) & 255) * light);
  // Six bits a channel look the same and pack smaller.
  return [...channels.map((value) => Math.min(252, Math.round(value / 4) * 4)), paint.mask ?? 0];
}

export function bake(sculpt: Sculpt, detail: Detail, finish: Finish = {}): Baked {
  const { fused, longestEdge } = finish;
  const parts = sculpt(detail);
  const { visible, openness } = measureDaylight(fused ? fuse(parts, longestEdge) : overlap(parts));
  const corners = visible.flat();
  const vertices = [...new Set(corners)];
  const numbers = new Map(vertices.map((vertex, index) => [vertex, index]));
  return {
    positions: new Float32Array(vertices.flatMap(({ at }) => [at.x, at.z, -at.y])),
    paint: new Uint8Array(vertices.flatMap((vertex) => shade(vertex, openness.get(vertex) ?? 0.3, finish))),
    indices: new Uint32Array(corners.map((vertex) => numbers.get(vertex) ?? 0)),
  };
}
