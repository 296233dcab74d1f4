import {
  ball,
  block,
  fine,
  group,
  hull,
  lathe,
  limb,
  move,
  pair,
  profile,
  rod,
  turn,
  unlessFar,
} from "../sculpt";
import { belt, body, CHEST, casualty, FACE, type Outfit, STANDING, skirt } from "./body";
import {
  BLACK,
  BRASS,
  CLOTH,
  DARK_LEATHER,
  GUNMETAL,
  HULL,
  IRON,
  LINEN,
  PALE_WOOD,
  TRIM,
  WOOD,
} from "./paints";
import { loft, strip, swollen, times } from "./shapes";
import { burnt, facingOut, KEG, pile, placed, plume, spokedWheel } from "./stores";

export const BRONZE = 0xd0983c;

const TRICORNE = unlessFar(
  group(
    ball(BLACK, [0, 0, 1.7], [2.3, 2.3, 1.6]),
    ...times(3, (index) =>
      turn(
        [0, 0, 120 * index + 180],
        hull(BLACK, [
          [-3.6, 2.1, 1.5],
          [3.6, 2.1, 1.5],
          [-1.6, 2.5, 3],
          [1.6, 2.5, 3],
          [-2, 2, 0.9],
          [2, 2, 0.9],
          [0, 0, 1.2],
        ]),
        fine(
          pair(limb(LINEN, [3.6, 2.1, 1.55], [1.6, 2.5, 3], 0.25, 0.25, 0.4)),
          limb(LINEN, [-1.6, 2.5, 3], [1.6, 2.5, 3], 0.25, 0.25, 0.4),
        ),
      ),
    ),
  ),
  turn([0, 0, 180], rod(BLACK, [0, 0, 1], [0, 0, 3.2], 3.2, 2.4)),
);

const MATROSS: Outfit = {
  head: group(
    TRICORNE,
    fine(
      pair(limb(LINEN, [2.1, -1, -0.2], [2.1, 0.5, -0.2], 0.65, 0.65, 0.6)),
      limb(LINEN, [0, -2.3, -0.6], [0, -3, -3.6], 0.7, 0.4, 0.6),
    ),
    FACE,
  ),
  torso: group(
    unlessFar(
      group(
        ...[32, -32].map((degrees) =>
          strip(loft(LINEN, swollen(CHEST, 0.3 + degrees / 800)), [0, 0, 5.4], degrees, 1),
        ),
      ),
    ),
    belt(LINEN, BRASS),
    fine(block(BLACK, [3, -2.4, 0], [2.8, 1.6, 2.4], 0.3)),
    loft(CLOTH, CHEST),
    skirt(CLOTH, 4.2),
  ),
  sleeve: CLOTH,
  cuff: TRIM,
  trousers: LINEN,
  shin: BLACK,
  boot: BLACK,
};

/** About its trunnions, level. */
const BARREL = turn(
  [-90, 0, 0],
  unlessFar(
    group(
      lathe(
        { colour: BRONZE, crease: 40 },
        [
          [0, -13],
          [2.4, -12.4],
          [3.6, -11.4],
          [3.6, -10.4],
          [3.15, -10.2],
          [2.95, -2.6],
          [3.3, -2.4],
          [3.3, -1.6],
          [2.8, -1.4],
          [2.6, 5],
          [2.95, 5.2],
          [2.95, 5.9],
          [2.45, 6.1],
          [2.05, 15.6],
          [2.9, 18],
          [2.6, 19],
          [1.5, 19],
          [1.5, 17],
          [0, 17],
        ],
        1.4,
      ),
      ball(BRONZE, [0, 0, -14], 1.3, 0.8),
      rod(BLACK, [0, 0, 16], [0, 0, 18.6], 1.55, 1.55, 1),
      rod(BRONZE, [-5.4, 0, 0], [5.4, 0, 0], 1.1),
      fine(pair(limb(BRONZE, [1, -3.3, -1], [1, -3.2, 2.4], 0.5, 0.5, 0.5))),
    ),
    rod(BRONZE, [0, 0, -13], [0, 0, 19], 3.4, 2.2, 1.25),
  ),
);

const CARRIAGE = group(
  pair(
    move(
      [4.2, 0, 0],
      profile(
        HULL,
        [
          [17, 9],
          [17, 14.6],
          [4, 14.6],
          [-22, 3.6],
          [-28, 3.4],
          [-28, 0.2],
          [-22, 0],
          [3, 8.6],
        ],
        2,
      ),
    ),
    fine(
      block(GUNMETAL, [4.2, 11, 14.9], [2.2, 6, 1.5], 0.4),
      ...[
        [1, 10.7],
        [-8, 7.2],
        [-17, 3.7],
      ].map(([y = 0, z = 0]) => move([4.2, y, z], turn([22, 0, 0], block(GUNMETAL, [0, 0, 0], [2.3, 1, 5])))),
    ),
  ),
  block(HULL, [0, 10, 9.6], [22, 3, 3]),
  unlessFar(
    group(
      block(WOOD, [0, -25, 2], [7, 4.6, 2.6]),
      block(WOOD, [0, -1, 9.6], [7, 6, 2.6]),
      move([0, -11, 6], turn([22, 0, 0], block(WOOD, [0, 0, 0], [7, 7, 3]))),
    ),
  ),
  fine(rod(IRON, [0, -25, 3], [0, -33, 7.4], 0.5)),
);

const WHEEL = spokedWheel(WOOD, 10);
const MAGAZINE = group(
  placed(16, -28, 0, KEG),
  placed(16, -16, 20, pile(GUNMETAL, 1.8)),
  unlessFar(placed(-17, 29, 0, rod(DARK_LEATHER, [0, 0, 0], [0, 0, 4], 2, 2.5, 1))),
);

export const cannon = group(
  move([0, 11, 15], turn([6, 0, 0], BARREL)),
  CARRIAGE,
  pair(facingOut([10, 10, 10], WHEEL)),
  MAGAZINE,
  placed(
    17.5,
    27,
    70,
    rod(PALE_WOOD, [4.4, 4.6, 0], [4.4, 4.6, 24], 0.5),
    limb(LINEN, [4.4, 4.6, 24], [4.4, 4.6, 27.6], 1.4),
    body(MATROSS, {
      ...STANDING,
      look: 15,
      hands: [
        [3.4, 4.8, 15.6],
        [4.6, 4.4, 19.6],
      ],
    }),
  ),
  placed(
    -15.5,
    -9,
    -52,
    rod(PALE_WOOD, [4.6, 2, 17], [2, 15.4, 20.4], 0.42),
    unlessFar(ball(0xff8020, [2, 15.6, 20.2], 0.8, 0.6)),
    body(MATROSS, {
      ...STANDING,
      twist: 14,
      hands: [
        [-4.4, 1, 14.6],
        [3.8, 6.4, 18.1],
      ],
      elbows: [
        [-1, -0.4, 0],
        [1, -0.5, -1],
      ],
    }),
  ),
);

export const cannonWreck = group(
  burnt(
    move([0, 0, -2.6], turn([0, 20, 0], CARRIAGE, turn([0, 0, 180], facingOut([10, -10, 10], WHEEL)))),
    move([13, 22, 1.4], WHEEL),
  ),
  move([-2, 18, 3.6], turn([0, 0, 22], BARREL)),
  plume([2, 5, 9]),
  placed(-13, -18, 8, casualty(MATROSS)),
  placed(13, -16, 175, casualty(MATROSS)),
);
