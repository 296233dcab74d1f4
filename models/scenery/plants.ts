import { chanceFrom, seeded } from "../../src/chance/random";
import {
  CrossSection,
  group,
  hull,
  lathe,
  painted,
  rod,
  type Sculpt,
  unlessFar,
  type Vec2,
  type Vec3,
} from "../sculpt";
import { tinted } from "./coats";
import { lump, overSphere } from "./lump";

// Every plant stands on the origin, one unit tall and one across.

const BARK = 0x6a5238;
const FOLIAGE = [0xf0f0f0, 0xfcf8d8, 0xd8e4e0, 0xe8f0d8].map((colour) => tinted(colour, 130));
const LEAF = tinted(0xe8ecdc, 130);

/** Clump foliage glued over a core, between two heights. `clump` is a clump's radius across and upward. */
function crown(name: string, foot: number, count: number, clump: Vec2, taper = 0): Sculpt {
  const chance = chanceFrom(seeded(name));
  const [middle, rise] = [(foot + 1) / 2, (1 - foot) / 2];
  const clumps = overSphere(count, 0).map(([x, y, z]) => {
    const reach = (0.5 - clump[0] * 0.85) * chance.uniform(0.8, 1.08) * (1 - taper * z);
    const size = chance.uniform(0.78, 1.15);
    const at: Vec3 = [x * reach, y * reach, middle + z * (rise - clump[1] * 0.9)];
    return lump(chance.pick(FOLIAGE), at, [clump[0] * size, clump[0] * size, clump[1] * size], 12, chance);
  });
  const core = lump(tinted(0x889488, 130), [0, 0, middle], [0.3, 0.3, rise * 0.66], 10, chance);
  return unlessFar(group(...clumps, core), lump(LEAF, [0, 0, middle], [0.52, 0.52, rise * 1.05], 13, chance));
}

function trunk(coat: number, fork: number, girth: number): Sculpt {
  const boughs = [0.4, 2.6, 4.5].map((angle) =>
    rod(
      coat,
      [0, 0, fork * 0.75],
      [0.22 * Math.cos(angle), 0.22 * Math.sin(angle), fork + 0.16],
      girth * 0.6,
      girth * 0.35,
    ),
  );
  const outline: Vec2[] = [
    [0, 0],
    [girth * 2, 0],
    [girth * 1.1, 0.05],
    [girth * 0.8, fork + 0.2],
    [0, fork + 0.2],
  ];
  return unlessFar(group(lathe(coat, outline), ...boughs), rod(coat, [0, 0, 0], [0, 0, fork + 0.2], girth));
}

function fir(): Sculpt {
  const chance = chanceFrom(seeded("fir"));
  const tiers = [0, 1, 2, 3, 4, 5].map((tier) => {
    const [radius, points] = [0.5 - tier * 0.072, 18 - 2 * Math.floor(tier * 0.8)];
    const star = Array.from({ length: points }, (_, point): Vec2 => {
      const reach = radius * (point % 2 ? 0.66 : chance.uniform(0.9, 1.05));
      const angle = tier + (2 * Math.PI * point) / points;
      return [reach * Math.cos(angle), reach * Math.sin(angle)];
    });
    return painted(tinted(0xf4f8ec, 100), () =>
      new CrossSection([star])
        .extrude(0.29 - tier * 0.016, 0, 0, [0, 0])
        .warp((point) => {
          point[2] -= 0.13 * Math.hypot(point[0], point[1]);
        })
        .translate([0, 0, 0.19 + tier * 0.12]),
    );
  });
  return group(
    unlessFar(group(...tiers), rod(LEAF, [0, 0, 0.14], [0, 0, 1], 0.42, 0.01, 1.5)),
    rod(BARK, [0, 0, 0], [0, 0, 0.3], 0.06, 0.04),
  );
}

const apples = overSphere(22, 1)
  .slice(0, 15)
  .map(([x, y, z]) =>
    lump(
      { colour: 0xd8482c, crease: 130 },
      [x * 0.45, y * 0.45, 0.65 + z * 0.32],
      [0.032, 0.032, 0.028],
      5,
      chanceFrom(seeded(x)),
    ),
  );

/** Blades that splay from one root: reeds, or standing corn. */
function tuft(): Sculpt {
  const chance = chanceFrom(seeded("tuft"));
  const blades = overSphere(12, 0)
    .slice(0, 6)
    .map(([x, y], blade) => {
      const root = [0, 2.1, 4.2].map(
        (angle): Vec3 => [
          x * 0.3 + 0.13 * Math.cos(angle + blade),
          y * 0.3 + 0.13 * Math.sin(angle + blade),
          0,
        ],
      );
      return hull(tinted(0xfcfcfc, 170), [
        ...root,
        [x * 0.48, y * 0.48, blade ? chance.uniform(0.75, 1) : 1],
      ]);
    });
  return unlessFar(group(...blades), group(...blades.slice(3), ...blades.slice(0, 1)));
}

export const PLANTS = {
  oak: group(crown("oak", 0.28, 27, [0.16, 0.11], 0.12), trunk(BARK, 0.3, 0.055)),
  elm: group(crown("elm", 0.26, 24, [0.18, 0.105], 0.25), trunk(BARK, 0.28, 0.05)),
  birch: group(crown("birch", 0.32, 18, [0.21, 0.1], 0.3), trunk(0xdcd6c4, 0.36, 0.04)),
  poplar: group(crown("poplar", 0.12, 18, [0.26, 0.115], 0.35), trunk(BARK, 0.1, 0.08)),
  apple: group(crown("apple", 0.32, 18, [0.19, 0.14]), trunk(BARK, 0.3, 0.045), unlessFar(group(...apples))),
  fir: fir(),
  bush: crown("bush", -0.12, 11, [0.25, 0.27]),
  shrub: crown("shrub", -0.35, 5, [0.3, 0.46]),
  tuft: tuft(),
} satisfies Record<string, Sculpt>;

export const stump = group(
  rod(0xcdb080, [0, 0, 0.9], [0, 0, 1], 0.2, 0.2, 1.2),
  rod(BARK, [0, 0, 0], [0, 0, 0.95], 0.34, 0.22, 1.2),
);
