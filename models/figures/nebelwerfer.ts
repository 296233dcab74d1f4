import { beam, block, fine, group, lathe, move, pair, profile, rod, turn, unlessFar } from "../sculpt";
import { body, casualty, KNEELING, STANDING } from "./body";
import { BLACK, BRASS, GUNMETAL, HULL, IRON, LINEN, OLIVE, TRIM } from "./paints";
import { GUNNER } from "./rifleman";
import { times } from "./shapes";
import { burnt, CRATE, facingOut, placed, plume, tyredWheel } from "./stores";

const TUBE = group(
  rod(HULL, [0, -10, 0], [0, 13, 0], 1.95, 1.95, 1),
  unlessFar(rod(BLACK, [0, -10.1, 0], [0, 13.1, 0], 1.5, 1.5, 0.9)),
);

/** Six tubes in a ring, held by two plates. It is level, about its trunnions. */
const TUBES = group(
  ...times(6, (index) => turn([0, 60 * index + 30, 0], move([0, 0, 4.3], TUBE))),
  unlessFar(
    group(...[-5, 8].map((y) => rod(y > 0 ? TRIM : GUNMETAL, [0, y, 0], [0, y + 0.9, 0], 6.5, 6.5, 1.2))),
  ),
  fine(block(GUNMETAL, [0, -3, 6.6], [2.6, 3, 1.4], 0.3), rod(IRON, [-8, 0, 0], [8, 0, 0], 0.9)),
);

const CARRIAGE = group(
  pair(
    beam(HULL, [4, 10, 6], [13, -20, 1.8], 2, 2.2),
    move([13.2, -21, 2.2], turn([-25, 0, 16], block(GUNMETAL, [0, 0, 0], [5.4, 0.8, 4.4]))),
    move(
      [7, 0, 0],
      profile(
        HULL,
        [
          [7, 5],
          [15, 5],
          [12.4, 16],
          [9.6, 16],
        ],
        1.2,
      ),
    ),
    fine(rod(IRON, [12, -16, 3], [15.6, -15, 4.4], 0.35)),
  ),
  rod(GUNMETAL, [-12, 11, 6.4], [12, 11, 6.4], 1.3),
  unlessFar(
    group(beam(HULL, [0, 12, 6], [0, 21, 1], 2, 1.4), rod(GUNMETAL, [0, 21, 0], [0, 21, 1], 2.6, 2.6, 1)),
  ),
  fine(
    block(BLACK, [-8.6, 8, 14], [1.8, 3, 3], 0.3),
    rod(BRASS, [-8.6, 6, 10], [-9.2, 6, 10], 1.6, 1.6, 0.9),
  ),
);

/** Stands on its tail. */
const ROCKET = group(
  lathe(
    OLIVE,
    [
      [0, 0],
      [1.6, 0],
      [1.6, 4],
      [1.3, 4.4],
      [1.3, 11],
      [0, 14.4],
    ],
    0.9,
  ),
  fine(
    rod(BRASS, [0, 0, 3.4], [0, 0, 4.2], 1.7, 1.7, 0.9),
    rod(LINEN, [0, 0, 9], [0, 0, 9.8], 1.36, 1.36, 0.9),
  ),
);

const WHEEL = tyredWheel(6.4, 3.4);

export const nebelwerfer = group(
  move(
    [0, 8, 0],
    move([0, 11, 15], turn([32, 0, 0], TUBES)),
    CARRIAGE,
    pair(facingOut([12.4, 11, 6.4], WHEEL)),
  ),
  unlessFar(
    group(
      placed(21, -18, 80, CRATE),
      ...times(3, (index) => move([20 + 3.4 * index, -10, 1.6], turn([-90, 0, 0], ROCKET))),
    ),
  ),
  placed(
    0,
    -17,
    0,
    move([2.6, -2, 13.4], turn([-68, 0, 8], ROCKET)),
    body(GUNNER, {
      ...STANDING,
      lean: 8,
      twist: -24,
      hands: [
        [0.8, 6.4, 15.6],
        [3.8, 1, 13.6],
      ],
    }),
  ),
  placed(
    -22,
    -8,
    -20,
    block(GUNMETAL, [0, 8, 2.4], [4, 3, 4.8], 0.3),
    unlessFar(rod(IRON, [0, 8, 4], [0, 8, 8.4], 0.4)),
    fine(rod(BLACK, [0, 9, 0.4], [6, 27, 0.4], 0.3)),
    body(GUNNER, {
      ...KNEELING,
      lean: 22,
      hands: [
        [-1.2, 7.8, 8.6],
        [1.2, 7.8, 8.6],
      ],
    }),
  ),
);

export const nebelwerferWreck = group(
  burnt(
    move([0, 8, -2], turn([0, 14, 0], CARRIAGE, turn([0, 0, 180], facingOut([12.4, -11, 6.4], WHEEL)))),
    move([4, 22, 8], turn([-8, 0, -30], TUBES)),
    move([21, 10, 1.8], WHEEL),
  ),
  plume([0, 12, 8]),
  placed(-20, -10, 10, casualty(GUNNER)),
  placed(2, -22, 160, casualty(GUNNER)),
);
