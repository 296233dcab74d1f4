import {
  ball,
  block,
  fine,
  group,
  hull,
  move,
  pair,
  profile,
  rod,
  stretch,
  turn,
  unlessFar,
  type Vec2,
} from "../sculpt";
import { belt, body, CHEST, skirt } from "./body";
import { BLACK, BRASS, BRIGHT, DARK_CLOTH, DARK_LEATHER, IRON, STEEL, TRIM } from "./paints";
import { aimed, loft, mirrored, strip, swollen } from "./shapes";
import { blade } from "./war-gear";

const HEATER: readonly Vec2[] = [
  [-4, 4.6],
  [-4, 0.4],
  [-2.7, -3.4],
  [0, -6],
  [2.7, -3.4],
  [4, 0.4],
  [4, 4.6],
];
const CHEVRON: readonly Vec2[] = [
  [-3.5, -0.9],
  [-2.8, -2.7],
  [0, 0.5],
  [2.8, -2.7],
  [3.5, -0.9],
  [0, 3.2],
];

/** Faces +y, and bears a chevron. */
export const HEATER_SHIELD = turn(
  [0, 0, 90],
  unlessFar(
    group(
      move([0.55, 0, 0], profile(TRIM, CHEVRON, 0.4)),
      move([0.2, 0, 0], profile(BRIGHT, HEATER, 0.7)),
      move([-0.1, 0, 0], stretch([1, 1.12, 1.09], profile(BRASS, HEATER, 0.8))),
    ),
    profile(
      BRIGHT,
      [
        [-4.4, 5],
        [-3.8, -2],
        [0, -6.5],
        [3.8, -2],
        [4.4, 5],
      ],
      1,
    ),
  ),
);

export const GREAT_HELM = group(
  loft(STEEL, [
    [-2.5, 2.35, 2.6, 0.2],
    [0.6, 2.6, 2.85, 0.2],
    [2.6, 2.1, 2.2],
    [3.1, 1, 1],
  ]),
  unlessFar(
    group(
      pair(move([1.15, 2.68, 0.3], turn([0, 0, -24], block(BLACK, [0, 0, 0], [1.7, 0.6, 0.5])))),
      profile(
        TRIM,
        [
          [1.6, 2.4],
          [1.9, 4.3],
          [-0.4, 4.9],
          [-3, 4.1],
          [-4.6, 1.6],
          [-4.4, -1.6],
          [-2.2, 1],
        ],
        0.9,
      ),
    ),
  ),
  fine(
    block(BRASS, [0, 2.95, -0.6], [0.6, 0.5, 3.7]),
    loft(BRASS, [
      [0.75, 2.7, 2.95, 0.2],
      [1.25, 2.6, 2.8, 0.2],
    ]),
  ),
);

const SWORD = group(
  move([0, 1.5, 0], blade(13, 1.8, 10.5, 1.9)),
  unlessFar(group(block(BRASS, [0, 1.5, 0], [4.6, 0.7, 0.8]), ball(BRASS, [0, -1.8, 0], 0.75, 0.6))),
);

const CLOAK = hull(DARK_CLOTH, [
  ...mirrored([
    [2.8, -1.6, 9.2],
    [3.6, -2.6, 7],
    [4.6, -4.2, -5.5],
  ]),
  [0, -3, 8.6],
  [0, -5.4, -6],
]);

export const swordsman = group(
  aimed([7.6, 2, 23.4], [3, -5, 29], SWORD),
  move([-4, 6, 16.6], turn([6, -8, 22], HEATER_SHIELD)),
  body(
    {
      head: GREAT_HELM,
      torso: group(
        unlessFar(pair(ball(STEEL, [4, 0, 8.1], [2.1, 2.1, 1.6], 0.8))),
        belt(DARK_LEATHER, BRASS),
        unlessFar(strip(loft(TRIM, swollen(CHEST, 0.12)), [0, 0, 0], 0, 1.5)),
        fine(rod(DARK_LEATHER, [-3.6, 1, 1.4], [-5.2, -4, -6.5], 0.7, 0.45)),
        CLOAK,
        loft(BRIGHT, CHEST),
        skirt(BRIGHT, 4.2),
      ),
      sleeve: IRON,
      cuff: STEEL,
      hand: STEEL,
      trousers: IRON,
      shin: STEEL,
      boot: IRON,
    },
    {
      hips: [0, -0.4, 12.8],
      lean: 6,
      twist: -14,
      look: 4,
      ankles: [
        [-3.2, 3.8, 1.8],
        [3.6, -4.4, 1.8],
      ],
      toes: [6, -40],
      hands: [
        [-3.4, 4.4, 17],
        [7.6, 2, 23.4],
      ],
      elbows: [
        [-1, -0.5, -1],
        [1, -0.2, -0.8],
      ],
    },
  ),
);
