import {
  along,
  ball,
  beam,
  block,
  fine,
  group,
  move,
  pair,
  plate,
  profile,
  rod,
  span,
  stretch,
  turn,
  unlessFar,
  type Vec3,
} from "../sculpt";
import { YEOMAN } from "./archer";
import { body, casualty, STANDING } from "./body";
import {
  BRIGHT,
  DARK_WOOD,
  GUNMETAL,
  IRON,
  LEATHER,
  LINEN,
  PALE_WOOD,
  STONE,
  TRIM,
  WEBBING,
  WOOD,
} from "./paints";
import { between, mirrored, times } from "./shapes";
import { burnt, facingOut, pile, placed, plume } from "./stores";
import { HEATER_SHIELD } from "./swordsman";

const FRAME_X = 13;
const PIVOT: Vec3 = [0, 8, 54];
const TIP: Vec3 = [0, -23, 97];
const BUTT = between(PIVOT, TIP, -0.3);

const SILLS = group(
  pair(block(DARK_WOOD, [FRAME_X, 0, 2], [4, 88, 4], 0.4)),
  ...[-40, 40].map((y) => block(DARK_WOOD, [0, y, 2.6], [36, 4, 3.6], 0.4)),
  block(DARK_WOOD, [0, 8, 2.6], [56, 4, 3.6], 0.4),
  unlessFar(
    group(block(PALE_WOOD, [0, -10, 4.6], [8, 62, 0.8]), pair(block(WOOD, [4.2, -10, 5.2], [0.9, 62, 1.8]))),
  ),
  fine(pair(...[-40, 8, 40].map((y) => rod(GUNMETAL, [FRAME_X, y, 4], [FRAME_X, y, 4.9], 0.8)))),
);

const TRESTLE = group(
  block(WOOD, [FRAME_X, 8, 30], [3.8, 4, 54], 0.4),
  ...[-22, 36].map((y) => beam(WOOD, [FRAME_X, y, 3], [FRAME_X, 8, 50], 3.2)),
  beam(WOOD, [26, 8, 3.6], [FRAME_X + 1, 8, 36], 2.8),
  block(DARK_WOOD, [FRAME_X, 7.4, 24], [4.4, 37, 2.8], 0.3),
  unlessFar(
    group(
      block(GUNMETAL, [FRAME_X, 8, 53], [4.4, 5.4, 5.6], 0.4),
      ...[-3, 19].map((y) => move([FRAME_X + 2.8, y, 23], turn([0, 0, -90], stretch(0.85, HEATER_SHIELD)))),
    ),
  ),
  fine(...times(3, (index) => block(WEBBING, [FRAME_X, 8, 35 + 1.1 * index], [4.5, 4.7, 0.8], 0.25))),
);

const ARM_LENGTH = span(BUTT, TIP);

/** Stands on its butt. */
const ARM = group(
  plate(
    PALE_WOOD,
    mirrored([
      [2.4, 2.8, -2],
      [2.4, -2.8, -2],
      [1.2, 1.2, ARM_LENGTH],
      [1.2, -1.2, ARM_LENGTH],
    ]),
  ),
  unlessFar(
    group(
      ...[0.1, 0.36, 0.55, 0.74, 0.92].map((share) =>
        block(
          share < 0.4 ? GUNMETAL : BRIGHT,
          [0, 0, share * ARM_LENGTH],
          [5.3 - 2.4 * share, 6.1 - 3.2 * share, 2.6],
        ),
      ),
    ),
  ),
);

/** Hangs from the origin. */
const COUNTERWEIGHT = group(
  profile(
    BRIGHT,
    [
      [-10, -10],
      [10, -10],
      [11.5, -22],
      [7, -28],
      [-7, -28],
      [-11.5, -22],
    ],
    17,
  ),
  pair(beam(DARK_WOOD, [5, 0, 2], [8.8, 0, -12], 3, 1.6)),
  unlessFar(
    group(
      rod(IRON, [-6.4, 0, 0], [6.4, 0, 0], 1),
      block(DARK_WOOD, [0, 0, -10.6], [18.2, 21.4, 1.8]),
      ...times(6, (index) =>
        ball(
          STONE,
          [index % 2 ? 3.8 : -3.6, 6 * Math.floor(index / 2) - 6, -9.4],
          [3.6, 3.2, 2.2 + (index % 3) * 0.5],
          0.7,
        ),
      ),
      pair(...[-6, 6].map((y) => block(DARK_WOOD, [8.6, y, -19], [0.8, 1.8, 18]))),
    ),
    block(STONE, [0, 0, -9.6], [14, 17, 2]),
  ),
  profile(
    TRIM,
    [
      [-10.8, -15],
      [10.8, -15],
      [11.4, -19],
      [-11.4, -19],
    ],
    17.3,
  ),
);

const POUCH: Vec3 = [0, -37, 66];
const SLING = group(
  pair(rod(LINEN, TIP, [2.8, POUCH[1], POUCH[2] + 0.5], 0.38, 0.38, 0.4)),
  ball(STONE, [0, POUCH[1] + 0.3, POUCH[2] + 1], 3),
  unlessFar(ball(LEATHER, [0, POUCH[1] - 0.4, POUCH[2] - 0.5], [3.6, 3.2, 2.6])),
);

const WINDLASS = group(
  rod(WOOD, [-17, -31, 9], [17, -31, 9], 2, 2, 0.9),
  unlessFar(
    group(
      pair(
        block(WOOD, [FRAME_X, -31, 7.6], [3.4, 5.6, 8], 0.4),
        facingOut(
          [17, -31, 9],
          ...[30, 120].map((degrees) => turn([0, 0, degrees], rod(PALE_WOOD, [-8, 0, 0], [8, 0, 0], 0.7))),
        ),
      ),
      rod(WEBBING, [-4, -31, 9], [4, -31, 9], 2.7, 2.7, 0.9),
    ),
  ),
);

const PENNANT = move(
  [-FRAME_X, 8, 56],
  rod(DARK_WOOD, [0, 0, 0], [0, 0, 22], 0.55),
  turn(
    [0, 0, 150],
    profile(
      BRIGHT,
      [
        [0, 21.6],
        [15, 20],
        [10, 17.6],
        [15, 15],
        [0, 13.6],
      ],
      0.5,
    ),
    unlessFar(
      profile(
        TRIM,
        [
          [2.6, 21.35],
          [5, 21.1],
          [5, 14.05],
          [2.6, 13.8],
        ],
        0.8,
      ),
    ),
  ),
);

const STONES = placed(-22, -22, 0, pile(STONE, 2.9));

export const trebuchet = group(
  along(BUTT, TIP, ARM),
  rod(IRON, [-16.4, 8, 54], [16.4, 8, 54], 1.4),
  move(BUTT, COUNTERWEIGHT),
  pair(TRESTLE),
  SILLS,
  SLING,
  unlessFar(rod(WEBBING, [0, -31, 11], between(PIVOT, TIP, 0.62), 0.32, 0.32, 0.4)),
  WINDLASS,
  PENNANT,
  STONES,
  placed(
    23,
    -41,
    20,
    body(YEOMAN, {
      ...STANDING,
      lean: 14,
      hands: [
        [-3.6, 7.4, 16],
        [-1.4, 7, 17.4],
      ],
    }),
  ),
);

export const trebuchetWreck = group(
  burnt(
    SILLS,
    WINDLASS,
    turn([0, 0, 180], move([0, -16, 0], TRESTLE)),
    beam(WOOD, [FRAME_X, 8, 3], [FRAME_X + 2, 9, 22], 3.8),
    beam(WOOD, [22, -26, 2], [-11, 12, 27], 3.2),
    beam(WOOD, [24, 40, 2], [8, -6, 8], 3.2),
    along([3, 26, 20], [-4, -44, 5], ARM),
    move([6, 22, 30], turn([8, 14, 20], COUNTERWEIGHT)),
  ),
  STONES,
  plume([2, 2, 12]),
  placed(21, -28, 178, casualty(YEOMAN)),
);
