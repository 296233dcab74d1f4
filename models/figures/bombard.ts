import { ball, block, fine, group, lathe, limb, move, pair, profile, rod, turn, unlessFar } from "../sculpt";
import { belt, body, CHEST, casualty, FACE, type Outfit, STANDING, skirt } from "./body";
import { BRONZE } from "./cannon";
import {
  BLACK,
  BRASS,
  CLOTH,
  DARK_CLOTH,
  DARK_LEATHER,
  DARK_WOOD,
  GUNMETAL,
  HAIR,
  HULL,
  IRON,
  LEATHER,
  LINEN,
  PALE_WOOD,
  TRIM,
  WOOD,
} from "./paints";
import { loft, strip, swollen } from "./shapes";
import { burnt, facingOut, KEG, pile, placed, plume } from "./stores";

/** A soft, wide cap with a feather, and slashed sleeves. */
const CREWMAN: Outfit = {
  head: group(
    turn([0, 12, 0], ball(DARK_CLOTH, [0, 0, 2], [3.6, 3.5, 1.2], 1.1)),
    unlessFar(limb(LINEN, [-2, 0, 2.8], [-3.4, -3.4, 4], 0.5, 0.8, 0.6)),
    fine(ball(HAIR, [0, 1.3, -2.2], [1.5, 1.25, 1.3], 0.7)),
    FACE,
  ),
  torso: group(
    unlessFar(pair(ball(CLOTH, [4.1, 0, 7.2], [2.2, 2.3, 2.2]))),
    fine(
      ...[-1.6, 0, 1.6].map((x) => strip(loft(TRIM, swollen(CHEST.slice(0, 3), 0.12)), [x, 0, 0], 0, 0.5)),
    ),
    belt(LEATHER, BRASS),
    loft(CLOTH, CHEST),
    skirt(LEATHER, 2.6),
  ),
  sleeve: CLOTH,
  forearm: TRIM,
  trousers: CLOTH,
  shin: LINEN,
  boot: DARK_LEATHER,
};

/** Upright, about its trunnions. */
const POT = unlessFar(
  group(
    lathe(
      { colour: BRONZE, crease: 40 },
      [
        [0, -5],
        [3, -4.2],
        [4.6, -1.6],
        [4.8, 2],
        [5.6, 2.3],
        [5.6, 3.4],
        [5.3, 3.7],
        [5.7, 9],
        [6.3, 9.2],
        [6.3, 10],
        [5.9, 10.2],
        [6.1, 13],
        [7.2, 14.4],
        [7.2, 16],
        [4.7, 16],
        [4.7, 12],
        [0, 12],
      ],
      1.8,
    ),
    rod(BLACK, [0, 0, 11], [0, 0, 14], 4.75, 4.75, 1.8),
    rod(BRONZE, [-10, 0, 0], [10, 0, 0], 1.8, 1.8, 0.9),
    fine(pair(limb(BRONZE, [1.8, -6, 4.6], [1.8, -6.4, 8], 0.7, 0.7, 0.6))),
  ),
  group(
    rod(BRONZE, [0, 0, -4], [0, 0, 16], 4.4, 6.8, 1.5),
    rod(BLACK, [0, 0, 15], [0, 0, 16.2], 4.4, 4.4, 1.5),
  ),
);

const BED = group(
  pair(
    move(
      [7.6, 0, 0],
      profile(
        HULL,
        [
          [19, 2],
          [19, 8],
          [12, 9],
          [8, 13],
          [-1, 13],
          [-5, 8],
          [-13, 6],
          [-13, 2],
        ],
        3,
      ),
    ),
    fine(
      block(GUNMETAL, [7.6, 3.5, 13.2], [3.3, 8, 1.6], 0.5),
      ...[-8, 15].map((y) => block(GUNMETAL, [7.6, y, 5], [3.4, 1.2, 6.6])),
    ),
    unlessFar(
      group(
        ...[-8, 14].map((y) =>
          facingOut(
            [10.6, y, 4.4],
            rod(WOOD, [0, 0, -1.2], [0, 0, 1.2], 4.4, 4.4, 1.4),
            rod(IRON, [0, 0, 0], [0, 0, 2.2], 1.1),
          ),
        ),
      ),
      group(...[-8, 14].map((y) => rod(WOOD, [9.2, y, 4.2], [11.8, y, 4.2], 4, 4, 1.25))),
    ),
  ),
  block(DARK_WOOD, [0, 3, 3.6], [13, 30, 2.6]),
  unlessFar(
    profile(
      PALE_WOOD,
      [
        [8, 4.8],
        [18, 4.8],
        [18, 12.5],
        [15, 12.5],
      ],
      6,
    ),
  ),
);

export const bombard = group(
  move([0, 7, 0], move([0, 3.5, 11.6], turn([-38, 0, 0], POT)), BED),
  placed(16, -29, 0, KEG),
  placed(-15, -28, 20, pile(GUNMETAL, 3)),
  placed(
    -16.5,
    -11,
    -40,
    rod(PALE_WOOD, [4.6, 2, 17], [0, 17, 18.4], 0.42),
    unlessFar(ball(0xff8020, [0, 17.2, 18.2], 0.8, 0.6)),
    body(CREWMAN, {
      ...STANDING,
      twist: 14,
      hands: [
        [-3, 0.6, 24.6],
        [3.3, 6.4, 17.4],
      ],
    }),
  ),
  placed(
    13,
    -14,
    24,
    ball(GUNMETAL, [0, 6, 15.4], 3),
    body(CREWMAN, {
      ...STANDING,
      lean: -3,
      hands: [
        [-3, 5.6, 14.4],
        [3, 5.6, 14.4],
      ],
    }),
  ),
);

export const bombardWreck = group(
  burnt(move([0, 7, -0.6], turn([0, 8, 12], BED))),
  move([-6, 22, 7], turn([-82, 0, 30], POT)),
  plume([1, 6, 6]),
  placed(-13, -20, 8, casualty(CREWMAN)),
  placed(13, -18, 175, casualty(CREWMAN)),
);
