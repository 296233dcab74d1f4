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
  stretch,
  turn,
  unlessFar,
} from "../sculpt";
import { belt, body, skirt } from "./body";
import {
  BLACK,
  BRIGHT,
  CLOTH,
  DARK_LEATHER,
  DARK_WOOD,
  GUNMETAL,
  IRON,
  LEATHER,
  LINEN,
  STEEL,
  TRIM,
} from "./paints";
import { aimed, loft, mirrored, type Slice, strip, swollen, times } from "./shapes";

/** Yellower and lighter than the grass that he stands on. */
const HIDE = 0x8cbc48;
const BROW = 0x6a9838;

const HEAD = group(
  ball(HIDE, [0, 0, 0.2], [2.6, 2.7, 2.6]),
  ball(HIDE, [0, 1.3, -1.7], [2.8, 2.5, 1.5], 0.9),
  loft(
    IRON,
    [
      [1.3, 2.75, 2.8],
      [2.6, 2, 2.1],
      [3.2, 0.8, 0.8],
    ],
    1.1,
  ),
  pair(
    unlessFar(
      group(
        limb(LINEN, [2, 0, 2], [4.4, 0.3, 2.7], 0.95, 0.7, 0.6),
        rod(LINEN, [4.4, 0.3, 2.6], [5, 1.2, 5.2], 0.72, 0.08),
        hull(HIDE, [
          [2.2, 0.4, 0.9],
          [2.2, 0.4, -0.9],
          [2.2, -0.7, 0],
          [5.2, -1.2, 0.7],
        ]),
        rod(LINEN, [1.5, 3.1, -1.3], [1.95, 3.7, 0.8], 0.55, 0.08),
      ),
      rod(LINEN, [2, 0, 2], [5.2, 0.8, 4.6], 1, 0.2),
    ),
    fine(
      limb(BROW, [0.3, 2.6, 0.7], [1.9, 2, 1.25], 0.5, 0.5, 0.6),
      ball(0xf03018, [1.05, 2.42, 0.25], [0.48, 0.3, 0.3], 0.6),
      rod(LINEN, [0.5, 3.4, -1.3], [0.5, 3.55, -0.4], 0.3, 0.05, 0.4),
    ),
  ),
  fine(
    ball(BROW, [0, 2.7, -0.1], [0.8, 0.6, 0.5], 0.6),
    ball(0x401818, [0, 1.9, -0.85], [2, 1.55, 0.45], 0.8),
  ),
);

const BARREL_CHEST: readonly Slice[] = [
  [1.4, 3.9, 3],
  [5.4, 5, 3.6, 0.3],
  [8.4, 5.1, 3, -0.3],
  [10.4, 2.6, 2, -0.2],
];

const PAULDRON = group(
  ball(BRIGHT, [5.3, 0, 8.7], [2.9, 2.9, 2]),
  unlessFar(rod(STEEL, [5.8, 0, 10], [7.2, -0.3, 12.8], 0.75, 0.05)),
);

const CLEAVER = group(
  rod(DARK_WOOD, [0, -3, 0], [0, 10, 0], 0.7),
  unlessFar(
    group(
      profile(
        GUNMETAL,
        [
          [3.6, 0.9],
          [11, 0.9],
          [12.4, 2],
          [12, -2.6],
          [4.4, -2],
        ],
        0.9,
      ),
      profile(
        STEEL,
        [
          [4.4, -1.9],
          [12, -2.5],
          [12.2, -4.3],
          [9.4, -4.2],
          [8.9, -3.3],
          [8.3, -4.1],
          [4.2, -3.4],
        ],
        0.5,
      ),
    ),
    profile(
      STEEL,
      [
        [3.6, 0.9],
        [12.4, 1.4],
        [12.2, -4.3],
        [4.2, -3.4],
      ],
      0.9,
    ),
  ),
);

const SPIKED_SHIELD = turn(
  [-90, 0, 0],
  lathe(
    BRIGHT,
    [
      [0, -0.5],
      [5, -0.3],
      [0, 1],
    ],
    1.5,
  ),
  rod(TRIM, [0, 0, 0.4], [0, 0, 3.2], 1.9, 0.05, 0.8),
  unlessFar(
    lathe(
      GUNMETAL,
      [
        [4.4, -0.6],
        [5.3, -0.6],
        [5.3, 0.4],
        [4.4, 0.4],
      ],
      1.5,
    ),
  ),
  fine(
    ...times(6, (index) =>
      turn([0, 0, 60 * index], hull(TRIM, [...mirrored([[1.1, 4.3, 0.2]]), [0, 2.1, 0.75], [0, 3.5, -0.2]])),
    ),
  ),
);

export const orc = stretch(
  1.1,
  aimed([8.4, 3.6, 18], [9, 7, 30], CLEAVER),
  move([-6.6, 5.8, 13.4], turn([0, 0, 32], SPIKED_SHIELD)),
  body(
    {
      head: stretch(1.12, HEAD),
      neck: [0, 1.2, 12.4],
      brawn: 1.35,
      torso: group(
        pair(PAULDRON),
        stretch([1.32, 1.36, 1.15], belt(BLACK, LINEN)),
        unlessFar(strip(loft(DARK_LEATHER, swollen(BARREL_CHEST, 0.3)), [0, 0, 5.4], 36, 1.4)),
        fine(block(TRIM, [0, 4.6, -1.4], [2.6, 0.6, 5], 0.2)),
        loft(CLOTH, BARREL_CHEST),
        stretch([1.28, 1.25, 1], skirt(LEATHER, 2.6)),
      ),
      sleeve: HIDE,
      cuff: GUNMETAL,
      hand: HIDE,
      trousers: DARK_LEATHER,
      shin: 0x9a8668,
      boot: GUNMETAL,
    },
    {
      hips: [0, -2, 12.2],
      lean: 14,
      twist: -6,
      look: 6,
      ankles: [
        [-4.8, 1.8, 1.8],
        [5, -4.6, 1.8],
      ],
      toes: [20, -35],
      hands: [
        [-5.8, 4.2, 13.4],
        [8.4, 3.6, 18],
      ],
    },
  ),
);
