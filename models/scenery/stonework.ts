import { chanceFrom, seeded } from "../../src/chance/random";
import {
  beam,
  block,
  group,
  hull,
  move,
  pair,
  plate,
  rod,
  type Sculpt,
  turn,
  unlessFar,
  type Vec3,
} from "../sculpt";
import { tinted } from "./coats";
import { lump } from "./lump";

const chance = chanceFrom(seeded("stonework"));
const DRESSED = 0xb8b09c;
const OAK = 0x4e3a28;

const cube = block(tinted(0xfcfcfc), [0, 0, 0.5], [1, 1, 1]);

/** A field stone, which swells at its waist. */
const stone = hull(tinted(0xfcfcfc, 75), [
  ...[-1, 1].flatMap((x) =>
    [-1, 1].flatMap((y): Vec3[] => [
      [x * 0.42, y * 0.42, 0],
      [x * chance.uniform(0.46, 0.52), y * 0.5, chance.uniform(0.4, 0.65)],
      [x * chance.uniform(0.3, 0.42), y * chance.uniform(0.34, 0.42), chance.uniform(0.9, 1)],
    ]),
  ),
]);

const rubble = group(
  ...[0, 1, 2, 3, 4].map((index) =>
    move(
      [index ? 0.3 * Math.cos(index * 1.7) : 0, index ? 0.3 * Math.sin(index * 1.7) : 0, index ? 0.22 : 0.5],
      turn(
        [0, 0, index * 50],
        turn([index * 4, 12 - index * 5, 0], block(tinted(), [0, 0, 0], [0.36, 0.22, index ? 0.45 : 0.8])),
      ),
    ),
  ),
);

const pool = plate(
  0x44605a,
  Array.from({ length: 12 }, (_, point) => (2 * Math.PI * point) / 12).flatMap((angle) => {
    const reach = 0.45 * (1 + 0.07 * Math.sin(angle * 3));
    return [0, 1].map((z): Vec3 => [reach * Math.cos(angle), reach * Math.sin(angle), z]);
  }),
);

/** One unit each way, standing on the origin. */
export const STONEWORK = {
  block: cube,
  stone: unlessFar(stone, cube),
  rock: lump(tinted(0xf4f4f4, 28), [0, 0, 0.3], [0.5, 0.5, 0.68], 13, chance),
  rubble: unlessFar(rubble, lump(tinted(), [0, 0, 0.2], [0.4, 0.4, 0.6], 6, chance)),
  timbers: group(
    beam(OAK, [-0.5, -0.1, 0.1], [0.5, 0.1, 0.2], 0.11, 0.25),
    beam(0x33281e, [-0.45, 0.35, 0.1], [0.35, 0.02, 0.55], 0.1, 0.22),
  ),
  pool,
  chimney: group(
    block(tinted(0xe4e4e4), [0, 0, 0.3], [0.46, 0.62, 0.9]),
    block(DRESSED, [0, 0, 0.77], [0.56, 0.72, 0.08]),
    ...[-0.15, 0.15].flatMap((y) => [
      rod(0xb86a40, [0, y, 0.8], [0, y, 0.99], 0.1, 0.08, 1),
      rod(0x201814, [0, y, 0.9], [0, y, 1], 0.05, 0.05, 0.7),
    ]),
  ),
} satisfies Record<string, Sculpt>;

const panel = (
  coat: Parameters<typeof block>[0],
  x: number,
  z: number,
  width: number,
  height: number,
  proud: number,
): Sculpt => block(coat, [x, proud / 2, z], [width, proud, height]);

/** At their true size, in inches. They are fixed to a wall that faces +y, with the floor at z = 0. */
export const JOINERY = {
  window: unlessFar(
    group(
      panel(0x2c3a48, 0, 1.05, 0.46, 0.62, 0.02),
      panel(0xf0ead8, 0, 1.05, 0.04, 0.62, 0.035),
      panel(0xf0ead8, 0, 1.1, 0.46, 0.04, 0.03),
      panel(DRESSED, 0, 0.7, 0.62, 0.08, 0.1),
      panel(OAK, 0, 1.41, 0.7, 0.1, 0.05),
      pair(panel(tinted(), 0.34, 1.05, 0.22, 0.62, 0.05)),
    ),
    panel(0x2c3a48, 0, 1.05, 0.5, 0.62, 0.03),
  ),
  door: unlessFar(
    group(
      ...[0xe8e8e8, 0xfcfcfc, 0xd8d8d8].map((shade, plank) =>
        panel(tinted(shade), (plank - 1) * 0.2, 0.68, 0.2, 1.3, 0.03),
      ),
      pair(panel(OAK, 0.34, 0.67, 0.08, 1.34, 0.07)),
      panel(OAK, 0, 1.39, 0.9, 0.12, 0.08),
      panel(0xd8b858, 0.2, 0.68, 0.05, 0.05, 0.06),
      panel(DRESSED, 0, 0.04, 0.84, 0.08, 0.15),
    ),
    panel(tinted(), 0, 0.68, 0.66, 1.36, 0.03),
  ),
  "barn-door": group(
    pair(
      panel(tinted(), 0.255, 0.76, 0.49, 1.52, 0.04),
      unlessFar(
        group(
          beam(0xc8b48c, [0.04, 0.05, 0.16], [0.46, 0.05, 1.36], 0.04, 0.07),
          ...[0.12, 1.4].map((z) => panel(0xc8b48c, 0.255, z, 0.49, 0.09, 0.075)),
        ),
      ),
    ),
    panel(OAK, 0, 1.57, 1.2, 0.1, 0.1),
  ),
} satisfies Record<string, Sculpt>;
