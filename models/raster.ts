import type { Vector3 } from "three";

/** Called for a pixel that a triangle wins, with the weights of its second and third corners. */
export type Plot = (pixel: number, second: number, third: number) => void;

/** A square depth buffer. Points are in pixels, and a greater z is nearer the eye. */
export class Raster {
  readonly depth: Float32Array;

  constructor(readonly size: number) {
    this.depth = new Float32Array(size * size).fill(Number.NEGATIVE_INFINITY);
  }

  /** Draws a triangle if it is anticlockwise. */
  draw(a: Vector3, b: Vector3, c: Vector3, plot?: Plot): void {
    const area = (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
    if (area <= 0) return;
    const left = Math.max(0, Math.ceil(Math.min(a.x, b.x, c.x)));
    const right = Math.min(this.size - 1, Math.max(a.x, b.x, c.x));
    const top = Math.min(this.size - 1, Math.max(a.y, b.y, c.y));
    for (let y = Math.max(0, Math.ceil(Math.min(a.y, b.y, c.y))); y <= top; y++) {
      for (let x = left; x <= right; x++) {
        const second = ((x - a.x) * (c.y - a.y) - (y - a.y) * (c.x - a.x)) / area;
        const third = ((b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x)) / area;
        if (second < 0 || third < 0 || second + third > 1) continue;
        const z = a.z + second * (b.z - a.z) + third * (c.z - a.z);
        const pixel = y * this.size + x;
        if (z <= (this.depth[pixel] ?? 0)) continue;
        this.depth[pixel] = z;
        plot?.(pixel, second, third);
      }
    }
  }

  depthAt({ x, y }: Vector3): number {
    return this.depth[Math.round(y) * this.size + Math.round(x)] ?? Number.NEGATIVE_INFINITY;
  }
}
