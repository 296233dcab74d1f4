import {
  ball,
  beam,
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
  type Vec3,
} from "../sculpt";
import { belt, body, CHEST, FACE, type Outfit, skirt } from "./body";
import {
  BLACK,
  BRASS,
  BRIGHT,
  CANVAS,
  CLOTH,
  DARK_CLOTH,
  DARK_LEATHER,
  DARK_WOOD,
  GUNMETAL,
  HAIR,
  LEATHER,
  OLIVE,
  SKIN,
  STEEL,
  TRIM,
  WEBBING,
} from "./paints";
import { aimed, between, chain, loft, mirrored, strip, swollen } from "./shapes";

const HELMET = group(
  turn(
    [10, 0, 0],
    unlessFar(
      lathe(
        CLOTH,
        [
          [0, 0.8],
          [3.15, 0.35],
          [3.25, 0.55],
          [2.8, 1],
          [2.6, 2],
          [1.9, 2.85],
          [0.9, 3.25],
          [0, 3.35],
        ],
        1.4,
      ),
      lathe(
        BRIGHT,
        [
          [0, 0.4],
          [3.4, 0.4],
          [2.1, 2.9],
          [0, 3.35],
        ],
        1.25,
      ),
    ),
    unlessFar(
      hull(
        CLOTH,
        mirrored([
          [2.6, 0.2, 1],
          [1.4, -2.3, 1],
          [2.95, -0.5, -0.5],
          [1.6, -2.95, -0.75],
        ]),
      ),
    ),
    fine(pair(block(TRIM, [2.5, 0, 1.7], [0.5, 1.1, 1.1]))),
  ),
  fine(
    pair(
      ...chain(
        [
          [2.2, 0.5, 0.6],
          [1.75, 1, -1.7],
          [0, 1.4, -2.65],
        ],
        (from, to) => rod(LEATHER, from, to, 0.2, 0.2, 0.4),
      ),
    ),
  ),
);

const COLLAR = fine(
  loft(DARK_CLOTH, [
    [8.9, 2.4, 2],
    [10, 1.8, 1.75],
  ]),
);
const TUNIC = group(loft(CLOTH, CHEST), skirt(CLOTH, 1.8), COLLAR);
const BRACES = unlessFar(pair(strip(loft(WEBBING, swollen(CHEST, 0.28)), [2, 0, 5], 5, 0.95)));

export const GUNNER: Outfit = {
  head: group(HELMET, FACE),
  torso: group(
    belt(WEBBING, BRASS),
    BRACES,
    unlessFar(block(CANVAS, [-2.6, -2.2, 0.3], [2.8, 1.8, 3], 0.4)),
    TUNIC,
  ),
  sleeve: CLOTH,
  forearm: SKIN,
  trousers: DARK_CLOTH,
  shin: WEBBING,
  boot: DARK_LEATHER,
};

const MARCHING_ORDER = group(
  block(WEBBING, [0, -3.3, 5.6], [5, 2.6, 4.6], 0.5),
  unlessFar(
    group(
      limb(OLIVE, [-2.6, -3.3, 8.7], [2.6, -3.3, 8.7], 1.2),
      pair(block(WEBBING, [1.9, 2.8, 3.2], [1.9, 1.4, 2.9], 0.3)),
      limb(OLIVE, [3.1, -2.2, -0.6], [3, -2, 0.9], 1.2),
    ),
  ),
  fine(
    block(CANVAS, [0, -3.5, 6.9], [5.3, 2.7, 2], 0.4),
    pair(
      block(LEATHER, [1.3, -4.7, 5.6], [0.55, 0.5, 3.6]),
      rod(LEATHER, [1, -3.3, 8.7], [1.6, -3.3, 8.7], 1.35, 1.35, 0.8),
      block(CANVAS, [1.9, 2.95, 4.2], [2.1, 1.5, 1]),
    ),
    beam(DARK_LEATHER, [-3.6, -0.4, 1.6], [-4.4, -2, -3.8], 0.7),
  ),
);

const RIFLE = unlessFar(
  group(
    profile(
      DARK_WOOD,
      [
        [0, -1.7],
        [0, 0.7],
        [3.4, 0.35],
        [5, 0.75],
        [15.5, 0.7],
        [15.5, -0.3],
        [6, -0.75],
        [4, -0.7],
      ],
      1.15,
    ),
    rod(GUNMETAL, [0, 5, 0.7], [0, 18.5, 0.45], 0.48),
    fine(
      block(GUNMETAL, [0, 7.2, -1], [0.8, 1.8, 1.2]),
      block(BRASS, [0, 14.2, 0.25], [1.35, 0.5, 1.55]),
      block(GUNMETAL, [0, 17.7, 1], [0.3, 0.5, 0.7]),
      limb(STEEL, [0, 5.8, 0.9], [1.3, 5.6, 0.5], 0.25, 0.35, 0.5),
      beam(WEBBING, [0, 2, -1.2], [0, 8, -2.8], 0.7, 0.25),
      beam(WEBBING, [0, 8, -2.8], [0, 14.2, -0.5], 0.7, 0.25),
    ),
  ),
  rod(DARK_WOOD, [0, 0, -0.3], [0, 18.5, 0.4], 1.1, 0.6),
);

const BUTT: Vec3 = [6, 0.4, 14.2];
const MUZZLE: Vec3 = [-7, 10.6, 22.4];

export const rifleman = group(
  aimed(BUTT, MUZZLE, RIFLE),
  body(
    { ...GUNNER, torso: group(MARCHING_ORDER, GUNNER.torso), forearm: CLOTH, cuff: DARK_CLOTH },
    {
      hips: [0, -1, 13],
      lean: 8,
      twist: -10,
      look: 6,
      ankles: [
        [-2.8, 3.4, 1.8],
        [3, -5.6, 2.7],
      ],
      toes: [8, -18],
      hands: [between(BUTT, [-7, 10.6, 21.2], 0.62), between(BUTT, MUZZLE, 0.24)],
    },
  ),
);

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

export const BINOCULARS = unlessFar(pair(rod(BLACK, [0.85, 0, 0], [0.85, 2.8, 0], 0.6, 0.8)));

export const OFFICER: Outfit = {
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
