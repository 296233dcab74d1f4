import type { Chance } from "../../chance/random";
import { clamp } from "../../table/plane";
import { flockedCard, fringe, turf } from "./landforms";
import { type Paint, paint, shaded } from "./mesh-builder";
import { type BuildPiece, eachSpot, isInTheWay, type PieceContext, stretches } from "./piece-context";

export const STONES = [paint(0xb0ab9c, 75), paint(0xc0b090, 75)];
export const TIMBER = paint(0x846a4c, 70);

/** One stone, plank or tile of a batch: lighter or darker, and warmer or cooler, than the rest. */
export function weathered(coat: Paint, chance: Chance, by: number): Paint {
  const [r, g, b, coarse] = shaded(coat, 1 + chance.uniform(-by, by));
  const warmth = chance.uniform(-by, by) * 0.2;
  return [r * (1 + warmth), g, b * (1 - warmth), coarse];
}

/** Draws each of a rectangle's four walls in turn, along x and facing +y. `near` ones hide the inside from the player. */
export function eachSide(
  context: PieceContext,
  inset: number,
  draw: (half: number, side: number, near: boolean, out: number) => void,
): void {
  const { x, y } = context.towardsPlayer;
  [y, -x, -y, x].forEach((facing, side) => {
    const [half, out] =
      side % 2 ? [context.b - inset, context.a - inset] : [context.a - inset, context.b - inset];
    context.models.onSide(side, out);
    draw(half, side, facing > 0.3, out);
  });
  context.models.onSide(0, 0);
}

/** A wall is cut down to this where it would hide the models behind it. */
export const CUTAWAY_INCHES = 0.55;

export const dryStoneWall: BuildPiece = (context) => {
  const { a, b, height, coarse } = context;
  const stone = shaded(STONES[0] as Paint, 0.92);
  const body = height - Math.min(0.17, height * 0.3);
  context.put("block", [0, 0, 0], [a * 2 - 0.08, b * 1.5, body], 0, shaded(stone, 0.4));
  stretches(-b, b, 0.9 * coarse, context.chance("lanes"), (near, far, lane) => {
    const lay = (foot: number, top: number, length: number, course: number): void => {
      const chance = context.chance(lane, course);
      stretches(-a, a, length * coarse, chance, (start, end, index) => {
        const thickness = (far - near) * (1 - (0.2 * foot) / height) * chance.uniform(0.9, 1.05);
        context.put(
          "stone",
          [(start + end) / 2, (near + far) / 2, foot - 0.02],
          [(end - start) * 1.12, thickness, (top - foot) * chance.uniform(0.95, 1.3) + 0.02],
          index * 180 + chance.uniform(-5, 5) / coarse,
          weathered(stone, chance, 0.17),
        );
      });
    };
    stretches(0, body, 0.19 * coarse, context.chance("courses"), (foot, top, course) =>
      lay(foot, top, 0.44, course),
    );
    lay(body, height, 0.24, -1);
  });
};

export const ruin: BuildPiece = (context) => {
  const { a, b, height, coarse } = context;
  const wooden = context.piece.material === "wooden";
  const plan = context.chance("plan");
  const coat = wooden ? shaded(TIMBER, 0.9) : plan.pick(STONES);
  const thickness = Math.min(wooden ? 0.14 : 0.32, b / 3);
  const tallest = plan.integer(0, 3);
  const corners = [0, 1, 2, 3].map((corner) => (corner === tallest ? 1.15 : plan.uniform(0.35, 0.8)));
  flockedCard(context, turf(1, 0.42));
  eachSide(context, thickness / 2, (half, side, near) => {
    const shareAt = (corner: number): number => corners[corner % 4] ?? 0;
    const limit = near && context.occupants.length > 0 ? CUTAWAY_INCHES : height;
    const fall = Math.min(half * 1.15, height * 1.3);
    const topAt = (x: number): number => {
      const heap = Math.max(
        shareAt(side) * (1 - ((half - x) / fall) ** 2),
        shareAt(side + 1) * (1 - ((half + x) / fall) ** 2),
      );
      return clamp(heap * height, 0.3, limit);
    };
    const isWindow = (x: number, z: number): boolean =>
      Math.abs(half - Math.abs(x) - 1) < 0.3 && z % 1.7 > 0.7 && z % 1.7 < 1.45;
    const reach = half + (side % 2 ? -1 : 1) * (thickness / 2);
    const lay = (foot: number, top: number, course: number): void => {
      const chance = context.chance(side, course);
      stretches(-reach, reach, (wooden ? 0.26 : 0.56) * coarse, chance, (start, end) => {
        const x = (start + end) / 2;
        const ragged = topAt(x) * chance.uniform(wooden ? 0.7 : 0.92, 1.08);
        const tint = weathered(coat, chance, wooden ? 0.26 : 0.14);
        const proud = chance.uniform(0.86, 1);
        if (!wooden && (foot > ragged - 0.1 || isWindow(x, (foot + top) / 2))) return;
        context.put(
          "block",
          [x, 0, foot],
          [end - start - 0.015, thickness * proud, wooden ? ragged : top - foot],
          0,
          tint,
        );
      });
    };
    if (wooden) lay(0, height, 0);
    else stretches(0, height, 0.28 * coarse, context.chance("courses"), lay);
  });
  eachSpot(context, 0.95, 0.65, (at, chance) => {
    const [size, degrees] = [chance.uniform(0.5, 1.1), chance.uniform(0, 360)];
    const part = chance.pick(wooden ? ["timbers", "", ""] : ["rubble", "rubble", "timbers", "", ""]);
    if (part && !isInTheWay(context, at, size / 2))
      context.put(part, [at.x, at.y, 0], [size, size, size * 0.35], degrees, weathered(coat, chance, 0.15));
  });
  fringe(context, "shrub", 0.22, 0.6, [0.8, 0.8, Math.min(0.5, a, height)], [paint(0x5f8838, 255)]);
};
