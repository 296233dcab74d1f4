import {
  beam,
  block,
  type Coat,
  CrossSection,
  fine,
  group,
  move,
  painted,
  pair,
  plate,
  profile,
  rod,
  type Sculpt,
  turn,
  unlessFar,
  type Vec2,
} from "../sculpt";
import {
  BLACK,
  CANVAS,
  DARK_CLOTH,
  GLASS,
  GUNMETAL,
  HULL,
  IRON,
  LEATHER,
  LINEN,
  OLIVE,
  STEEL,
  TRIM,
} from "./paints";
import { mirrored, times } from "./shapes";
import { burnt, CRATE, facingOut, plume, roundel, tyredWheel } from "./stores";

const WHEEL = tyredWheel(7, 5);
const HOOPS = [-41, -30, -19, -8, 3];
const ARCH: readonly Vec2[] = [
  [-17, 23],
  [17, 23],
  [17, 35],
  [15.4, 38.8],
  [11, 40.6],
  [0, 41],
  [-11, 40.6],
  [-15.4, 38.8],
  [-17, 35],
];

/** A length of the tilt's arch, from `back` to `front`, grown all round by `swell`. */
const arch = (coat: Coat, back: number, front: number, swell: number): Sculpt =>
  painted({ crease: 50, ...(typeof coat === "number" ? { colour: coat } : coat) }, () =>
    new CrossSection([[...ARCH]])
      .offset(swell, "Miter")
      .extrude(front - back)
      .rotate([90, 0, 0])
      .translate([0, front, 0]),
  );

const TILT = group(
  arch(CANVAS, -41.4, 3.4, 0),
  move([0, -19, 41], roundel(6)),
  block(BLACK, [0, -41.3, 30.6], [22, 0.6, 13]),
  unlessFar(
    group(
      ...HOOPS.map((y) => arch(0xc8ba90, y - 0.6, y + 0.6, 0.35)),
      rod(CANVAS, [-12, -42, 37], [12, -42, 37], 1.5, 1.5, 0.8),
    ),
  ),
  fine(
    pair(
      rod(LEATHER, [6, -42, 37], [7, -42, 37], 1.7, 1.7, 0.8),
      ...times(8, (index) =>
        beam(LINEN, [17.3, -38.2 + 5.5 * index, 24.6], [17.6, -38.2 + 5.5 * index, 20.6], 0.45),
      ),
    ),
  ),
);

const BED = group(
  block(HULL, [0, -19, 19.4], [34, 45, 7.6]),
  unlessFar(
    pair(
      ...HOOPS.map((y) => block(DARK_CLOTH, [17.1, y, 19.2], [0.9, 1.3, 7.6])),
      block(BLACK, [13.5, -40, 11], [7, 0.5, 8]),
    ),
  ),
  fine(
    ...[18, 20.6].map((z) => block(DARK_CLOTH, [0, -19, z], [34.3, 45.3, 0.35])),
    pair(block(0xd03020, [13, -41.7, 16.8], [2, 0.6, 1.2]), block(IRON, [7, -41.6, 19.4], [1, 0.6, 7.4])),
  ),
);

const CAB = group(
  plate(
    HULL,
    mirrored([
      [13, 5, 12],
      [13, 21, 12],
      [13, 21, 24.5],
      [13, 5, 24.5],
      [12, 18.4, 33],
      [12, 5, 33],
      [9.5, 16.5, 34.8],
      [9.5, 6.5, 34.8],
    ]),
  ),
  unlessFar(
    pair(beam(GLASS, [5.7, 20.6, 25.8], [5.7, 18.7, 32], 10, 0.6)),
    beam(GLASS, [0, 20.6, 25.8], [0, 18.7, 32], 21, 0.8),
  ),
  pair(
    plate(GLASS, [
      [13.1, 8.5, 25.8],
      [13.1, 18.6, 25.8],
      [12.4, 8.5, 31.8],
      [12.4, 16.8, 31.8],
      [11, 13, 29],
    ]),
    unlessFar(
      group(facingOut([13.1, 13.4, 19.4], roundel(3.2)), block(GUNMETAL, [15, 13, 10.6], [4.6, 13, 0.9])),
    ),
    fine(
      ...[7.4, 19.8].map((y) => block(DARK_CLOTH, [13, y, 18.6], [0.3, 0.35, 12])),
      block(STEEL, [13.2, 9, 23.6], [0.6, 1.8, 0.5]),
      rod(GUNMETAL, [12.6, 20, 26], [16.4, 20.4, 28], 0.3),
      block(GUNMETAL, [16.6, 20.4, 28.6], [1.6, 0.5, 2.6]),
    ),
  ),
);

const BONNET = group(
  plate(
    HULL,
    mirrored([
      [9.5, 21, 12],
      [9.5, 21, 22.5],
      [6.5, 21, 24.6],
      [7.5, 39.5, 12],
      [7.5, 39.5, 21.4],
      [5, 39, 23.4],
    ]),
  ),
  block(BLACK, [0, 39.6, 17], [12, 0.6, 8.4]),
  block(GUNMETAL, [0, 42, 10.4], [33, 1.8, 2.6], 0.3),
  pair(
    move(
      [12.8, 0, 0],
      unlessFar(
        profile(
          DARK_CLOTH,
          [
            [18.6, 10.4],
            [22.6, 16.4],
            [27, 17.8],
            [35, 17.6],
            [40, 13.6],
            [39.4, 12.8],
            [34.6, 16.5],
            [27.2, 16.7],
            [23.2, 15.4],
            [19.8, 10.4],
          ],
          9,
        ),
        profile(
          DARK_CLOTH,
          [
            [20, 13],
            [25, 17.6],
            [35, 17.6],
            [40, 13],
          ],
          9,
        ),
      ),
    ),
    unlessFar(
      group(
        rod(HULL, [11.4, 35.4, 19.4], [11.4, 38.4, 19.4], 1.2, 2.1, 1),
        rod(LINEN, [11.4, 38, 19.4], [11.4, 38.7, 19.4], 1.7, 1.6, 1),
      ),
    ),
    fine(
      block(TRIM, [13.5, 42.1, 10.4], [4, 1.9, 2.1]),
      ...times(5, (index) => block(BLACK, [8.9 - 0.2 * index, 25.5 + 1.9 * index, 20], [0.5, 0.6, 3.4])),
    ),
  ),
  fine(
    ...times(7, (index) => block(HULL, [1.7 * (index - 3), 39.9, 17], [0.7, 0.7, 8.6])),
    rod(STEEL, [0, 37.4, 23], [0, 37.4, 24.4], 0.8),
    beam(DARK_CLOTH, [0, 21, 24.6], [0, 39, 23.4], 0.6, 0.4),
  ),
);

const CHASSIS = group(
  block(BLACK, [0, 1, 11.4], [17, 81, 8]),
  unlessFar(pair(block(OLIVE, [13.4, -1.4, 12.2], [5.4, 9, 5.6], 0.7))),
  pair(...[30, -15.4, -30.8].map((y) => facingOut([14.4, y, 7], WHEEL))),
  unlessFar(group(...[30, -15.4, -30.8].map((y) => rod(BLACK, [-13, y, 7], [13, y, 7], 1.3)))),
);

export const truck = group(TILT, CAB, BONNET, BED, CHASSIS);

const BARE_HOOPS = unlessFar(
  group(
    ...[-41, -19, 3].map((y) =>
      pair(
        rod(IRON, [16.4, y, 22], [16, y, 36], 0.6),
        rod(IRON, [16, y, 36], [10, y + 1, 39], 0.6),
        rod(IRON, [10, y + 1, 39], [0, y + 2, 38], 0.6),
      ),
    ),
  ),
);

export const truckWreck = group(
  move(
    [0, 0, -2],
    turn(
      [-3, 8, 7],
      burnt(CAB, BONNET, BED, CHASSIS, BARE_HOOPS, move([5, -32, 22], turn([10, 0, 30], CRATE))),
    ),
  ),
  plume([2, -14, 21]),
);
