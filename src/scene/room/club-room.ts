import type { TableSize } from "../../table/table";
import { type BakedMesh, MATT, MeshBuilder, paint, shaded } from "../scenery/mesh-builder";
import { noise } from "../scenery/noise";
import type { Parts } from "../scenery/parts";

/** The floor is this far below the playing surface, and the walls this far from its edges. */
export const FLOOR_INCHES = 32;
export const ELBOW_ROOM_INCHES = 92;

/** A section, listed from the outside in: inches out from the table's edge, height, and colour. */
type Section = readonly (readonly [out: number, z: number, colour: number])[];

const OAK = 0x7a5232;
const RIM: Section = [
  [1, -4.5, 0x3a2414],
  [1, -1.3, 0x2e1c10],
  [1.6, -1.3, 0x5e3a20],
  [1.6, -0.6, OAK],
  [1.6, 0.1, OAK],
  [1.42, 0.3, 0xa47a4e],
  ...[1.3, 1.1, 0.95, 0.7, 0.55, 0.35].map((out) => [out, 0.3, OAK] as const),
  [0.14, 0.3, 0x946a42],
  [0, 0.18, 0x6a4226],
  [0, 0, 0x3a2414],
];

/** A band of one material between two edges. */
const band = (from: Section[0], to: Section[0]): Section => [from, to];
const level = (outer: number, inner: number, dark: number, light = dark): Section =>
  band([outer, -FLOOR_INCHES, dark], [inner, -FLOOR_INCHES, light]);
const upright = (top: number, foot: number, high: number, low = high): Section =>
  band([ELBOW_ROOM_INCHES, top - FLOOR_INCHES, high], [ELBOW_ROOM_INCHES, foot - FLOOR_INCHES, low]);

/** Boards round a rug, which lies in the table's shadow. Nothing in it repeats. */
const FLOOR: Section = [
  ...level(ELBOW_ROOM_INCHES, 74, 0x241811, 0x46301f),
  ...level(74, 36, 0x46301f, 0x573c26),
  ...level(36, 34.5, 0x3a221c),
  ...level(34.5, 33.6, 0x6e583a),
  ...level(33.6, 29.5, 0x30343a),
  ...level(29.5, 28.8, 0x6e583a),
  ...level(28.8, 12, 0x4e2c24, 0x542e26),
  ...level(12, -6, 0x542e26, 0x331d18),
];

const WALL: Section = [
  ...upright(150, 84, 0x0c0b0a, 0x8f7650),
  ...upright(84, 38, 0x8f7650, 0xd0aa6c),
  ...upright(38, 36, 0x7a5433, 0x4a301c),
  ...upright(36, 5, 0x46604a, 0x364838),
  ...upright(5, 0, 0x5a3c24, 0x2e1e12),
];

const FURNISHINGS = ["picture-wall", "hearth-wall", "window-wall", "door-wall"];
const COLUMNS = 12;

const DUSK = [58, 42, 30];

/** Fades a wall into the warm dusk beyond the table's lamp, so that it does not draw the eye from the game. */
function inTheShade(shape: BakedMesh): BakedMesh {
  const paints = shape.paints.map((value, index) => {
    const isLamp = shape.paints[index | 3] === 0;
    return isLamp ? value : value * 0.66 + (DUSK[index % 4] ?? 0) * 0.4;
  });
  return { ...shape, paints };
}

export type ClubRoom = {
  /** The table and the floor. */
  readonly middle: BakedMesh;
  /** Far, left, near and right, each with its furniture. */
  readonly walls: readonly BakedMesh[];
};

export function clubRoom({ width, depth }: TableSize, parts: Parts): ClubRoom {
  const centre = { x: width / 2, y: depth / 2, z: 0, rotation: 0 };
  const middle = new MeshBuilder(centre);
  const walls = FURNISHINGS.map((furnishings, side) => {
    const [half, edge] = side % 2 ? [depth / 2, width / 2] : [width / 2, depth / 2];
    const wall = new MeshBuilder(centre);
    /** Runs a section along this side, mitred at the corners, where the light fades. */
    const mould = (builder: MeshBuilder, section: Section, figure: number, fade: number): void => {
      const share = (column: number): number => 1 - (2 * column) / COLUMNS;
      builder.onSide(side, edge);
      builder.sheet(
        section.map(([out, z]) =>
          Array.from({ length: COLUMNS + 1 }, (_, column) => [share(column) * (half + out), out, z] as const),
        ),
        (light, row, column) => {
          const streak = figure * noise().cloud(column * 9 + side * 120, row * 37);
          return shaded(
            paint(section[row]?.[2] ?? 0, MATT),
            light * (1 + streak - fade * share(column) ** 2),
          );
        },
      );
    };
    mould(middle, RIM, 0.17, 0);
    middle.put(parts("leg"), [half - 2, -2, -FLOOR_INCHES], [1, 1, 1]);
    if (half > 50) middle.put(parts("leg"), [0, -2, -FLOOR_INCHES], [1, 1, 1]);
    mould(middle, [...FLOOR, [-Math.min(half, edge), -FLOOR_INCHES, 0x2a1814]], 0, 0.12);
    wall.onSide(side, edge);
    wall.put(parts(furnishings), [0, ELBOW_ROOM_INCHES, -FLOOR_INCHES], [1, 1, 1], 180);
    mould(wall, WALL, 0, 0.4);
    return inTheShade(wall.finish());
  });
  return { middle: middle.finish(), walls };
}
