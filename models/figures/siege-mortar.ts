import { block, fine, group, lathe, move, pair, profile, rod, turn, unlessFar } from "../sculpt";
import { body, casualty, KNEELING, STANDING } from "./body";
import { OBSERVER } from "./officer";
import {
  BLACK,
  BRASS,
  CANVAS,
  DARK_CLOTH,
  DARK_WOOD,
  GUNMETAL,
  HULL,
  IRON,
  OLIVE,
  STEEL,
  TRIM,
  WOOD,
} from "./paints";
import { GUNNER } from "./rifleman";
import { times } from "./shapes";
import { burnt, CRATE, facingOut, placed, plume, roundel, SANDBAG } from "./stores";

/** Upright, about its trunnions. */
const BARREL = group(
  unlessFar(
    lathe(
      { ...HULL, crease: 40 },
      [
        [0, -5],
        [4.4, -5],
        [5.6, -3],
        [5.6, 8],
        [4.6, 9],
        [4.4, 21],
        [5, 21.4],
        [5, 23.5],
        [3.3, 23.5],
        [3.3, 20],
        [0, 20],
      ],
      1.6,
    ),
    rod(HULL, [0, 0, -5], [0, 0, 23.5], 5.6, 4.4, 1.5),
  ),
  rod(BLACK, [0, 0, 19], [0, 0, 22], 3.35, 3.35, 1.4),
  unlessFar(
    group(
      rod(TRIM, [0, 0, 16], [0, 0, 18], 4.7, 4.65, 1.6),
      block(GUNMETAL, [0, 0, -6], [8, 8, 3], 0.6),
      pair(
        rod(DARK_CLOTH, [3, -6.2, -3], [3, -6.2, 11], 1.7, 1.7, 0.9),
        rod(STEEL, [3, -6.2, 11], [3, -6.2, 15], 0.7),
      ),
      fine(block(GUNMETAL, [0, -5, 15], [9, 4.4, 1.4], 0.3)),
      rod(IRON, [-10.4, 0, 0], [10.4, 0, 0], 2),
    ),
  ),
);

const MOUNT = group(
  rod(GUNMETAL, [0, 0, 1], [0, 0, 3.4], 15, 14, 1.8),
  pair(
    move(
      [7.8, 0, 0],
      profile(
        HULL,
        [
          [13, 3],
          [12, 8],
          [4, 16],
          [-3, 16],
          [-7, 9],
          [-15, 6],
          [-15, 3],
        ],
        2.4,
      ),
    ),
    unlessFar(facingOut([9, -4, 7.4], roundel(2.4))),
    fine(
      ...times(7, (index) =>
        rod(IRON, [8.6, 3.8 * index - 12.4, 4.3], [9.4, 3.8 * index - 12.4, 4.3], 0.45, 0.35, 0.5),
      ),
    ),
  ),
  fine(
    facingOut(
      [11, 6, 9],
      lathe(
        BRASS,
        [
          [2.4, -0.3],
          [3.2, -0.3],
          [3.2, 0.3],
          [2.4, 0.3],
        ],
        1.2,
      ),
      block(IRON, [0, 0, 0], [5.6, 0.5, 0.4]),
      rod(IRON, [0, 0, -2.4], [0, 0, 0], 0.5),
    ),
  ),
);

const PLATFORM = unlessFar(
  group(
    ...times(7, (index) => block(index % 2 ? WOOD : DARK_WOOD, [5 * (index - 3), 0, 0.7], [4.7, 38, 1.4])),
  ),
  block(WOOD, [0, 0, 0.7], [35, 38, 1.4]),
);

const HEAVY_SHELL = group(
  lathe(
    OLIVE,
    [
      [0, 0],
      [3, 0],
      [3, 6.4],
      [2, 9.6],
      [0, 11.6],
    ],
    1.1,
  ),
  fine(rod(BRASS, [0, 0, 1], [0, 0, 1.9], 3.1, 3.1, 1.1), rod(BRASS, [0, 0, 10.6], [0, 0, 12.2], 0.9, 0.4)),
);

const PARAPET = unlessFar(
  group(
    ...[5, 4].flatMap((count, course) =>
      times(count, (index) =>
        turn([0, 0, 14.5 * (index - (count - 1) / 2)], move([0, 33, 2.4 * course], SANDBAG)),
      ),
    ),
  ),
  pair(turn([0, 0, 17], block(CANVAS, [0, 31.5, 2.2], [20, 4.5, 4.4]))),
);

export const siegeMortar = group(
  move([0, 6, 0], move([0, 0.5, 13], turn([-42, 0, 0], BARREL)), MOUNT, PLATFORM),
  PARAPET,
  placed(14, -28, 0, HEAVY_SHELL),
  fine(placed(21, -24, 0, HEAVY_SHELL), placed(-29, -8, 75, CRATE)),
  placed(
    -7,
    -25,
    -12,
    move([-5.4, 6, 15.6], turn([0, 90, 0], HEAVY_SHELL)),
    body(GUNNER, {
      ...STANDING,
      lean: -3,
      hands: [
        [-3.4, 5.6, 12.8],
        [3.4, 5.6, 13],
      ],
    }),
  ),
  placed(
    23.5,
    9,
    80,
    body(GUNNER, {
      ...KNEELING,
      hands: [
        [-1, 8.6, 11],
        [4.6, 8.4, 10],
      ],
    }),
  ),
  placed(-26, 9, 0, OBSERVER),
);

export const siegeMortarWreck = group(
  burnt(move([0, 6, 0], PLATFORM, turn([0, 0, 20], MOUNT), move([3, 3, 9], turn([-92, 0, -24], BARREL)))),
  PARAPET,
  plume([0, 2, 10]),
  placed(-25, -4, 10, casualty(GUNNER)),
  placed(4, -24, 100, casualty(GUNNER)),
);
