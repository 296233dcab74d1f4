import Module, { type Manifold as Solid, type Vec2, type Vec3 } from "manifold-3d";

const wasm = await Module();
wasm.setup();
export const { Manifold, CrossSection } = wasm;
export type { Solid, Vec2, Vec3 };

export type Detail = "far" | "middle" | "near";

export type Paint = {
  /** sRGB, as 0xRRGGBB. */
  readonly colour: number;
  /** Which of the scene's own colours multiplies this one: 0 or absent for none. */
  readonly mask?: number;
  /** Edges sharper than this many degrees stay crisp. */
  readonly crease?: number;
};
export type Coat = number | Paint;
export type Part = { readonly solid: Solid; readonly paint: Paint };

/** Painted solids, cut as finely as the detail asks. z is up and +y is the front. */
export type Sculpt = (detail: Detail) => readonly Part[];

const SIDES: Record<Detail, number> = { far: 4, middle: 6, near: 10 };

/** The sides of a round thing. `roundness` is above 1 for wheels and below 1 for thin rods. */
export const sidesAt = (detail: Detail, roundness = 1): number =>
  Math.max(3, Math.round(SIDES[detail] * roundness));

/** Paints any manifold-3d solid. */
export const painted =
  (coat: Coat, solid: Solid | ((detail: Detail) => Solid)): Sculpt =>
  (detail) => [
    {
      solid: typeof solid === "function" ? solid(detail) : solid,
      paint: typeof coat === "number" ? { colour: coat } : coat,
    },
  ];

/** Where parts overlap, the earlier one keeps the space. */
export const group =
  (...sculpts: readonly Sculpt[]): Sculpt =>
  (detail) =>
    sculpts.flatMap((sculpt) => sculpt(detail));

export const reshape =
  (sculpt: Sculpt, change: (solid: Solid) => Solid): Sculpt =>
  (detail) =>
    sculpt(detail).map(({ solid, paint }) => ({ solid: change(solid), paint }));

export const move = (by: Vec3, ...sculpts: Sculpt[]): Sculpt =>
  reshape(group(...sculpts), (solid) => solid.translate(by));

/** Degrees about x, then y, then z. */
export const turn = (degrees: Vec3, ...sculpts: Sculpt[]): Sculpt =>
  reshape(group(...sculpts), (solid) => solid.rotate(degrees));

export const stretch = (by: Vec3 | number, ...sculpts: Sculpt[]): Sculpt =>
  reshape(group(...sculpts), (solid) => solid.scale(by));

/** The parts and their mirror image in x. */
export const pair = (...sculpts: Sculpt[]): Sculpt =>
  group(
    ...sculpts,
    reshape(group(...sculpts), (solid) => solid.mirror([1, 0, 0])),
  );

/** Parts that only the near model has. */
export const fine =
  (...sculpts: Sculpt[]): Sculpt =>
  (detail) =>
    detail === "near" ? group(...sculpts)(detail) : [];

/** Parts that the far model leaves out, or swaps for a simpler stand-in. */
export const unlessFar =
  (sculpt: Sculpt, standIn: Sculpt = group()): Sculpt =>
  (detail) =>
    (detail === "far" ? standIn : sculpt)(detail);

export const hull = (coat: Coat, points: readonly Vec3[]): Sculpt =>
  painted(coat, () => Manifold.hull(points));

const crisp = (coat: Coat): Paint => ({
  crease: 25,
  ...(typeof coat === "number" ? { colour: coat } : coat),
});

/** A hull with every edge crisp. */
export const plate = (coat: Coat, points: readonly Vec3[]): Sculpt => hull(crisp(coat), points);

/** A box about its centre. Only the near model has the bevel. */
export const block = (coat: Coat, centre: Vec3, size: Vec3, bevel = 0): Sculpt =>
  painted(bevel > 0 ? coat : crisp(coat), (detail) => {
    if (bevel === 0 || detail !== "near") return Manifold.cube(size, true).translate(centre);
    const [x, y, z] = size;
    const cut = 2 * bevel;
    const slabs: Vec3[] = [
      [x, y - cut, z - cut],
      [x - cut, y, z - cut],
      [x - cut, y - cut, z],
    ];
    return Manifold.hull(slabs.map((slab) => Manifold.cube(slab, true))).translate(centre);
  });

/** Points round the z axis. Few of them stand a little wider, so that the outline keeps its weight. */
export function ring(sides: number, [x, y, z]: Vec3, radiusX: number, radiusY = radiusX): Vec3[] {
  const swell = 2 / (1 + Math.cos(Math.PI / sides));
  return Array.from({ length: sides }, (_, side) => {
    const angle = (2 * Math.PI * (side + 0.5)) / sides;
    return [x + swell * radiusX * Math.sin(angle), y + swell * radiusY * Math.cos(angle), z];
  });
}

/** Lays what was sculpted up the z axis along the line from `from` towards `to`. */
export function along(from: Vec3, to: Vec3, ...sculpts: Sculpt[]): Sculpt {
  const [x, y, z] = [to[0] - from[0], to[1] - from[1], to[2] - from[2]];
  const degrees = 180 / Math.PI;
  const tilt = Math.atan2(Math.hypot(x, y), z) * degrees;
  return move(from, turn([-tilt, 0, x === 0 && y === 0 ? 0 : -Math.atan2(x, y) * degrees], ...sculpts));
}

export const span = (from: Vec3, to: Vec3): number =>
  Math.hypot(to[0] - from[0], to[1] - from[1], to[2] - from[2]);

const soft = (coat: Coat): Paint => ({
  crease: 125,
  ...(typeof coat === "number" ? { colour: coat } : coat),
});

/** A sphere or an ellipsoid. */
export function ball(coat: Coat, centre: Vec3, radius: number | Vec3, roundness = 1): Sculpt {
  const [x, y, z] = typeof radius === "number" ? [radius, radius, radius] : radius;
  return painted(soft(coat), (detail) => {
    const sides = sidesAt(detail, roundness);
    const bands = Math.max(2, Math.round(sides / 2));
    const rings = Array.from({ length: bands - 1 }, (_, band) => {
      const angle = (Math.PI * (band + 1)) / bands;
      return ring(sides, [0, 0, z * Math.cos(angle)], x * Math.sin(angle), y * Math.sin(angle));
    });
    return Manifold.hull([[0, 0, z], [0, 0, -z], ...rings.flat()]).translate(centre);
  });
}

/** A cylinder or a cone with flat ends. */
export const rod = (
  coat: Coat,
  from: Vec3,
  to: Vec3,
  radius: number,
  end = radius,
  roundness = 0.6,
): Sculpt =>
  along(
    from,
    to,
    painted(coat, (detail) => {
      const sides = sidesAt(detail, roundness);
      return Manifold.hull([...ring(sides, [0, 0, 0], radius), ...ring(sides, [0, 0, span(from, to)], end)]);
    }),
  );

/** A tapering capsule. */
export function limb(
  coat: Coat,
  from: Vec3,
  to: Vec3,
  radius: number,
  end = radius,
  roundness = 0.8,
): Sculpt {
  const length = span(from, to);
  const capsule = (detail: Detail): Solid => {
    const sides = sidesAt(detail, roundness);
    const reach = detail === "near" ? 0 : 0.45;
    const shaft = [
      ...ring(sides, [0, 0, -reach * radius], radius),
      ...ring(sides, [0, 0, length + reach * end], end),
    ];
    if (detail !== "near") return Manifold.hull(shaft);
    const caps = [
      ...ring(sides, [0, 0, -0.8 * radius], 0.55 * radius),
      ...ring(sides, [0, 0, length + 0.8 * end], 0.55 * end),
    ];
    return Manifold.hull([...shaft, ...caps]);
  };
  return along(from, to, painted(soft(coat), capsule));
}

/** A squared timber or strap. Its width lies level. */
export const beam = (coat: Coat, from: Vec3, to: Vec3, width: number, thickness = width): Sculpt =>
  along(from, to, block(coat, [0, 0, span(from, to) / 2], [width, thickness, span(from, to)]));

/** Turns an outline of [radius, z] points, listed from the bottom up, about the z axis. */
export const lathe = (coat: Coat, outline: readonly Vec2[], roundness = 1): Sculpt =>
  painted(coat, (detail) => new CrossSection([[...outline]], "NonZero").revolve(sidesAt(detail, roundness)));

/** A side view of [y, z] points, given a width about x = 0. */
export const profile = (coat: Coat, outline: readonly Vec2[], width: number): Sculpt =>
  painted(crisp(coat), () =>
    new CrossSection([[...outline]], "NonZero").extrude(width, 0, 0, [1, 1], true).rotate([90, 0, 90]),
  );
