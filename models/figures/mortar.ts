import {
  along,
  ball,
  beam,
  block,
  fine,
  group,
  lathe,
  move,
  pair,
  rod,
  turn,
  unlessFar,
  type Vec3,
} from "../sculpt";
import { body, casualty, KNEELING, STANDING } from "./body";
import { BLACK, BRASS, GUNMETAL, IRON, OLIVE } from "./paints";
import { GUNNER } from "./rifleman";
import { between, times } from "./shapes";
import { CRATE, placed, SANDBAG } from "./stores";

/** Light enough to stand out from the base and the crew. */
const TUBE_PAINT = 0x9ca090;
const BREECH: Vec3 = [0, -5, 1.2];
const MUZZLE: Vec3 = [0, 8, 19.5];
const COLLAR = between(BREECH, MUZZLE, 0.66);

/** Stands on its fins. */
const BOMB = unlessFar(
  group(
    lathe(
      OLIVE,
      [
        [0, 0],
        [0.45, 0],
        [0.5, 1.6],
        [1.25, 3.4],
        [1.25, 4.6],
        [0.5, 6],
        [0, 6],
      ],
      0.8,
    ),
    fine(
      rod(BRASS, [0, 0, 5.8], [0, 0, 6.7], 0.5, 0.25),
      rod(BRASS, [0, 0, 3.8], [0, 0, 4.3], 1.32, 1.32, 0.8),
      ...[0, 90].map((degrees) => turn([0, 0, degrees], block(IRON, [0, 0, 0.7], [2.3, 0.25, 1.4]))),
    ),
  ),
);

const BASEPLATE = group(
  block(GUNMETAL, [0, -5, 0.5], [10, 9, 1], 0.3),
  fine(
    ball(IRON, BREECH, 2.1),
    ...[45, -45].map((degrees) => placed(0, -5, degrees, block(IRON, [0, 0, 1], [11, 0.6, 0.9]))),
  ),
);

const TUBE = group(
  rod(TUBE_PAINT, BREECH, MUZZLE, 1.9, 1.9, 1.1),
  unlessFar(rod(GUNMETAL, between(BREECH, MUZZLE, 0.95), between(BREECH, MUZZLE, 1.005), 2.15, 2.15, 1.1)),
  fine(
    rod(BLACK, MUZZLE, between(BREECH, MUZZLE, 1.012), 1.4, 1.4, 1.1),
    rod(IRON, COLLAR, between(BREECH, MUZZLE, 0.73), 2.3, 2.3, 1.1),
  ),
);

const BIPOD = group(
  pair(rod(IRON, [0, 8, 9], [6, 12.5, 0], 0.65), fine(rod(GUNMETAL, [6, 12.5, 0], [6, 12.5, 0.5], 1.4))),
  rod(IRON, [0, 8.6, 6.5], [0, 6.4, 12.6], 0.8),
  unlessFar(rod(IRON, [-3.4, 6.2, 12.2], [4, 6.2, 12.2], 0.6)),
  fine(
    rod(BRASS, [4, 6.2, 12.2], [4.5, 6.2, 12.2], 1.3, 1.3, 0.8),
    block(BLACK, [3, 5.6, 13.8], [1, 2, 1.8]),
    beam(IRON, [-3.6, 10.7, 3.6], [3.6, 10.7, 3.6], 0.4),
  ),
);

const PIT = group(
  ...times(5, (index) => turn([0, 0, 21 * (index - 2)], move([0, 22.5, 0], SANDBAG))).map((bag) =>
    unlessFar(bag),
  ),
  unlessFar(
    group(...times(4, (index) => turn([0, 0, 21 * (index - 1.5)], move([0, 22.5, 2.4], SANDBAG)))),
    pair(turn([0, 0, 24], move([0, 21.5, 0], block(0xb4a478, [0, 0, 2.2], [19, 4.5, 4.4])))),
  ),
  placed(
    4,
    -23,
    10,
    CRATE,
    move([-3, -0.9, 5], turn([0, 90, 0], BOMB)),
    move([3.2, 1.4, 5], turn([0, -90, 0], BOMB)),
  ),
  unlessFar(placed(-22, 3, -85, CRATE)),
);

const LOADER = placed(
  -9.5,
  6.5,
  -84,
  body(GUNNER, {
    ...STANDING,
    lean: 5,
    hands: [
      [-2.2, 8.2, 23.6],
      [0, 8, 21.2],
    ],
  }),
);
const LAYER = placed(
  13,
  -5,
  46,
  body(GUNNER, {
    ...KNEELING,
    look: -10,
    hands: [
      [-2.6, 6, 10],
      [1, 8, 12.4],
    ],
  }),
);
const CARRIER = placed(
  -13,
  -14,
  -25,
  move([-3, 5.6, 12], turn([0, 80, 0], BOMB)),
  body(GUNNER, {
    ...KNEELING,
    hands: [
      [-2.4, 5.4, 11.2],
      [2.2, 5.4, 11.8],
    ],
  }),
);

export const mortar = group(
  along(between(BREECH, MUZZLE, 1.03), between(BREECH, MUZZLE, 2), BOMB),
  TUBE,
  BIPOD,
  BASEPLATE,
  PIT,
  LOADER,
  LAYER,
  CARRIER,
);

export const mortarWreck = group(
  BASEPLATE,
  PIT,
  rod(TUBE_PAINT, [0, -4, 2.4], [3, 17, 2], 1.75, 1.75, 1.1),
  placed(-11, 3, 165, casualty(GUNNER)),
  placed(14, -4, -20, casualty(GUNNER)),
);
