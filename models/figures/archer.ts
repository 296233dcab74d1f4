import { ball, fine, group, limb, move, rod, type Sculpt, turn, unlessFar, type Vec3 } from "../sculpt";
import { belt, body, CHEST, FACE, type Outfit, skirt } from "./body";
import {
  BRASS,
  BRIGHT,
  CLOTH,
  DARK_LEATHER,
  DARK_WOOD,
  LEATHER,
  LINEN,
  PALE_WOOD,
  STEEL,
  TRIM,
  WOOD,
} from "./paints";
import { aimed, chain, loft, strip, swollen, times } from "./shapes";
import { mantle } from "./war-gear";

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
