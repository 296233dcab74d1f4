import type { Chance } from "../../chance/random";
import type { Point } from "../../table/plane";
import { base, fringe, ROCK, turf } from "./landforms";
import { type Paint, paint, shaded } from "./mesher";
import { type Builder, isInTheWay, type Site, scatter, stretches } from "./site";

const leaves = (...colours: number[]): Paint[] => colours.map((colour) => paint(colour, 255));
const BROADLEAF = leaves(0x5c8a34, 0x6f9a3a, 0x4c7a34, 0x86a23e, 0x5c8a34, 0x6a9040, 0x93983c);
const NEEDLES = leaves(0x3f6e42, 0x4b7a48);
const HEDGING = leaves(0x4e7c32, 0x5a8836, 0x487232, 0x66903a);
const SCRUB = leaves(0x75903c, 0x8f9a44, 0x5a7e38, 0xa39a48, 0x94787c);

/** Each kind's spread, as a share of its height. */
const SPREAD = { oak: 0.74, elm: 0.62, birch: 0.48, fir: 0.52, poplar: 0.34, apple: 0.86 } as const;
type Tree = keyof typeof SPREAD;

/** A tree that would hide a model is taken away, as it would be on a real table, and leaves its stump. */
function plant(site: Site, at: Point, kinds: readonly Tree[], chance: Chance): void {
  const kind = chance.pick(kinds);
  const height = site.height * Math.min(1, chance.uniform(0.7, 1.12));
  const spread = Math.min(height * SPREAD[kind] * Math.min(site.coarse, 2), site.b * 2.1);
  const [degrees, tint] = [chance.uniform(0, 360), chance.pick(kind === "fir" ? NEEDLES : BROADLEAF)];
  if (!isInTheWay(site, at, spread * 0.42, height))
    site.put(kind, [at.x, at.y, 0], [spread, spread, height], degrees, tint);
  else if (!isInTheWay(site, at, 0.25)) site.put("stump", [at.x, at.y, 0], [0.6, 0.6, 0.3], degrees);
}

function undergrowth(
  site: Site,
  spacing: number,
  size: number,
  height: number,
  tints: readonly Paint[],
): void {
  scatter(site, spacing, size * 0.5, (at, chance) => {
    const grown = Math.min(1, chance.uniform(0.55, 1.1));
    const across = size * grown * Math.min(site.coarse, 2);
    if (!isInTheWay(site, at, across * 0.4))
      site.put(
        "shrub",
        [at.x, at.y, 0],
        [across, across, height * grown],
        chance.uniform(0, 360),
        chance.pick(tints),
      );
  });
}

/** Trees stand further apart as they grow, but never so close that a low wood takes thousands. */
const treeSpacing = ({ height }: Site, share: number): number => Math.max(1.1, height * share);

export const wood: Builder = (site) => {
  base(site, turf(0.92, 0.16, -0.3));
  const kinds = site.chance("kinds").pick<Tree[]>([
    ["oak", "oak", "elm", "elm", "birch"],
    ["oak", "elm", "birch", "fir", "fir"],
    ["fir", "fir", "fir", "birch", "elm"],
  ]);
  scatter(site, treeSpacing(site, 0.47), site.height * 0.27, (at, chance) => plant(site, at, kinds, chance));
  fringe(site, "shrub", 0.6, 0.6, [1.1, 1.1, Math.min(0.7, site.height / 2)], BROADLEAF);
  fringe(site, "rock", 0.16, 0.5, [0.6, 0.45, 0.3], [ROCK]);
};

export const orchard: Builder = (site) => {
  base(site, turf(0.95, -0.25, -0.35));
  scatter(site, treeSpacing(site, 0.88), site.height * 0.42, (at, chance) =>
    plant(site, at, ["apple"], chance),
  );
};

export const treeLine: Builder = (site) => {
  base(site, turf(0.9, 0.1, -0.4));
  scatter(site, treeSpacing(site, 0.36), Math.max(site.height * 0.22, Math.min(site.b, 1)), (at, chance) =>
    plant(site, at, ["poplar", "poplar", "birch"], chance),
  );
  undergrowth(site, 1.3, 0.9, Math.min(0.6, site.height / 2), HEDGING);
};

export const brush: Builder = (site) => {
  base(site, turf(0.9, 0.16, 0.3));
  undergrowth(site, 0.85, 1, site.height, SCRUB);
};

export const grainField: Builder = (site) => {
  base(site, turf(1.05, 0.9));
  scatter(site, 0.5, 0.42, (at, chance) => {
    const across = 0.85 * site.coarse;
    const straw = shaded(paint(0xd4b86c, 70), chance.uniform(0.92, 1.06));
    if (!isInTheWay(site, at, 0.3))
      site.put("tuft", [at.x, at.y, 0], [across, across, site.height], chance.uniform(0, 360), straw);
  });
};

export const hedge: Builder = (site) => {
  const { a, b, height, coarse } = site;
  const size = Math.max(0.6, Math.min(height * 0.75, 2)) * coarse;
  stretches(-b, b, Math.max(size, 1.2), site.chance("lanes"), (near, far, lane) => {
    const chance = site.chance("lane", lane);
    stretches(-a, a, size, chance, (start, end, index) => {
      site.put(
        "bush",
        [(start + end) / 2, (near + far) / 2, 0],
        [
          (end - start) * 1.7,
          (far - near) * chance.uniform(0.95, 1.1),
          height * Math.min(1, chance.uniform(0.84, 1.08)),
        ],
        index * 180 + chance.uniform(-6, 6),
        chance.pick(HEDGING),
      );
    });
  });
};
