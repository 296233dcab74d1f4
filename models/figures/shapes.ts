import {
  along,
  type Coat,
  Manifold,
  painted,
  reshape,
  ring,
  type Sculpt,
  sidesAt,
  turn,
  type Vec3,
} from "../sculpt";

/** A level slice of a body: its height, its half-width, its half-depth and how far forward it lies. */
export type Slice = readonly [z: number, x: number, y: number, forward?: number];

/** A smooth skin over slices. The far model keeps only the two ends and the widest. */
export function loft(coat: Coat, slices: readonly Slice[], roundness = 1.2): Sculpt {
  const widest = Math.max(...slices.map(([, x]) => x));
  const paint = { crease: 80, ...(typeof coat === "number" ? { colour: coat } : coat) };
  return painted(paint, (detail) =>
    Manifold.hull(
      slices
        .filter(([, x], index) => detail !== "far" || x === widest || index % (slices.length - 1) === 0)
        .flatMap(([z, x, y, forward = 0]) => ring(sidesAt(detail, roundness), [0, forward, z], x, y)),
    ),
  );
}

export const swollen = (slices: readonly Slice[], by: number): Slice[] =>
  slices.map(([z, x, y, forward], index) => [index === 0 ? z : z + by / 2, x + by, y + by, forward]);

/** What lies in an upright slab that runs front to back through `through`, leaning by `degrees`. */
export const strip = (sculpt: Sculpt, through: Vec3, degrees: number, width: number): Sculpt =>
  reshape(sculpt, (solid) =>
    solid.intersect(Manifold.cube([width, 200, 200], true).rotate([0, degrees, 0]).translate(through)),
  );

/** Points something sculpted along +y from `from` towards `to`, still upright. */
export const aimed = (from: Vec3, to: Vec3, ...sculpts: Sculpt[]): Sculpt =>
  along(from, to, turn([90, 0, 0], ...sculpts));

export const between = (from: Vec3, to: Vec3, share: number): Vec3 => [
  from[0] + (to[0] - from[0]) * share,
  from[1] + (to[1] - from[1]) * share,
  from[2] + (to[2] - from[2]) * share,
];

/** The points and their mirror images in x. */
export const mirrored = (points: readonly Vec3[]): Vec3[] =>
  points.flatMap(([x, y, z]): Vec3[] => [
    [x, y, z],
    [-x, y, z],
  ]);

export const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index));

/** A length between each point and the next. */
export const chain = (
  points: readonly Vec3[],
  link: (from: Vec3, to: Vec3, index: number) => Sculpt,
): Sculpt[] => points.slice(1).map((to, index) => link(points[index] ?? to, to, index));
