import type { Point } from "../../table/plane";
import { type MeshBuilder, type Paint, paint, shaded, type Triple } from "./mesh-builder";
import { noise } from "./noise";
import { type BuildPiece, eachSpot, isInTheWay, type PieceContext } from "./piece-context";

/** A line round a piece: how far in from its outline, how high, its paint, and how far it strays inward. */
type Contour = readonly [inset: number, z: number, paint: Paint, ragged?: number];

/** Turf is told how it differs from the ground around it: in brightness, bare earth and dryness. */
export const turf = (light = 1, wear = 0, dryness = 0): Paint => [
  light * 128,
  148 + wear * 128,
  128 + dryness * 128,
  0,
];

export const ROCK = paint(0x969284, 130);
const REEDS = [0x8c9a48, 0xa9a55a, 0x66803c];

/** A point `inset` inside the outline. A rectangle has rounded corners. */
export function onOutline({ a, b, oval }: PieceContext, angle: number, inset: number): Point {
  const square = (value: number): number => Math.sign(value) * Math.abs(value) ** (oval ? 1 : 0.14);
  return {
    x: Math.max(0, a - inset) * square(Math.cos(angle)),
    y: Math.max(0, b - inset) * square(Math.sin(angle)),
  };
}

/** Skins contours that are listed from the outside in, and closes the middle. */
export function landform(
  context: PieceContext,
  builder: MeshBuilder,
  contours: readonly Contour[],
  sides = 40,
): void {
  const count = 4 * Math.ceil(Math.max(3, sides / 4 / context.coarse));
  const phase = context.chance("contours").uniform(0, 500);
  const rows = contours.map(([inset, z, , ragged = 0]) =>
    Array.from({ length: count + 1 }, (_, side): Triple => {
      const angle = (2 * Math.PI * side) / count;
      const stray = Math.abs(noise().cloud(phase + 230 * Math.cos(angle) + z * 60, 230 * Math.sin(angle)));
      const { x, y } = onOutline(context, angle, inset + ragged * Math.min(1, stray));
      return [x, y, z];
    }),
  );
  const last = rows[rows.length - 1] ?? [];
  // The repeated row keeps the middle flat in its shading.
  builder.sheet([...rows, last, last.map(([, , z]) => [0, 0, z])], (light, row) => {
    const coat = contours[Math.min(row, contours.length - 1)]?.[2] ?? turf();
    return builder === context.turf ? [coat[0] * light * 0.96, coat[1], coat[2], 0] : shaded(coat, light);
  });
}

/** The flocked card that a wood or a field is mounted on. */
export function flockedCard(context: PieceContext, top: Paint): void {
  const edge = Math.min(0.14, context.b / 4);
  landform(context, context.turf, [
    [0, 0.004, turf(0.55, 0.6)],
    [edge, context.floor, turf(0.8, 0.3)],
    [edge * 2.5, context.floor, top],
  ]);
}

/** Sets small things at uneven places round the outline. */
export function fringe(
  context: PieceContext,
  part: string,
  perInch: number,
  inset: number,
  size: Triple,
  tints: readonly Paint[],
): void {
  const chance = context.chance(part);
  for (let left = (perInch * 3 * (context.a + context.b)) / context.coarse ** 2; left >= 1; left -= 1) {
    const at = onOutline(context, chance.uniform(0, 2 * Math.PI), inset * chance.uniform(0.8, 1.2));
    const [grown, degrees, tint] = [chance.uniform(0.5, 1), chance.uniform(0, 360), chance.pick(tints)];
    if (!isInTheWay(context, at, size[0] / 2))
      context.put(part, [at.x, at.y, 0], [size[0] * grown, size[1] * grown, size[2] * grown], degrees, tint);
  }
}

/** Models stand at full height anywhere in the oval, so the two steps of the slope are kept narrow. */
export const hill: BuildPiece = (context) => {
  const { height } = context;
  const run = Math.min(0.62, context.b * 0.14);
  landform(
    context,
    context.turf,
    [
      [0, 0, turf(0.7, 0.1, -0.4)],
      [run * 0.12, height * 0.12, turf(0.76, 0.6), run * 0.2],
      [run * 0.2, height * 0.42, turf(0.9, 0.4), run * 0.3],
      [run * 0.3, height * 0.5, turf(1.05, -0.3, 0.1), run * 0.25],
      [run * 0.58, height * 0.53, turf(0.86, -0.2, -0.3), run * 0.25],
      [run * 0.66, height * 0.62, turf(0.76, 0.6), run * 0.25],
      [run * 0.74, height * 0.92, turf(0.95, 0.35), run * 0.3],
      [run * 0.9, height, turf(1.16, -0.1, 0.35), run * 0.3],
      [run * 2.4, height, turf(1.08, -0.1, 0.22)],
    ],
    76,
  );
  const boulder = Math.min(height * 0.85, 1);
  fringe(context, "rock", 0.6, run * 0.3, [run * 2, run * 1.5, boulder], [ROCK]);
  fringe(context, "shrub", 0.4, run * 0.3, [run * 1.7, run * 1.7, boulder * 0.8], [paint(0x5f8038, 255)]);
};

export const crater: BuildPiece = (context) => {
  const { b, height, floor } = context;
  landform(context, context.turf, [
    [0, 0.004, turf(0.95, 0.2)],
    [b * 0.14, height * 0.45, turf(0.95, 0.8), b * 0.08],
    [b * 0.26, height, turf(0.98, 1), b * 0.1],
    [b * 0.4, height * 0.5, turf(0.7, 1), b * 0.1],
    [b * 0.6, floor, turf(0.54, 1), b * 0.1],
    [b * 0.9, floor, turf(0.44, 1)],
  ]);
  fringe(context, "rock", 1.4, b * 0.17, [0.3, 0.24, Math.min(height, 0.3)], [paint(0x8c7a5e, 160), ROCK]);
};

export const water: BuildPiece = (context) => {
  const { floor } = context;
  const bank = Math.min(0.5, context.b * 0.2);
  flockedCard(context, turf(0.85, 0.3, -0.2));
  landform(
    context,
    context.models,
    [
      [bank * 0.7, floor + 0.004, paint(0x4a5236, 60), bank * 0.7],
      [bank, floor + 0.004, paint(0x70866c, 30), bank * 0.7],
      [bank * 2, floor + 0.004, paint(0x52787a, 24), bank * 1.2],
      [bank * 4.2, floor + 0.004, paint(0x3d626e, 24)],
    ],
    56,
  );
  fringe(context, "rock", 1.2, bank * 0.8, [0.4, 0.3, context.height], [ROCK]);
};

export const marsh: BuildPiece = (context) => {
  const { floor, height } = context;
  flockedCard(context, turf(0.86, 0.08, -0.3));
  eachSpot(context, 1.7, 1, ({ x, y }, chance) => {
    const size = Math.min(context.b, 1.2) * context.coarse;
    const [width, depth] = [size * chance.uniform(1, 1.7), size * chance.uniform(0.7, 1.1)];
    context.put("pool", [x, y, floor], [width, depth, chance.uniform(0.002, 0.008)], chance.uniform(0, 360));
  });
  eachSpot(context, 0.6, 0.35, (at, chance) => {
    const size: Triple = [0.55, 0.55, height * chance.uniform(0.75, 1)];
    if (chance.uniform() < 0.7 && !isInTheWay(context, at, 0.2))
      context.put("tuft", [at.x, at.y, 0], size, chance.uniform(0, 360), paint(chance.pick(REEDS)));
  });
};
