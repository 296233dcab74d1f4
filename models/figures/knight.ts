import {
  ball,
  beam,
  block,
  fine,
  group,
  limb,
  move,
  pair,
  profile,
  rod,
  turn,
  unlessFar,
  type Vec3,
} from "../sculpt";
import { belt, body, CHEST, skirt } from "./body";
import {
  BLACK,
  BRASS,
  BRIGHT,
  CLOTH,
  DARK_LEATHER,
  IRON,
  LEATHER,
  LINEN,
  PALE_WOOD,
  STEEL,
  TRIM,
} from "./paints";
import { between, loft, type Slice } from "./shapes";
import { facingOut, roundel } from "./stores";
import { GREAT_HELM, HEATER_SHIELD } from "./swordsman";

const COAT = 0x7a5236;
const HOOF = 0x302a26;

/** From the shoulder or the haunch, by the knee, to the hoof. */
const horseLeg = (top: Vec3, knee: Vec3, [x, y, z]: Vec3) =>
  unlessFar(
    group(
      limb(COAT, top, knee, 2.3, 1.25),
      limb(COAT, knee, [x, y, z + 2.6], 1.1, 0.9),
      rod(LINEN, [x, y, z + 1.2], [x, y, z + 3.4], 1.35, 1.05),
      rod(HOOF, [x, y + 0.3, z], [x, y, z + 1.4], 1.6, 1.3, 0.8),
    ),
    rod(COAT, [x, y, z], top, 1, 2),
  );

const POLL: Vec3 = [0, 16.5, 32.5];
const MUZZLE: Vec3 = [0, 22.6, 25.6];
const WITHERS: Vec3 = [0, 8.5, 22.5];

const HORSE_HEAD = group(
  limb(CLOTH, WITHERS, POLL, 4.4, 2.3, 1),
  limb(COAT, POLL, MUZZLE, 2.4, 1.5),
  unlessFar(
    group(
      beam(STEEL, [0, 17.8, 34.4], [0, 23, 27.8], 2.5, 0.9),
      pair(rod(COAT, [1.3, 16, 33.6], [1.8, 15.8, 37], 0.8, 0.1)),
      profile(
        BLACK,
        [
          [5.6, 26],
          [13.2, 35],
          [16, 35.6],
          [15, 31],
          [8, 24],
        ],
        1.1,
      ),
    ),
  ),
  fine(
    rod(STEEL, [0, 19.4, 32.6], [0, 21.8, 34.4], 0.55, 0.05),
    rod(DARK_LEATHER, between(POLL, MUZZLE, 0.72), between(POLL, MUZZLE, 0.8), 1.9, 1.85, 0.8),
    pair(
      ball(BLACK, [2.05, 18.6, 31], 0.5, 0.6),
      ball(BRASS, [1.8, 21, 26.6], 0.55, 0.6),
      beam(TRIM, [1.9, 21, 26.6], [4.2, 11, 27], 0.3, 0.9),
      beam(TRIM, [4.2, 11, 27], [1, 4, 30], 0.3, 0.9),
    ),
  ),
);

const FOREHAND: readonly Slice[] = [
  [10.5, 6.2, 7, 7.6],
  [20, 5.5, 6.4, 7],
  [24, 3.4, 4.6, 6],
];
const QUARTERS: readonly Slice[] = [
  [10.5, 6.6, 8.6, -10.6],
  [21, 5.9, 7.8, -9.6],
  [24.4, 4, 5.8, -9.4],
  [25.4, 1.6, 3, -9.4],
];

/** The cloth hangs in two parts, with the rider's leg between them. Each has a hem. */
const caparison = (slices: readonly Slice[]) => {
  const [z = 0, x = 0, y = 0, forward] = slices[0] ?? [];
  return group(
    unlessFar(
      loft(
        TRIM,
        [
          [z - 0.3, x + 0.3, y + 0.3, forward],
          [z + 1.5, x + 0.15, y + 0.15, forward],
        ],
        1.4,
      ),
    ),
    loft(CLOTH, slices, 1.4),
  );
};

const HORSE = group(
  HORSE_HEAD,
  caparison(FOREHAND),
  caparison(QUARTERS),
  limb(COAT, [0, -6, 19], [0, 5, 19], 4.9, 4.9, 1),
  unlessFar(
    group(
      pair(facingOut([6.05, -10, 17], roundel(2.6))),
      block(DARK_LEATHER, [0, -5.2, 26], [6, 1.2, 5], 0.4),
      block(DARK_LEATHER, [0, 3, 25.6], [4.6, 1.2, 4], 0.4),
      limb(BLACK, [0, -17, 22], [0, -20.6, 19], 1, 1.6),
    ),
  ),
  rod(BLACK, [0, -20, 20.5], [0.8, -22.6, 8], 1.8, 0.4),
  horseLeg([-3, 8, 15], [-3, 16, 11.5], [-3, 14.6, 3.4]),
  horseLeg([3, 8, 14], [3, 8.6, 7.5], [3, 8, 0]),
  horseLeg([-3.2, -10, 14], [-3.2, -11, 8], [-3.2, -8, 0]),
  horseLeg([3.2, -11, 14], [3.2, -16, 8.4], [3.2, -16.6, 0]),
);

const BUTT: Vec3 = [7.8, -2.6, 19];
const POINT: Vec3 = [7, 14, 54];

const LANCE = group(
  rod(PALE_WOOD, BUTT, between(BUTT, POINT, 0.9), 0.85, 0.5),
  rod(STEEL, between(BUTT, POINT, 0.9), POINT, 0.75, 0.05),
  unlessFar(rod(STEEL, between(BUTT, POINT, 0.38), between(BUTT, POINT, 0.46), 2, 0.7, 0.9)),
  move(
    [7.1, 0, 0],
    profile(
      BRIGHT,
      [
        [12.2, 50],
        [4, 49.6],
        [10.4, 46.2],
      ],
      0.4,
    ),
  ),
);

export const knight = group(
  LANCE,
  move([-6.4, 2.4, 30], turn([0, 0, 62], HEATER_SHIELD)),
  body(
    {
      head: GREAT_HELM,
      torso: group(
        unlessFar(pair(ball(STEEL, [4, 0, 8.1], [2.2, 2.2, 1.7]))),
        belt(LEATHER, BRASS),
        loft(CLOTH, CHEST),
        unlessFar(skirt(CLOTH, 2.4)),
      ),
      sleeve: IRON,
      forearm: STEEL,
      hand: IRON,
      trousers: IRON,
      shin: STEEL,
      boot: STEEL,
    },
    {
      hips: [0, -1.4, 27.6],
      lean: 4,
      ankles: [
        [-6.6, 0.6, 17.4],
        [6.6, 0.6, 17.4],
      ],
      toes: [60, -60],
      hands: [[-4, 3, 30.4], between(BUTT, POINT, 0.33)],
    },
  ),
  HORSE,
);
