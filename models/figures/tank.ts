import {
  ball,
  beam,
  block,
  CrossSection,
  fine,
  group,
  lathe,
  limb,
  move,
  painted,
  pair,
  plate,
  profile,
  rod,
  stretch,
  turn,
  unlessFar,
  type Vec2,
} from "../sculpt";
import { CHEST, FACE } from "./body";
import {
  BLACK,
  BRASS,
  CANVAS,
  DARK_CLOTH,
  GLASS,
  GUNMETAL,
  HULL,
  IRON,
  LEATHER,
  LINEN,
  OLIVE,
  RUBBER,
  RUST,
  SKIN,
  TRIM,
  WOOD,
} from "./paints";
import { loft, mirrored, times } from "./shapes";
import { burnt, facingOut, plume, roundel } from "./stores";

const TRACK_X = 18.4;
const TRACK_WIDTH = 8.4;
/** The track's run, as [y, z]. */
const RUN: readonly Vec2[] = [
  [-30, 0.4],
  [28, 0.4],
  [39, 6],
  [41, 10],
  [39.4, 13.6],
  [35.6, 15],
  [-37, 15],
  [-41, 13.4],
  [-42.4, 9.8],
  [-40.4, 5.8],
];

const CLEATS = RUN.flatMap(([y, z], index) => {
  const [nextY, nextZ] = RUN[(index + 1) % RUN.length] ?? [y, z];
  const count = Math.round(Math.hypot(nextY - y, nextZ - z) / 2.8);
  const degrees = (Math.atan2(nextZ - z, nextY - y) * 180) / Math.PI;
  // The top run is under the track guard.
  return times(z === 15 && nextZ === 15 ? 0 : count, (step) => {
    const share = (step + 0.5) / count;
    return move(
      [0, y + (nextY - y) * share, z + (nextZ - z) * share],
      turn([degrees, 0, 0], block(IRON, [0, 0, 0], [TRACK_WIDTH + 0.5, 1.1, 0.9])),
    );
  });
});

const BELT = painted({ colour: RUST, crease: 30 }, () => {
  const outside = new CrossSection([[...RUN]]);
  return outside
    .subtract(outside.offset(-1.3, "Miter"))
    .extrude(TRACK_WIDTH, 0, 0, [1, 1], true)
    .rotate([90, 0, 90]);
});

const ROAD_WHEEL = group(
  rod(RUBBER, [0, 0, -3], [0, 0, 3], 5.5, 5.5, 1.6),
  lathe(
    HULL,
    [
      [0, 2],
      [4.5, 2],
      [4.5, 3.4],
      [3.4, 3.1],
      [1.3, 4.1],
      [0, 4.1],
    ],
    1.4,
  ),
  fine(
    ...times(6, (index) => turn([0, 0, 60 * index], rod(BLACK, [2.9, 0, 3], [2.9, 0, 3.55], 0.5, 0.5, 0.4))),
  ),
);
const STATIONS = times(5, (index) => 12.6 * index - 26.2);

const RUNNING_GEAR = move(
  [TRACK_X, 0, 0],
  unlessFar(
    group(
      BELT,
      fine(...CLEATS),
      ...STATIONS.map((y) => facingOut([0, y, 7], ROAD_WHEEL)),
      ...[35.4, -36.8].map((y) => facingOut([0, y, 9.8], stretch([0.72, 0.72, 1], ROAD_WHEEL))),
    ),
    group(
      profile(
        RUBBER,
        [
          [-30, 0],
          [28, 0],
          [41, 8],
          [38, 15],
          [-39, 15],
          [-42.4, 8],
        ],
        TRACK_WIDTH,
      ),
      ...STATIONS.map((y) =>
        facingOut(
          [3.8, y, 7],
          lathe(
            HULL,
            [
              [0, 0],
              [5.2, 0.5],
              [0, 1.2],
            ],
            1.5,
          ),
        ),
      ),
    ),
  ),
  block(DARK_CLOTH, [0, -1, 15.9], [9.4, 74, 0.8]),
  unlessFar(
    group(
      beam(DARK_CLOTH, [0, 35.8, 15.9], [0, 41.6, 13.8], 9.4, 0.8),
      beam(DARK_CLOTH, [0, -37.8, 15.9], [0, -43, 14], 9.4, 0.8),
    ),
  ),
);

const DECK = 22;

const ARMOUR = group(
  plate(
    HULL,
    mirrored([
      [14, 32, 4.5],
      [14, -35, 4.5],
      [14, 40, 12],
      [14, -41, 12],
      [14, 33, 16.3],
      [14, -39, 16.3],
    ]),
  ),
  plate(
    HULL,
    mirrored([
      [18.4, 33.4, 16],
      [18.4, -39, 16],
      [14.4, 22, DECK],
      [14.4, -34, DECK],
    ]),
  ),
  block(GUNMETAL, [0, -26, DECK], [18, 11, 0.8]),
  unlessFar(
    group(
      beam(DARK_CLOTH, [-6, 30.8, 17.6], [-6, 24, 21.2], 8, 1.2),
      ball(HULL, [7, 28, 18.4], 2.6),
      rod(GUNMETAL, [7, 29, 19], [7, 35, 19.2], 0.5),
      pair(
        rod(OLIVE, [19.4, -34, 19.2], [19.4, -21, 19.2], 2.9, 2.9, 1.1),
        rod(RUST, [7, -37.4, 18], [7, -42, 15.6], 1.3),
      ),
      block(OLIVE, [-20, 12, 17.8], [4.6, 12, 3.2], 0.4),
      limb(CANVAS, [20, 4, 18.2], [20, 19, 18.2], 2),
    ),
  ),
  fine(
    ...times(6, (index) => block(HULL, [0, -30.4 + 1.8 * index, DECK + 0.4], [17, 0.7, 0.7])),
    ...times(4, (index) => beam(RUST, [4.6 * index - 6.9, 39, 12.9], [4.6 * index - 6.9, 35, 15.4], 4, 1)),
    ...[8, 15].map((y) => rod(LEATHER, [20, y, 18.2], [20, y + 0.9, 18.2], 2.2, 2.2, 0.8)),
    block(GLASS, [-6, 25.6, 21.2], [5, 1, 0.9]),
    rod(WOOD, [-17, -16, 19], [-17, -1, 19], 0.5),
    beam(IRON, [-17, -19.4, 19], [-17, -15.6, 19], 2.4, 0.5),
    pair(
      rod(GUNMETAL, [13.6, 29, 19.8], [13.6, 31.2, 19.8], 1.1, 1.5, 0.8),
      rod(LINEN, [13.6, 31, 19.8], [13.6, 31.4, 19.8], 1.2, 1.2, 0.8),
      block(IRON, [11, 39.8, 11.4], [1, 2.6, 2.2]),
      ...[-31.4, -24.4].map((y) => rod(GUNMETAL, [19.4, y, 19.2], [19.4, y + 0.8, 19.2], 3.1, 3.1, 1.1)),
    ),
  ),
);

/** About the middle of its ring. */
const TURRET = group(
  loft(
    HULL,
    [
      [0, 11, 13],
      [2.2, 13, 16.4, -1.4],
      [8.4, 11, 14, -1.6],
      [9.6, 9.4, 12.2, -1.6],
    ],
    1.6,
  ),
  rod(DARK_CLOTH, [-5.6, 13, 5], [5.6, 13, 5], 3.7, 3.7, 1.1),
  rod(HULL, [0, 14, 5], [0, 43, 6], 1.75, 1.3, 1.1),
  rod(DARK_CLOTH, [4, -4, 9], [4, -4, 11.2], 4.7, 4.5, 1.3),
  move([-3.6, 3.6, 9.7], roundel(3.5)),
  unlessFar(
    group(
      rod(HULL, [0, 15, 5], [0, 21, 5.2], 2.7, 2.2, 1.1),
      rod(GUNMETAL, [0, 42, 6], [0, 46, 6.1], 1.95, 1.95, 1.1),
      move([4, -9, 13.8], turn([-75, 0, 0], rod(HULL, [0, 0, -0.4], [0, 0, 0.4], 3.5, 3.5, 1.3))),
      pair(move([12.05, -1.6, 5.3], turn([0, 72, 0], roundel(2.5)))),
      block(OLIVE, [0, -17.6, 5], [12, 4.4, 5], 0.5),
    ),
  ),
  fine(
    rod(BLACK, [0, 45, 6.1], [0, 46.1, 6.1], 1.1, 1.1, 1),
    ...[35, 37.4].map((y) => rod(TRIM, [0, y, 5.73], [0, y + 1.1, 5.77], 1.55, 1.55, 1.1)),
    rod(BLACK, [3.8, 16, 5], [3.8, 19, 5], 0.45),
    rod(DARK_CLOTH, [-4.6, -6, 9], [-4.6, -6, 10.2], 3.2, 3, 1.2),
    block(GUNMETAL, [4.4, 5.4, 10.1], [2, 1.6, 1.4]),
    rod(GUNMETAL, [-6, -11, 9], [-6.6, -12.4, 19], 0.3, 0.15, 0.4),
    ...times(6, (index) =>
      move([4, -4, 10.4], turn([0, 0, 60 * index], block(GLASS, [0, 4.5, 0], [1.9, 0.5, 0.7]))),
    ),
  ),
);

const COMMANDER = move(
  [4, -4, 16.3],
  turn([0, 10, 12], ball(BLACK, [0.3, 0, 1.9], [2.8, 2.7, 1.2])),
  FACE,
  fine(pair(ball(BLACK, [2.2, 0, -0.2], [0.6, 1, 1], 0.6)), ball(BRASS, [-1, 2.4, 2], 0.45, 0.5)),
  move([0, -0.3, -12], loft(CANVAS, CHEST.slice(1))),
  unlessFar(
    pair(limb(CANVAS, [3.4, 0, -4.2], [3, 3.6, -4.6], 1.4, 1.1), ball(SKIN, [2.2, 4.4, -4.4], 1.15, 0.7)),
  ),
);

export const tank = group(move([0, 4, DECK], COMMANDER, TURRET), ARMOUR, pair(RUNNING_GEAR));

export const tankWreck = group(
  burnt(move([-4, 8, DECK + 1], turn([-13, -10, 28], TURRET)), ARMOUR, pair(RUNNING_GEAR)),
  plume([5, -12, DECK]),
);
