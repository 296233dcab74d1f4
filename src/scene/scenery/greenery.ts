import type { Chance } from "../../chance/random";
import type { Point } from "../../table/plane";
import { flockedCard, fringe, ROCK, turf } from "./landforms";
import { type Paint, paint, shaded } from "./mesh-builder";
import { type BuildPiece, eachSpot, isInTheWay, type PieceContext, stretches } from "./piece-context";

const leaves = (...colours: number[]): Paint[] => colours.map((colour) => paint(colour, 255));
const BROADLEAF = leaves(0x5c8a34, 0x6f9a3a, 0x4c7a34, 0x86a23e, 0x5c8a34, 0x6a9040, 0x93983c);
const NEEDLES = leaves(0x3f6e42, 0x4b7a48);
const HEDGING = leaves(0x4e7c32, 0x5a8836, 0x487232, 0x66903a);
const SCRUB = leaves(0x75903c, 0x8f9a44, 0x5a7e38, 0xa39a48, 0x94787c);

/** Each kind's spread, as a share of its height. */
const SPREAD = { oak: 0.74, elm: 0.62, birch: 0.48, fir: 0.52, poplar: 0.34, apple: 0.86 } as const;
type Tree = keyof typeof SPREAD;

/** A tree that would hide a model is taken away, as it would be on a real table, and leaves its stump. */
function plant(context: PieceContext, at: Point, kinds: readonly Tree[], chance: Chance): void {
  const kind = chance.pick(kinds);
  const height = context.height * Math.min(1, chance.uniform(0.7, 1.12));
  const spread = Math.min(height * SPREAD[kind] * Math.min(context.coarse, 2), context.b * 2.1);
  const [degrees, tint] = [chance.uniform(0, 360), chance.pick(kind === "fir" ? NEEDLES : BROADLEAF)];
  if (!isInTheWay(context, at, spread * 0.42, height))
    context.put(kind, [at.x, at.y, 0], [spread, spread, height], degrees, tint);
  else if (!isInTheWay(context, at, 0.25)) context.put("stump", [at.x, at.y, 0], [0.6, 0.6, 0.3], degrees);
}

function undergrowth(
  context: PieceContext,
  spacing: number,
  size: number,
  height: number,
  tints: readonly Paint[],
): void {
  eachSpot(context, spacing, size * 0.5, (at, chance) => {
    const grown = Math.min(1, chance.uniform(0.55, 1.1));
    const across = size * grown * Math.min(context.coarse, 2);
    if (!isInTheWay(context, at, across * 0.4))
      context.put(
        "shrub",
        [at.x, at.y, 0],
        [across, across, height * grown],
        chance.uniform(0, 360),
        chance.pick(tints),
      );
  });
}

/** Trees stand further apart as they grow, but never so close that a low wood takes thousands. */
const treeSpacing = ({ height }: PieceContext, share: number): number => Math.max(1.1, height * share);

export const wood: BuildPiece = (context) => {
  flockedCard(context, turf(0.92, 0.16, -0.3));
  const kinds = context.chance("kinds").pick<Tree[]>([
    ["oak", "oak", "elm", "elm", "birch"],
    ["oak", "elm", "birch", "fir", "fir"],
    ["fir", "fir", "fir", "birch", "elm"],
  ]);
  eachSpot(context, treeSpacing(context, 0.47), context.height * 0.27, (at, chance) =>
    plant(context, at, kinds, chance),
  );
  fringe(context, "shrub", 0.6, 0.6, [1.1, 1.1, Math.min(0.7, context.height / 2)], BROADLEAF);
  fringe(context, "rock", 0.16, 0.5, [0.6, 0.45, 0.3], [ROCK]);
};

export const orchard: BuildPiece = (context) => {
  flockedCard(context, turf(0.95, -0.25, -0.35));
  eachSpot(context, treeSpacing(context, 0.88), context.height * 0.42, (at, chance) =>
    plant(context, at, ["apple"], chance),
  );
};

export const treeLine: BuildPiece = (context) => {
  flockedCard(context, turf(0.9, 0.1, -0.4));
  eachSpot(
    context,
    treeSpacing(context, 0.36),
    Math.max(context.height * 0.22, Math.min(context.b, 1)),
    (at, chance) => plant(context, at, ["poplar", "poplar", "birch"], chance),
  );
  undergrowth(context, 1.3, 0.9, Math.min(0.6, context.height / 2), HEDGING);
};

export const brush: BuildPiece = (context) => {
  flockedCard(context, turf(0.9, 0.16, 0.3));
  undergrowth(context, 0.85, 1, context.height, SCRUB);
};

export const grainField: BuildPiece = (context) => {
  flockedCard(context, turf(1.05, 0.9));
  eachSpot(context, 0.5, 0.42, (at, chance) => {
    const across = 0.85 * context.coarse;
    const straw = shaded(paint(0xd4b86c, 70), chance.uniform(0.92, 1.06));
    if (!isInTheWay(context, at, 0.3))
      context.put("tuft", [at.x, at.y, 0], [across, across, context.height], chance.uniform(0, 360), straw);
  });
};

export const hedge: BuildPiece = (context) => {
  const { a, b, height, coarse } = context;
  const size = Math.max(0.6, Math.min(height * 0.75, 2)) * coarse;
  stretches(-b, b, Math.max(size, 1.2), context.chance("lanes"), (near, far, lane) => {
    const chance = context.chance("lane", lane);
    stretches(-a, a, size, chance, (start, end, index) => {
      context.put(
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
