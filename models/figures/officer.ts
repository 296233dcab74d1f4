import { ball, beam, block, fine, group, limb, move, pair, rod, turn, unlessFar } from "../sculpt";
import { belt, body, CHEST, FACE, type Outfit, STANDING, skirt } from "./body";
import {
  BLACK,
  BRASS,
  BRIGHT,
  CANVAS,
  CLOTH,
  DARK_LEATHER,
  DARK_WOOD,
  GUNMETAL,
  HAIR,
  LEATHER,
  TRIM,
  WEBBING,
} from "./paints";
import { COLLAR } from "./rifleman";
import { loft, strip, swollen } from "./shapes";

const PEAKED_CAP = group(
  turn(
    [8, 0, 0],
    loft(
      BRIGHT,
      [
        [1.9, 2.3, 2.4],
        [2.75, 3.1, 3.3, 0.2],
        [3.1, 2.3, 2.5, 0.2],
      ],
      1.3,
    ),
  ),
  unlessFar(
    group(
      loft(
        TRIM,
        [
          [0.9, 2.3, 2.45],
          [2.2, 2.4, 2.55],
        ],
        1.3,
      ),
      move(
        [0, 2.1, 1],
        turn(
          [-16, 0, 0],
          loft(BLACK, [
            [-0.15, 2, 1.7],
            [0.2, 2, 1.7],
          ]),
        ),
      ),
    ),
  ),
  fine(ball(BRASS, [0, 2.7, 2.1], [0.5, 0.35, 0.55], 0.6)),
);

const BINOCULARS = unlessFar(pair(rod(BLACK, [0.85, 0, 0], [0.85, 2.8, 0], 0.6, 0.8)));

const OFFICER: Outfit = {
  head: group(PEAKED_CAP, fine(pair(limb(HAIR, [0.2, 2.35, -1.05], [1.1, 2.05, -1.3], 0.3, 0.2, 0.5))), FACE),
  torso: group(
    belt(LEATHER, BRASS),
    unlessFar(
      group(
        strip(loft(LEATHER, swollen(CHEST, 0.28)), [0, 0, 5.4], 34, 0.95),
        block(LEATHER, [3.7, 0.4, 0], [1.3, 2, 3.4], 0.35),
        block(CANVAS, [-3.9, -0.6, -0.6], [1, 3.4, 3.8], 0.25),
      ),
    ),
    fine(
      ...[3.9, 5.6, 7.3].map((z) => ball(BRASS, [-0.3, z > 7 ? 2.4 : 2.7, z], 0.33, 0.5)),
      pair(beam(BRASS, [2, 0, 9.5], [4.2, 0, 9.1], 1.2, 0.4), block(TRIM, [1, 1.8, 9.2], [0.9, 0.5, 1])),
    ),
    loft(CLOTH, CHEST),
    skirt(CLOTH, 3.6),
    COLLAR,
  ),
  sleeve: CLOTH,
  cuff: TRIM,
  trousers: WEBBING,
  shin: DARK_LEATHER,
  boot: DARK_LEATHER,
};

const PISTOL = group(
  rod(GUNMETAL, [0, 0, 1.2], [0, 4.4, 1.2], 0.45),
  fine(
    rod(GUNMETAL, [0, 0.4, 1.1], [0, 1.9, 1.1], 0.8),
    beam(DARK_WOOD, [0, 0.2, 1], [0, -0.7, -1.6], 0.8, 1.1),
  ),
);

export const officer = group(
  move([6.2, 6.6, 21], turn([6, 0, -8], PISTOL)),
  move([-10, 0.2, 25.4], turn([60, 0, 0], move([0, -1.2, 0], BINOCULARS))),
  body(OFFICER, {
    hips: [0, -1.5, 13.1],
    lean: 3,
    twist: 16,
    look: -6,
    ankles: [
      [-3.6, -4.2, 1.8],
      [2.8, 1.8, 1.8],
    ],
    toes: [40, -8],
    hands: [
      [-10, -0.4, 25],
      [6.2, 6.6, 21],
    ],
    elbows: [
      [-1, 0, -1],
      [1, 0, -1],
    ],
  }),
);

/** A gun's commander, watching the fall of shot. */
export const OBSERVER = group(
  move([0, 2.7, 25.4], BINOCULARS),
  body(OFFICER, {
    ...STANDING,
    hands: [
      [-2.1, 4, 24.6],
      [2.1, 4, 24.6],
    ],
  }),
);
