import {
  beam,
  block,
  fine,
  group,
  hull,
  lathe,
  limb,
  pair,
  profile,
  rod,
  turn,
  unlessFar,
  type Vec3,
} from "../sculpt";
import { belt, body, CHEST, FACE, type Outfit, skirt } from "./body";
import {
  BRASS,
  BRIGHT,
  CANVAS,
  CLOTH,
  DARK_CLOTH,
  DARK_LEATHER,
  DARK_WOOD,
  GUNMETAL,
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

export const COLLAR = fine(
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
