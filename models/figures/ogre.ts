import {
  ball,
  block,
  fine,
  group,
  lathe,
  limb,
  move,
  pair,
  rod,
  stretch,
  turn,
  unlessFar,
  type Vec3,
} from "../sculpt";
import { body } from "./body";
import {
  BLACK,
  BRASS,
  BRIGHT,
  CANVAS,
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
import { aimed, loft, type Slice, strip, swollen, times } from "./shapes";

const HIDE = 0xc9a284;
const FLUSH = 0xb0846c;

const HEAD = group(
  ball(HIDE, [0, 0, 0.3], [2.1, 2.2, 2.3]),
  ball(HIDE, [0, 0.8, -1.3], [2.5, 2.2, 1.6], 0.9),
  unlessFar(
    group(
      limb(BLACK, [0, -0.4, 2.4], [0, -0.9, 3.3], 0.7, 0.9, 0.6),
      pair(limb(BLACK, [0.5, 2.75, -0.7], [1.9, 2.5, -2.6], 0.4, 0.22, 0.5)),
    ),
  ),
  fine(
    limb(BLACK, [0, -1.2, 3.2], [0, -3.2, 0.6], 0.7, 0.25, 0.6),
    ball(FLUSH, [0, 2.3, -0.1], [0.7, 0.7, 0.6], 0.7),
    block(0x481c18, [0, 2.75, -1.35], [2, 0.5, 0.35]),
    pair(
      limb(FLUSH, [0.3, 2.05, 0.8], [1.5, 1.6, 1.15], 0.42, 0.38, 0.6),
      ball(BLACK, [0.85, 1.98, 0.38], 0.26, 0.6),
      rod(LINEN, [0.8, 2.9, -1.6], [0.9, 3.15, -0.6], 0.26, 0.05, 0.5),
      ball(FLUSH, [2.15, 0, 0], [0.35, 0.5, 0.7], 0.5),
      ball(BRASS, [2.35, 0, -0.8], 0.35, 0.5),
    ),
  ),
);

const TRUNK: readonly Slice[] = [
  [0.6, 4.6, 3.6, 0.4],
  [3.4, 5.5, 4.9, 1.2],
  [8.4, 5.5, 3.3, -0.2],
  [10.6, 2.8, 2.2, -0.3],
];

/** Painted in the side's colour, and strapped over the belly. */
const BELLY_PLATE = move(
  [0, 5.7, 3],
  turn(
    [-90, 0, 0],
    lathe(
      BRIGHT,
      [
        [0, -0.8],
        [3.3, -0.8],
        [3.2, 0.2],
        [0, 1.1],
      ],
      1.3,
    ),
    unlessFar(rod(STEEL, [0, 0, 0.7], [0, 0, 2.6], 1, 0.05, 0.8)),
    fine(...times(8, (index) => turn([0, 0, 45 * index], ball(TRIM, [0, 2.55, 0.4], 0.42, 0.6)))),
  ),
);

const CLUB = group(
  rod(DARK_WOOD, [0, -2.4, 0], [0, 13, 0], 0.65, 1.9, 0.9),
  unlessFar(
    group(...[8, 11.4].map((y) => rod(IRON, [0, y, 0], [0, y + 1, 0], 0.95 + y / 11, 1 + y / 11, 0.9))),
  ),
  fine(
    ...times(8, (index) => {
      const y = index % 2 ? 8.5 : 11.9;
      return turn([0, 45 * index, 0], rod(STEEL, [1.4, y, 0], [3, y, 0], 0.5, 0.05, 0.5));
    }),
  ),
);

const FIST: Vec3 = [9, 3.6, 16];

/** A man's frame, made squat and then enlarged. */
export const ogre = stretch(
  1.72,
  aimed(FIST, [8.4, 0, 29], CLUB),
  body(
    {
      head: HEAD,
      neck: [0, 1.4, 12.2],
      brawn: 1.5,
      torso: group(
        BELLY_PLATE,
        ball(BRIGHT, [-5.6, 0, 8.8], [3.1, 3.1, 2]),
        unlessFar(
          group(
            loft(DARK_LEATHER, [
              [0.9, 5, 4.2, 0.5],
              [2.9, 5.65, 5, 1.1],
            ]),
            strip(loft(LEATHER, swollen(TRUNK, 0.25)), [0, 0, 6], -42, 1.3),
            rod(STEEL, [-6, 0, 10], [-7.2, 0, 12.6], 0.7, 0.05),
          ),
        ),
        fine(
          pair(ball(HIDE, [2.3, 2.3, 7.3], [2.5, 1.7, 1.6])),
          block(TRIM, [0, 4.3, -1.6], [3, 0.5, 4.4], 0.2),
          ball(CANVAS, [4.6, -2.6, -0.4], [1.5, 1.5, 2]),
        ),
        loft(HIDE, TRUNK),
        loft(CLOTH, [
          [-2.6, 5.4, 3.6],
          [1.2, 4.7, 3.8, 0.4],
        ]),
      ),
      sleeve: HIDE,
      cuff: GUNMETAL,
      hand: HIDE,
      trousers: CLOTH,
      shin: DARK_LEATHER,
      boot: GUNMETAL,
    },
    {
      hips: [0, -1.4, 12.6],
      lean: 5,
      look: 8,
      ankles: [
        [-4.6, 1.6, 1.85],
        [4.8, -3.2, 1.85],
      ],
      toes: [22, -32],
      hands: [[-8.6, 3.4, 12.6], FIST],
    },
  ),
);
