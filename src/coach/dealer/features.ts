import type { Chance } from "../../chance/random";
import { along, type Point, turned } from "../../table/plane";
import { DEFAULT_SCALE, type Scale } from "../../table/scale";
import { MATERIALS, type Piece, rescaledPiece, TERRAIN, type TerrainName } from "../../table/terrain";
import type { Theme } from "./forces";

/** Pieces that belong together, laid out round the origin. */
type Feature = (chance: Chance) => Piece[];

/** No two pieces are the same size, since a known size would be a ruler. */
export function drawPiece(chance: Chance, kind: TerrainName, scale = 1): Piece {
  const { width, depth, height } = TERRAIN[kind].usual;
  const built = kind === "building" || kind === "ruin";
  const across = chance.uniform(0.75, 1.25);
  return {
    kind,
    x: 0,
    y: 0,
    rotation: 0,
    width: width * scale * across,
    depth: depth * scale * (kind === "crater" ? across : chance.uniform(0.8, 1.2)),
    height: height * chance.uniform(0.85, 1.1),
    ...(built && { material: chance.pick(MATERIALS) }),
  };
}

function boundary(kind: TerrainName, from: Point, degrees: number, length: number): Piece {
  const middle = along(from, turned({ x: 1, y: 0 }, degrees), length / 2);
  return { kind, ...middle, rotation: degrees, ...TERRAIN[kind].usual, width: length };
}

const farm: Feature = (chance) => {
  const house = drawPiece(chance, "building");
  const barn = drawPiece(chance, "building", 0.7);
  const left = -house.width / 2;
  const yard = house.depth / 2 + chance.uniform(3, 5);
  return [
    house,
    {
      ...barn,
      x: house.width / 2 + barn.depth / 2 + chance.uniform(0.6, 1.6),
      y: -chance.uniform(1.5, 3),
      rotation: 90 + chance.uniform(-6, 6),
      height: barn.height * 0.75,
      material: "wooden",
    },
    boundary("wall", { x: left + 0.25, y: -house.depth / 2 }, -90, yard - house.depth / 2 - 0.25),
    boundary("wall", { x: left, y: -yard }, 0, house.width * chance.uniform(0.55, 0.9)),
  ];
};

const hamlet: Feature = (chance) => {
  const [first, second] = [drawPiece(chance, "building", 0.9), drawPiece(chance, "ruin")];
  const x = (first.width + second.width) / 2 + chance.uniform(1.2, 2.5);
  return [first, { ...second, x, y: chance.uniform(-2, 2), rotation: chance.uniform(-12, 12) }];
};

const field: Feature = (chance) => {
  const grain = drawPiece(chance, "grain");
  const corner = { x: -grain.width / 2 - 0.7, y: -grain.depth / 2 - 0.7 };
  const kind = chance.pick(["hedge", "hedge", "wall"] as const);
  return [
    grain,
    boundary(kind, { ...corner, x: corner.x - 0.3 }, 0, grain.width * chance.uniform(0.8, 1.15)),
    boundary(kind, { ...corner, y: corner.y + 0.3 }, 90, grain.depth * chance.uniform(0.6, 1.05)),
  ];
};

const hedgerow: Feature = (chance) => {
  const kind = chance.pick(["hedge", "wall"] as const);
  const gate = { x: chance.uniform(0, 2), y: 0 };
  return [
    boundary(kind, { x: 0, y: 0 }, 180, chance.uniform(4, 9)),
    boundary(kind, gate, chance.uniform(-35, 35), chance.uniform(3, 8)),
  ];
};

const shellHoles: Feature = (chance) => [
  drawPiece(chance, "crater"),
  { ...drawPiece(chance, "crater", 0.65), x: chance.uniform(3.8, 5.5), y: chance.uniform(-2, 2) },
];

const lone =
  (kind: TerrainName, scale = 1): Feature =>
  (chance) => [drawPiece(chance, kind, scale)];

const [wood, copse, hill] = [lone("wood", 1.1), lone("wood", 0.65), lone("hill")];

/** What a table gets, the larger first while there is room: one feature from each row. */
const COUNTRY: readonly (readonly Feature[])[] = [
  [farm, farm, hamlet],
  [wood],
  [hill],
  [field],
  [wood, hill, hamlet],
  [hedgerow],
  [copse],
  [lone("water"), lone("ruin"), lone("brush")],
];

export const FEATURES: Readonly<Record<Theme, readonly (readonly Feature[])[]>> = {
  "twentieth-century": [...COUNTRY, [shellHoles], [hedgerow, shellHoles, copse]],
  fantasy: [...COUNTRY, [lone("ruin")], [copse, lone("marsh"), hedgerow]],
};

/** A farm shrinks as a whole, so that its walls still meet its house. */
export function featureAtScale(pieces: readonly Piece[], scale: Scale): Piece[] {
  const share = pieces.some(({ kind }) => kind === "building") ? scale / DEFAULT_SCALE : 1;
  return pieces.map((piece) => {
    const { x, y, width, kind } = piece;
    const small = rescaledPiece(piece, scale);
    return { ...small, x: x * share, y: y * share, width: kind === "wall" ? width * share : small.width };
  });
}
