import {
  block,
  fine,
  group,
  lathe,
  move,
  pair,
  plate,
  profile,
  rod,
  stretch,
  turn,
  unlessFar,
} from "../sculpt";
import { body, casualty, STANDING } from "./body";
import { SHELL } from "./field-gun";
import { OBSERVER } from "./officer";
import { BLACK, BRASS, DARK_CLOTH, GUNMETAL, HULL, IRON, OLIVE, STEEL, TRIM } from "./paints";
import { GUNNER } from "./rifleman";
import { mirrored, times } from "./shapes";
import { burnt, CRATE, facingOut, placed, plume, roundel } from "./stores";

/** About its trunnions, level. */
const BARREL = group(
  rod(HULL, [0, -6, 0], [0, 26, 0], 2.5, 2, 1.2),
  rod(HULL, [0, 26, 0], [0, 64, 0], 1.6, 1.15, 1.1),
  block(GUNMETAL, [0, -9, 0], [5.4, 7, 5.2], 0.5),
  rod(DARK_CLOTH, [0, -3, 4.2], [0, 19, 4.2], 1.7, 1.7, 0.9),
  block(DARK_CLOTH, [0, 6, -3.4], [4.6, 32, 3], 0.5),
  unlessFar(
    group(
      rod(GUNMETAL, [0, 25, 0], [0, 27.4, 0], 2.4, 2.4, 1.2),
      block(HULL, [0, 15, 2], [3.6, 1.4, 6], 0.3),
      ...[52, 54.4, 56.8].map((y) => rod(TRIM, [0, y, 0], [0, y + 1.1, 0], 1.42, 1.4, 1.1)),
    ),
  ),
  fine(rod(BLACK, [0, 63, 0], [0, 64.1, 0], 0.8, 0.8, 1), rod(STEEL, [2.6, -10, 1.6], [5, -12.4, 2.6], 0.4)),
);

/** Half of the shield, with its wing folded back. */
const SHIELD_HALF = move(
  [0, 11, 11],
  turn(
    [14, 0, 0],
    block(HULL, [9, 0, 12], [12, 0.9, 24]),
    move(
      [15, 0, 0],
      turn(
        [0, 0, -140],
        profile(
          HULL,
          [
            [0, 0],
            [9, 0],
            [9, 17],
            [0, 24],
          ],
          0.9,
        ),
      ),
    ),
    move([9, 0.5, 16], turn([-90, 0, 0], roundel(3.2))),
    unlessFar(block(HULL, [1.5, 0, 4], [3.2, 0.9, 8])),
    fine(
      block(BLACK, [9, 0.3, 9.6], [4.4, 0.5, 1.2]),
      ...times(6, (index) => rod(IRON, [13.8, 0, 2 + 4 * index], [13.8, 0.85, 2 + 4 * index], 0.4, 0.3, 0.5)),
    ),
  ),
);

/** One arm of the cross that it stands on, with its levelling jack. */
const outrigger = (length: number, width: number) =>
  group(
    plate(
      HULL,
      mirrored([
        [width, 0, 1.4],
        [width, 0, 6.4],
        [1.5, length, 1.4],
        [1.5, length, 3.8],
      ]),
    ),
    unlessFar(
      group(
        rod(GUNMETAL, [0, length - 1, 0], [0, length - 1, 1.4], 3.2, 2.6, 1),
        rod(IRON, [0, length - 1, 1], [0, length - 1, 7], 0.6),
      ),
    ),
    fine(rod(IRON, [-2, length - 1, 6.8], [2, length - 1, 6.8], 0.35)),
  );

const CROSS = group(
  ...[0, 90, 180, 270].map((degrees) =>
    turn([0, 0, degrees], degrees % 180 ? outrigger(38, 2.4) : outrigger(42, 4.6)),
  ),
);

const PEDESTAL = group(
  rod(HULL, [0, 0, 5], [0, 0, 14], 6.4, 4.6, 1.4),
  pair(
    move(
      [4.2, 0, 0],
      profile(
        HULL,
        [
          [5, 12],
          [-5, 12],
          [-11, 25],
          [-5, 26],
        ],
        1.4,
      ),
    ),
    unlessFar(rod(DARK_CLOTH, [3.4, 2, 13], [3.4, 15, 20], 1.5, 1.5, 0.8)),
    SHIELD_HALF,
  ),
  fine(
    ...[-4, 2].map((y) =>
      facingOut(
        [7, y, 17],
        lathe(BRASS, [
          [1.7, -0.3],
          [2.4, -0.3],
          [2.4, 0.3],
          [1.7, 0.3],
        ]),
        block(IRON, [0, 0, 0], [4, 0.5, 0.4]),
        rod(IRON, [0, 0, -3], [0, 0, 0], 0.5),
      ),
    ),
    block(OLIVE, [-7.4, -2, 16], [4.4, 6, 7], 0.4),
  ),
);

const ROUND = stretch([1.05, 1.05, 1.55], SHELL);

export const flakGun = group(
  move([0, -4, 0], move([0, -6, 24], turn([17, 0, 0], BARREL)), PEDESTAL, CROSS),
  unlessFar(
    group(
      placed(-25, -30, 60, CRATE),
      placed(26, 22, 20, CRATE),
      ...times(3, (index) => move([-32 + 2.8 * index, -20 + 0.6 * index, 0], ROUND)),
    ),
  ),
  placed(
    -11,
    -29,
    -18,
    move([3.6, -2, 14.6], turn([-72, 0, 14], ROUND)),
    body(GUNNER, {
      ...STANDING,
      lean: 8,
      twist: -20,
      hands: [
        [1.4, 6.4, 16.6],
        [4, 1.6, 14.8],
      ],
    }),
  ),
  placed(
    16,
    -13,
    62,
    body(GUNNER, {
      ...STANDING,
      lean: 12,
      hands: [
        [-2, 7.6, 17],
        [3, 7.6, 17],
      ],
    }),
  ),
  placed(27, -28, 6, OBSERVER),
);

export const flakGunWreck = group(
  burnt(move([0, -4, 0], CROSS, turn([0, 9, 18], PEDESTAL, move([0, -6, 24], turn([-17, 0, 0], BARREL))))),
  plume([0, -10, 20]),
  placed(-18, -24, 20, casualty(GUNNER)),
  placed(20, -24, 160, casualty(GUNNER)),
);
