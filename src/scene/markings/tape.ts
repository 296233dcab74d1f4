import type { Tape } from "../../activity/stage";
import { along, directionOf, distanceBetween, type Point } from "../../table/plane";
import { groundHeight, type Piece } from "../../table/terrain";
import { easeOut } from "../timing";
import { lightened, type Rgb, rgbOf } from "../tones";
import { LIFT_INCHES } from "./drape";
import { type Corner, raised, type Sketch } from "./sketch";

const HALF_WIDTH_INCHES = 0.22;
const HOOK_INCHES = 0.5;
const CASE_INCHES = 1.5;
const MARK_INCHES = 0.07;
const MOST_MARKS = 400;
const CLEARANCE_INCHES = 0.18;
const STEEL: Rgb = [0.8, 0.83, 0.86];
const BLACK: Rgb = [0.1, 0.1, 0.11];
const SHADOW: Rgb = [0.05, 0.06, 0.02];
/** Across the blade: how far out, and how it catches the light. */
const CAMBER = [
  [-1, -0.7],
  [-0.84, -0.2],
  [-0.4, 0],
  [0.25, 0.5],
  [0.55, 0],
  [0.84, -0.12],
  [1, -0.7],
] as const;

/** As low as its ends allow, and seen through what lies between: held high, it would seem to overshoot. */
const tapeLevel = ({ from, to }: Tape, terrain: readonly Piece[]): number =>
  Math.max(groundHeight(terrain, from), groundHeight(terrain, to)) + CLEARANCE_INCHES;

const caseInches = ({ from, to, bare }: Tape): number =>
  bare ? 0 : Math.min(CASE_INCHES, distanceBetween(from, to) / 3);

export function drawTape(sketch: Sketch, tape: Tape, progress: number, terrain: readonly Piece[]): void {
  const direction = directionOf(tape.from, tape.to);
  const sideways = { x: direction.y, y: -direction.x };
  const length = Math.max(caseInches(tape), distanceBetween(tape.from, tape.to) * easeOut(progress));
  const mouth = along(tape.from, direction, caseInches(tape));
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
  sketch.stroke(raised(mouth, level), raised(tip, level), { colour, pixels: 3, showThrough: 0.7 });
  const ribs = CAMBER.map(
    ([out, light]) =>
      (point: Point) =>
        corner(point, out, level, lightened(colour, light)),
  );
  for (const [index, right] of ribs.entries()) {
    const left = ribs[index - 1];
    if (left) sketch.fill("over", strip(mouth, left, right));
  }

  const every = Math.max(tape.marksEvery ?? Number.POSITIVE_INFINITY, length / MOST_MARKS);
  for (let count = 1; count * every < length; count += 1) {
    const [before, at, after] = [-MARK_INCHES, 0, MARK_INCHES].map((by) =>
      along(tape.from, direction, count * every + by),
    ) as [Point, Point, Point];
    const across = (point: Point): Corner[] => [-1, 1].map((out) => corner(point, out, level, BLACK));
    sketch.fill("over", [...across(before), ...across(after).reverse()]);
    // It stands out on each side, to be seen from across the table.
    sketch.stroke(corner(at, -3, level, colour), corner(at, 3, level, colour), {
      colour,
      pixels: 2.2,
      showThrough: 0.7,
    });
  }

  const rivets = along(tip, direction, -Math.min(HOOK_INCHES, length - caseInches(tape)));
  const plate = (out: number) => (point: Point) => corner(point, out, level, lightened(STEEL, out * 0.3));
  sketch.fill("over", strip(rivets, plate(-1), plate(1)));
  const lip = (z: number): Corner[] => [-1.3, 1.3].map((out) => corner(tip, out, z, lightened(STEEL, -0.25)));
  sketch.fill("solid", [...lip(level + CLEARANCE_INCHES), ...lip(level - CLEARANCE_INCHES).reverse()]);
  const steel = { colour: STEEL, pixels: 2 };
  sketch.stroke(corner(tip, -1.3, level, STEEL), corner(tip, 1.3, level, STEEL), steel);
  // A plumb line at each end shows the point of the ground that it is over.
  for (const end of [mouth, tip]) {
    sketch.stroke(raised(end, level), raised(end, groundHeight(terrain, end)), { colour, pixels: 1.6 });
  }
}

/** The case from the side, in its own lengths: forward from its heel, and up. The blade leaves by its toe. */
const CASE_SIDE = [
  [0.06, 0],
  [1, 0],
  [1, 0.24],
  [0.92, 0.56],
  [0.76, 0.78],
  [0.5, 0.86],
  [0.24, 0.8],
  [0.06, 0.62],
  [0, 0.4],
  [0, 0.1],
] as const;
const CASE_HUB = [0.46, 0.42] as const;
/** From one flank's hub to the other's: how far out, how near the rim, and the paint. */
const CASE_RINGS: readonly (readonly [out: number, share: number, paint: Rgb])[] = [
  [0.25, 0, STEEL],
  [0.25, 0.3, STEEL],
  [0.25, 0.31, [1, 0.78, 0.1]],
  [0.24, 0.8, [0.95, 0.66, 0.05]],
  [0.24, 0.81, BLACK],
  [0.17, 1, [0.24, 0.24, 0.26]],
  [0, 1, [0.34, 0.34, 0.37]],
];

/** It stands on the first of the length, with its heel at the start, as when one measures from a wall. */
export function drawTapeCase(sketch: Sketch, tape: Tape, terrain: readonly Piece[]): void {
  const direction = directionOf(tape.from, tape.to);
  const sideways = { x: direction.y, y: -direction.x };
  const size = caseInches(tape);
  const foot = tapeLevel(tape, terrain) - CLEARANCE_INCHES * 0.8;
  for (const flank of [-1, 1]) {
    const rings = CASE_RINGS.map(([out, share, paint]) =>
      [...CASE_SIDE, CASE_SIDE[0]].map(([ahead, up]): Corner => {
        const [x, z] = [
          CASE_HUB[0] + (ahead - CASE_HUB[0]) * share,
          CASE_HUB[1] + (up - CASE_HUB[1]) * share,
        ];
        const at = along(along(tape.from, direction, x * size), sideways, flank * out * size);
        return { ...at, z: foot + z * size, colour: lightened(paint, (z - 0.6) * 0.45), alpha: 1 };
      }),
    );
    sketch.skin("solid", rings);
  }
}
