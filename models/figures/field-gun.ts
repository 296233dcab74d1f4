import { beam, block, fine, group, lathe, move, pair, profile, rod, turn, unlessFar } from "../sculpt";
import { body, casualty, KNEELING, STANDING } from "./body";
import { OBSERVER } from "./officer";
import { BLACK, BRASS, DARK_CLOTH, GUNMETAL, HULL, IRON, OLIVE, STEEL, TRIM, WOOD } from "./paints";
import { GUNNER } from "./rifleman";
import { times } from "./shapes";
import { burnt, CRATE, facingOut, placed, plume, roundel, tyredWheel } from "./stores";

export const SHELL = unlessFar(
  group(
    rod(BRASS, [0, 0, 0], [0, 0, 5.4], 1.15, 1.05, 0.8),
    lathe(
      OLIVE,
      [
        [0, 5.3],
        [1.05, 5.3],
        [0.9, 7.4],
        [0, 9.2],
      ],
      0.8,
    ),
  ),
);

/** About its trunnions, level. */
const BARREL = group(
  rod(HULL, [0, -4, 0], [0, 36, 0], 2.2, 1.45, 1.2),
  rod(GUNMETAL, [0, 35, 0], [0, 40, 0], 2.2, 2.2, 1.2),
  block(GUNMETAL, [0, -7, 0], [5.2, 6.4, 5], 0.5),
  block(DARK_CLOTH, [0, 5, -3], [4.6, 26, 3], 0.5),
  unlessFar(
    group(
      rod(HULL, [0, -3, 3], [0, 14, 2.8], 1.2, 1.2, 0.8),
      rod(TRIM, [0, 29, 0], [0, 31.5, 0], 1.8, 1.75, 1.2),
    ),
  ),
  fine(
    rod(BLACK, [0, 39, 0], [0, 40.1, 0], 1.2, 1.2, 1),
    ...[36.4, 38.4].map((y) => block(BLACK, [0, y, 0], [4.5, 1.1, 1.5])),
    rod(STEEL, [0, -10.4, 0], [0, -9, 0], 1.4, 1.4, 1),
    rod(STEEL, [2.6, -8, 1.6], [4.8, -10.4, 2.6], 0.4),
    block(HULL, [0, 12.6, 0.2], [4.8, 1.4, 7], 0.4),
  ),
);

/** Half of the shield, drawn flat in x and z and then raked back. */
const SHIELD_HALF = move(
  [0, 14.5, 6],
  turn(
    [12, 0, -9],
    turn(
      [0, 0, -90],
      profile(
        HULL,
        [
          [0, 0],
          [12.5, 0],
          [12.5, 10.5],
          [16.5, 12.5],
          [15.5, 17.5],
          [8, 20.5],
          [0, 20.5],
        ],
        0.9,
      ),
    ),
    move([9, 0.5, 14.6], turn([-90, 0, 0], roundel(2.8))),
    fine(
      block(DARK_CLOTH, [6.4, 0.5, 7.6], [12, 0.5, 0.8]),
      block(OLIVE, [8, -1.2, 12], [5, 1.8, 4], 0.3),
      ...times(5, (index) =>
        rod(IRON, [1.8 + 2.4 * index, 0, 1.4], [1.8 + 2.4 * index, 0.85, 1.4], 0.4, 0.3, 0.5),
      ),
    ),
  ),
);

const TRAIL = group(
  beam(HULL, [4, 7, 8], [15, -38, 2.2], 2.8, 3.2),
  move([15.2, -39, 2.6], turn([-25, 0, 14], block(GUNMETAL, [0, 0, 0], [7, 0.9, 5.4]))),
  fine(
    rod(WOOD, [7.4, -7, 8.4], [11.8, -25, 6], 0.5),
    rod(IRON, [14, -33, 4], [18.4, -32, 5], 0.4),
    beam(DARK_CLOTH, [9.4, -15, 5.2], [9.8, -16.6, 5], 3.3, 3.7),
  ),
);

const CARRIAGE = group(
  pair(
    TRAIL,
    SHIELD_HALF,
    unlessFar(
      profile(
        HULL,
        [
          [4, 8],
          [13, 8],
          [10.5, 17],
          [7, 17],
        ],
        6.6,
      ),
    ),
  ),
  rod(GUNMETAL, [-15, 9, 8], [15, 9, 8], 1.5),
  fine(
    facingOut(
      [-5.4, 4, 12.5],
      lathe(BRASS, [
        [1.7, -0.3],
        [2.4, -0.3],
        [2.4, 0.3],
        [1.7, 0.3],
      ]),
      block(IRON, [0, 0, 0], [4, 0.5, 0.4]),
      rod(IRON, [0, 0, 0], [0, 0, 3], 0.5),
    ),
    rod(BLACK, [-4.6, 4, 18], [-4.6, 13, 18.6], 0.7),
  ),
);

const WHEEL = tyredWheel(8, 4.4);
const AMMUNITION = group(
  placed(-22, -21, 70, CRATE),
  ...times(3, (index) => move([-27 + 2.7 * index, -13 + 0.5 * index, 0], SHELL)),
  fine(
    ...[20, 75].map((degrees, index) =>
      placed(2 - 6 * index, -36 - 3 * index, degrees, rod(BRASS, [0, 0, 1.1], [0, 5.4, 1.1], 1.1, 1, 0.8)),
    ),
  ),
);

export const fieldGun = group(
  move([0, 9, 16], turn([12, 0, 0], BARREL)),
  CARRIAGE,
  pair(facingOut([16, 9, 8], WHEEL)),
  AMMUNITION,
  placed(
    -14,
    -4,
    -42,
    body(GUNNER, {
      ...KNEELING,
      look: 20,
      hands: [
        [-2.6, 6.6, 13],
        [1.6, 8.4, 12.6],
      ],
    }),
  ),
  placed(
    0,
    -19,
    0,
    move([3.4, 0.6, 15.4], turn([-82, 0, 14], SHELL)),
    body(GUNNER, {
      ...STANDING,
      lean: 10,
      twist: -20,
      hands: [
        [1.4, 6.4, 15.2],
        [4, 1.6, 14.6],
      ],
    }),
  ),
  placed(24, -10, 6, OBSERVER),
);

export const fieldGunWreck = group(
  burnt(
    move(
      [0, 0, -3],
      turn(
        [0, 13, 0],
        move([0, 9, 16], turn([-12, 0, 8], BARREL)),
        CARRIAGE,
        turn([0, 0, 180], facingOut([16, -9, 8], WHEEL)),
      ),
    ),
    move([22, 20, 2.2], WHEEL),
  ),
  plume([0, 2, 14]),
  placed(-22, -12, 10, casualty(GUNNER)),
  placed(0, -28, 170, casualty(GUNNER)),
);
