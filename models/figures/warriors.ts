import {
  ball,
  block,
  type Coat,
  fine,
  group,
  hull,
  lathe,
  limb,
  move,
  pair,
  plate,
  profile,
  rod,
  type Sculpt,
  stretch,
  turn,
  unlessFar,
  type Vec2,
  type Vec3,
} from "../sculpt";
import { belt, body, CHEST, FACE, type Outfit, skirt } from "./body";
import {
  BLACK,
  BRASS,
  BRIGHT,
  CLOTH,
  DARK_CLOTH,
  DARK_LEATHER,
  DARK_WOOD,
  HAIR,
  IRON,
  LEATHER,
  LINEN,
  PALE_WOOD,
  STEEL,
  TRIM,
  WOOD,
} from "./paints";
import { aimed, between, chain, loft, mirrored, strip, swollen, times } from "./shapes";

/** A diamond-section blade along +y, widest at `belly`. */
const blade = (length: number, width: number, belly: number, root: number): Sculpt =>
  plate(STEEL, [
    ...mirrored([
      [root / 2, 0, 0],
      [width / 2, belly, 0],
    ]),
    [0, belly, 0.45],
    [0, belly, -0.45],
    [0, length, 0],
  ]);

const mantle = (coat: Coat): Sculpt =>
  unlessFar(
    loft(coat, [
      [7.2, 4.7, 3.1],
      [9.2, 3.9, 2.4],
      [10.4, 1.9, 1.8],
    ]),
  );

const HOOD = group(
  ball(BRIGHT, [0, -0.75, 0.35], [2.75, 2.6, 3], 1.1),
  unlessFar(limb(BRIGHT, [0, -2.2, 1.6], [0, -4.6, -1.6], 1.3, 0.4)),
  fine(
    ...chain(
      [
        [-2.1, 1.1, -1.6],
        [-2, 1.5, 0.9],
        [0, 2, 2.1],
        [2, 1.5, 0.9],
        [2.1, 1.1, -1.6],
      ],
      (a, b) => limb(TRIM, a, b, 0.45, 0.45, 0.5),
    ),
  ),
);

const QUIVER = aimed(
  [-2, -3.3, 0],
  [2.6, -3.5, 9],
  rod(LEATHER, [0, 0, 0], [0, 9, 0], 1.1, 1.4, 0.8),
  unlessFar(
    group(
      ...[-0.8, 0, 0.8].map((x) =>
        rod(LINEN, [x, 10.2, x === 0 ? 0.5 : -0.3], [1.2 * x, 12.8, x === 0 ? 0.6 : -0.4], 0.3, 0.55, 0.4),
      ),
    ),
  ),
  fine(
    rod(TRIM, [0, 7.8, 0], [0, 8.8, 0], 1.55, 1.55, 0.8),
    ...[-0.8, 0, 0.8].map((x) => rod(PALE_WOOD, [x, 8, 0], [x, 10.5, x === 0 ? 0.5 : -0.3], 0.2, 0.2, 0.4)),
  ),
);

export const YEOMAN: Outfit = {
  head: group(HOOD, FACE),
  torso: group(mantle(BRIGHT), belt(DARK_LEATHER, BRASS), loft(CLOTH, CHEST), skirt(CLOTH, 3.2)),
  sleeve: LINEN,
  cuff: LEATHER,
  trousers: DARK_WOOD,
  shin: LEATHER,
  boot: DARK_LEATHER,
};

/** A drawn longbow, gripped at the origin and shooting along +y. */
function longbow(draw: number): Sculpt {
  const stave = (lengths: number): Sculpt =>
    group(
      ...chain(
        times(lengths + 1, (index): Vec3 => {
          const share = (2 * index) / lengths - 1;
          return [0, -4.4 * share ** 2, 10.6 * share];
        }),
        (a, b) => limb(PALE_WOOD, a, b, 0.72 - Math.abs(a[2]) / 36, 0.72 - Math.abs(b[2]) / 36, 0.55),
      ),
    );
  return group(
    unlessFar(stave(6), stave(3)),
    unlessFar(
      group(
        ...[-10.6, 10.6].map((z) => rod(LINEN, [0, -4.4, z], [0, -draw, 0.8], 0.16, 0.16, 0.3)),
        rod(WOOD, [0.6, -draw, 0.9], [0.6, 2.4, 0.9], 0.25, 0.25, 0.4),
        rod(STEEL, [0.6, 2.2, 0.9], [0.6, 4, 0.9], 0.55, 0.03, 0.4),
      ),
    ),
  );
}

export const archer = group(
  move([0.6, 8.6, 20.6], turn([4, 16, 6], longbow(10.6))),
  body(
    {
      ...YEOMAN,
      torso: group(
        QUIVER,
        fine(strip(loft(LEATHER, swollen(CHEST, 0.25)), [0, 0, 5], 32, 0.9)),
        YEOMAN.torso,
      ),
    },
    {
      hips: [-1.2, -2.4, 13.1],
      twist: -62,
      look: -8,
      ankles: [
        [-2.6, 2, 1.8],
        [0, -6.4, 1.8],
      ],
      toes: [-20, -85],
      hands: [
        [0.6, 8.6, 20.6],
        [2.2, -1.6, 21.4],
      ],
      elbows: [
        [-1, 0, -0.4],
        [0.6, -1, 0.35],
      ],
    },
  ),
);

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

const GREAT_HELM = group(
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
