import type { Footprint } from "../../table/footprint";
import { clamp, type Placed, radians } from "../../table/plane";
import { brightness } from "../room/light";

export type Triple = readonly [number, number, number];

/** sRGB from 0 to 255, and how coarse the surface is, from 0 to 255. Turf gives the four its own meanings. */
export type Paint = readonly [number, number, number, number];

/** Finished triangles in the scene's axes, with the light already painted on. */
export type BakedMesh = {
  readonly positions: Float32Array;
  readonly paints: Uint8ClampedArray;
  readonly indices: Uint32Array;
};

/** A sculpted part, z up and facing +y. Ten numbers a vertex: position, normal, sRGB and a mask. */
export type Part = { readonly vertices: Float32Array; readonly indices: ArrayLike<number> };

/** What a part's mask means. */
export const PART_MASK = { tinted: 1, glowing: 2 } as const;

/** The coarseness of ordinary paint. Only what glows has none. */
export const MATT = 40;

export const paint = (colour: number, coarse = 0): Paint => [
  colour >> 16,
  (colour >> 8) & 255,
  colour & 255,
  coarse,
];

export const shaded = ([r, g, b, coarse]: Paint, by: number): Paint => [r * by, g * by, b * by, coarse];

type Limits = Pick<Footprint, "shape" | "width" | "depth"> & { readonly height: number };

/** Gathers triangles given in a piece's own frame. With limits, whatever would stick out is pressed back in. */
export class MeshBuilder {
  private readonly positions: number[] = [];
  private readonly paints: number[] = [];
  private readonly indices: number[] = [];
  private readonly cos: number;
  private readonly sin: number;
  private side = { cos: 1, sin: 0, out: 0 };

  constructor(
    private readonly place: Placed & { readonly z: number },
    private readonly limits?: Limits,
    private readonly shrink = 1,
  ) {
    this.cos = Math.cos(radians(place.rotation));
    this.sin = Math.sin(radians(place.rotation));
  }

  /** What follows is drawn `out` from the centre, with +y pointing out of this side. Side 0 is the far one. */
  onSide(quarterTurns: number, out: number): void {
    const angle = radians(quarterTurns * 90);
    this.side = { cos: Math.cos(angle), sin: Math.sin(angle), out };
  }

  /** The brightness of a face with this normal, which need not be of unit length. */
  light(x: number, y: number, z: number): number {
    const cos = this.cos * this.side.cos - this.sin * this.side.sin;
    const sin = this.sin * this.side.cos + this.cos * this.side.sin;
    const length = Math.sqrt(x * x + y * y + z * z);
    if (length < 1e-9) return brightness(0, 0, 1);
    return brightness((x * cos - y * sin) / length, (x * sin + y * cos) / length, z / length);
  }

  private vertex(along: number, out: number, up: number): void {
    const { side, limits, place, cos, sin } = this;
    let x = along * side.cos - (out + side.out) * side.sin;
    let y = along * side.sin + (out + side.out) * side.cos;
    let z = up;
    if (limits) {
      const a = limits.width / 2;
      const b = limits.depth / 2;
      const over = limits.shape === "oval" ? Math.max(1, Math.sqrt((x / a) ** 2 + (y / b) ** 2)) : 1;
      x = clamp(x / over, -a, a);
      y = clamp(y / over, -b, b);
      z = clamp(z, 0, limits.height);
    }
    x *= this.shrink;
    y *= this.shrink;
    z *= this.shrink;
    this.positions.push(place.x + x * cos - y * sin, place.z + z, -(place.y + x * sin + y * cos));
  }

  /** A sheet through rows of points. Seen from its front, a row runs to the right and the rows climb. */
  sheet(
    rows: readonly (readonly Triple[])[],
    paintAt: (light: number, row: number, column: number) => Paint,
  ): void {
    rows.forEach((points, row) => {
      points.forEach((point, column) => {
        const [ax, ay, az] = between(points[column - 1] ?? point, points[column + 1] ?? point);
        const [bx, by, bz] = between(rows[row - 1]?.[column] ?? point, rows[row + 1]?.[column] ?? point);
        const here = this.positions.length / 3;
        const below = here - points.length;
        this.vertex(...point);
        const light = this.light(ay * bz - az * by, az * bx - ax * bz, ax * by - ay * bx);
        this.paints.push(...paintAt(light, row, column));
        if (row > 0 && column > 0) this.indices.push(below - 1, below, here, below - 1, here, here - 1);
      });
    });
  }

  put(
    { vertices, indices }: Part,
    at: Triple,
    [sx, sy, sz]: Triple,
    degrees = 0,
    tint = paint(0xffffff),
  ): void {
    const first = this.positions.length / 3;
    const [cos, sin] = [Math.cos(radians(degrees)), Math.sin(radians(degrees))];
    const read = (index: number): number => vertices[index] as number;
    for (let start = 0; start < vertices.length; start += 10) {
      const x = read(start) * sx;
      const y = read(start + 1) * sy;
      this.vertex(at[0] + x * cos - y * sin, at[1] + x * sin + y * cos, at[2] + read(start + 2) * sz);
      const nx = read(start + 3) / sx;
      const ny = read(start + 4) / sy;
      const mask = read(start + 9);
      const light =
        mask === PART_MASK.glowing
          ? 1
          : this.light(nx * cos - ny * sin, nx * sin + ny * cos, read(start + 5) / sz);
      for (let channel = 0; channel < 3; channel += 1)
        this.paints.push(
          read(start + 6 + channel) * light * (mask === PART_MASK.tinted ? (tint[channel] as number) : 255),
        );
      this.paints.push(mask === PART_MASK.tinted ? tint[3] : mask === PART_MASK.glowing ? 0 : MATT);
    }
    for (let corner = 0; corner < indices.length; corner += 1)
      this.indices.push(first + (indices[corner] as number));
  }

  finish(): BakedMesh {
    return {
      positions: new Float32Array(this.positions),
      paints: new Uint8ClampedArray(this.paints),
      indices: new Uint32Array(this.indices),
    };
  }
}

const between = (from: Triple, to: Triple): Triple => [to[0] - from[0], to[1] - from[1], to[2] - from[2]];
