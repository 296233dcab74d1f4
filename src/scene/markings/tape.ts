import type { Tape } from "../../activity/stage";
import { along, directionOf, distanceBetween, type Point } from "../../table/plane";
import { groundHeight, type Piece } from "../../table/terrain";
import { easeOut } from "../timing";
import { lightened, type Rgb, rgbOf } from "../tones";
import { LIFT_INCHES } from "./drape";
import { type Corner, raised, type Sketch } from "./sketch";

const HALF_WIDTH_INCHES = 0.22;
const HOOK_INCHES = 0.3;
const CLEARANCE_INCHES = 0.18;
const STEEL: Rgb = [0.8, 0.83, 0.86];
const SHADOW: Rgb = [0.05, 0.06, 0.02];
/** Across the blade: how far out, and how it catches the light. */
const CAMBER = [
  [-1, -0.22],
  [-0.45, 0],
  [0.25, 0.4],
  [0.6, 0],
  [1, -0.12],
] as const;

/** As low as its ends allow, and seen through what lies between: held high, it would seem to overshoot. */
const tapeLevel = ({ from, to }: Tape, terrain: readonly Piece[]): number =>
  Math.max(groundHeight(terrain, from), groundHeight(terrain, to)) + CLEARANCE_INCHES;

export function drawTape(sketch: Sketch, tape: Tape, progress: number, terrain: readonly Piece[]): void {
  const direction = directionOf(tape.from, tape.to);
  const sideways = { x: direction.y, y: -direction.x };
  const length = distanceBetween(tape.from, tape.to) * easeOut(progress);
  const tip = along(tape.from, direction, length);
  const level = tapeLevel(tape, terrain);
  const colour = rgbOf(tape.tone ?? "guess");
  const corner = (point: Point, out: number, z: number, paint: Rgb, alpha = 1): Corner => ({
    ...along(point, sideways, out * HALF_WIDTH_INCHES),
    z,
    colour: paint,
    alpha,
  });
  const strip = (start: Point, left: (point: Point) => Corner, right: (point: Point) => Corner): Corner[] => [
    left(start),
    right(start),
    right(tip),
    left(tip),
  ];

  const shadow = (out: number) => (point: Point) =>
    corner(point, out, LIFT_INCHES, SHADOW, out === 0.5 ? 0.4 : 0);
  sketch.fill("under", strip(tape.from, shadow(-1.5), shadow(0.5)));
  sketch.fill("under", strip(tape.from, shadow(0.5), shadow(2.5)));

  // The stroke keeps the blade in sight when it is far off, edge on or behind a wood.
  sketch.stroke(raised(tape.from, level), raised(tip, level), { colour, pixels: 3, showThrough: 0.7 });
  const ribs = CAMBER.map(
    ([out, light]) =>
      (point: Point) =>
        corner(point, out, level, lightened(colour, light)),
  );
  for (const [index, right] of ribs.entries()) {
    const left = ribs[index - 1];
    if (left) sketch.fill("over", strip(tape.from, left, right));
  }

  const rivets = along(tip, direction, -Math.min(HOOK_INCHES, length));
  const plate = (out: number) => (point: Point) => corner(point, out, level, lightened(STEEL, out * 0.3));
  sketch.fill("over", strip(rivets, plate(-1), plate(1)));
  const steel = { colour: STEEL, pixels: 2 };
  sketch.stroke(corner(tip, -1.3, level, STEEL), corner(tip, 1.3, level, STEEL), steel);
  // A plumb line at each end shows the point of the ground that it is over.
  for (const end of [tape.from, tip]) {
    sketch.stroke(raised(end, level), raised(end, groundHeight(terrain, end)), { colour, pixels: 1.6 });
  }
}
