import { ball, block, fine, group, lathe, move, rod, turn, unlessFar, type Vec3 } from "../sculpt";
import { belt, body, CHEST, FACE, skirt } from "./body";
import {
  BRASS,
  BRIGHT,
  CLOTH,
  DARK_CLOTH,
  HAIR,
  IRON,
  LEATHER,
  LINEN,
  PALE_WOOD,
  STEEL,
  TRIM,
  WOOD,
} from "./paints";
import { aimed, between, loft } from "./shapes";
import { blade, mantle } from "./war-gear";

/** Faces +y. */
const ROUND_SHIELD = turn(
  [-90, 0, 0],
  unlessFar(
    group(
      ball(STEEL, [0, 0, 0.7], [1.4, 1.4, 1.2], 0.8),
      ...[45, -45].map((degrees) => turn([0, 0, degrees], block(TRIM, [0, 0, 0.5], [1.7, 9.2, 0.5]))),
      lathe(
        BRIGHT,
        [
          [0, 0],
          [4.9, 0],
          [4.9, 0.5],
          [0, 0.6],
        ],
        1.7,
      ),
      lathe(
        IRON,
        [
          [4.7, -0.4],
          [5.4, -0.4],
          [5.4, 0.8],
          [4.7, 0.8],
        ],
        1.7,
      ),
      lathe(
        WOOD,
        [
          [0, -0.3],
          [4.9, -0.3],
          [4.9, 0.1],
          [0, 0.1],
        ],
        1.7,
      ),
    ),
    group(
      lathe(
        BRIGHT,
        [
          [0, -0.4],
          [5.6, 0],
          [0, 0.8],
        ],
        1.75,
      ),
      lathe(TRIM, [
        [0, 0.3],
        [2.4, 0.5],
        [0, 1.6],
      ]),
    ),
  ),
);

const NASAL_HELM = group(
  unlessFar(
    lathe(
      STEEL,
      [
        [0, 0.7],
        [2.55, 0.7],
        [2.3, 1.9],
        [1.3, 3],
        [0, 3.7],
      ],
      1.2,
    ),
    lathe(
      STEEL,
      [
        [0, 0.6],
        [3, 0.6],
        [0, 4],
      ],
      1.25,
    ),
  ),
  unlessFar(ball(IRON, [0, -0.8, -0.8], [2.55, 2.2, 2.6])),
  fine(
    lathe(
      BRASS,
      [
        [0, 0.65],
        [2.7, 0.65],
        [2.65, 1.25],
        [0, 1.25],
      ],
      1.2,
    ),
    block(STEEL, [0, 2.75, 0.2], [0.55, 0.4, 1.8]),
    ball(HAIR, [0, 1.2, -2.2], [1.5, 1.25, 1.1], 0.7),
  ),
);

const SPEAR_FOOT: Vec3 = [6.6, -1, 0.2];
const SPEAR_NECK: Vec3 = [6.2, 6.6, 30.4];

export const spearman = group(
  rod(PALE_WOOD, SPEAR_FOOT, SPEAR_NECK, 0.58, 0.52),
  aimed(
    SPEAR_NECK,
    between(SPEAR_FOOT, SPEAR_NECK, 2),
    blade(6, 2.3, 1.9, 0.7),
    fine(rod(IRON, [0, -1.4, 0], [0, 0.5, 0], 0.7, 0.55)),
  ),
  move([-3.6, 5.4, 16.2], turn([4, 0, 20], ROUND_SHIELD)),
  body(
    {
      head: group(NASAL_HELM, FACE),
      torso: group(
        mantle(IRON),
        belt(LEATHER, BRASS),
        loft(CLOTH, CHEST),
        skirt(CLOTH, 3.4),
        fine(
          loft(TRIM, [
            [-3.6, 5.45, 4.25, 0.35],
            [-2.7, 5.1, 3.95, 0.3],
          ]),
        ),
      ),
      sleeve: CLOTH,
      cuff: LEATHER,
      trousers: DARK_CLOTH,
      shin: LINEN,
      boot: LEATHER,
    },
    {
      hips: [0, -1, 12.8],
      lean: 4,
      twist: -12,
      ankles: [
        [-3.2, 2.8, 1.8],
        [3, -4.4, 1.8],
      ],
      toes: [6, -35],
      hands: [[-3.2, 3.8, 16.2], between(SPEAR_FOOT, SPEAR_NECK, 0.56)],
    },
  ),
);
