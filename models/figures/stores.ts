import {
  ball,
  beam,
  block,
  type Coat,
  fine,
  group,
  lathe,
  move,
  reshape,
  rod,
  type Sculpt,
  turn,
  unlessFar,
  type Vec3,
} from "../sculpt";
import { BRIGHT, CANVAS, DARK_WOOD, GUNMETAL, HULL, IRON, LINEN, OLIVE, RUBBER, TRIM, WOOD } from "./paints";
import { loft, times } from "./shapes";

/** Stands something on the base, turned `degrees` to the left. */
export const placed = (x: number, y: number, degrees: number, ...sculpts: Sculpt[]): Sculpt =>
  move([x, y, 0], turn([0, 0, degrees], ...sculpts));

export const CRATE = group(
  block(OLIVE, [0, 0, 2], [9, 5, 4], 0.25),
  fine(
    ...[-3, 3].map((x) => block(DARK_WOOD, [x, 0, 2.1], [0.9, 5.5, 4.3])),
    block(LINEN, [0, 0, 2.4], [3, 5.15, 0.8]),
  ),
);

export const SANDBAG = loft(
  CANVAS,
  [
    [0, 3.5, 1.8],
    [1.3, 4.2, 2.5],
    [2.7, 3.2, 1.6],
  ],
  1,
);

export const KEG = group(
  unlessFar(
    lathe(
      WOOD,
      [
        [0, 0],
        [2.6, 0],
        [3.2, 2.4],
        [3.2, 4.6],
        [2.6, 7],
        [2.2, 7],
        [2.2, 6.5],
        [0, 6.5],
      ],
      1.2,
    ),
    rod(WOOD, [0, 0, 0], [0, 0, 7], 2.9, 2.9, 1.2),
  ),
  fine(...[1.5, 4.8].map((z) => rod(GUNMETAL, [0, 0, z], [0, 0, z + 0.7], 3.25, 3.25, 1.2))),
);

/** Four round shot in a pyramid. */
export const pile = (coat: Coat, radius: number): Sculpt =>
  unlessFar(
    group(
      ...times(3, (index) => turn([0, 0, 120 * index], ball(coat, [0, 1.15 * radius, radius], radius, 0.9))),
      ball(coat, [0, 0, 2.6 * radius], radius, 0.9),
    ),
    rod(coat, [0, 0, 0], [0, 0, 3.4 * radius], 2 * radius, 0.4 * radius),
  );

/** A side's marking, lying flat. */
export const roundel = (radius: number): Sculpt =>
  group(
    unlessFar(rod(BRIGHT, [0, 0, 0], [0, 0, 0.4], radius * 0.45, radius * 0.45, 1.4)),
    rod(TRIM, [0, 0, -0.4], [0, 0, 0.25], radius, radius, 1.5),
  );

/** Turns something sculpted flat to face +x. */
export const facingOut = (at: Vec3, ...sculpts: Sculpt[]): Sculpt => move(at, turn([0, 90, 0], ...sculpts));

/** Lies flat, with its outer face up. */
export function tyredWheel(radius: number, width: number): Sculpt {
  const [half, rim] = [width / 2, radius * 0.6];
  const tread = block(RUBBER, [radius - 0.3, 0, 0], [1, radius * 0.2, width * 0.85]);
  return unlessFar(
    group(
      lathe(
        RUBBER,
        [
          [0, -half],
          [radius - 0.4, -half],
          [radius - 0.1, half - 1],
          [radius - 1.2, half],
          [rim, half],
          [rim, 0],
          [0, 0],
        ],
        1.8,
      ),
      lathe(
        HULL,
        [
          [0, 0],
          [rim + 0.1, 0],
          [rim + 0.1, half - 0.2],
          [rim * 0.6, half - 1.1],
          [rim * 0.3, half + 0.3],
          [0, half + 0.3],
        ],
        1.4,
      ),
      fine(...times(14, (index) => turn([0, 0, (360 * index) / 14], tread))),
    ),
    group(
      rod(RUBBER, [0, 0, -half], [0, 0, half], radius * 0.96, radius * 0.96, 1.75),
      lathe(
        HULL,
        [
          [0, 0],
          [rim * 1.1, half],
          [0, half + 0.6],
        ],
        1.25,
      ),
    ),
  );
}

/** Lies flat, with its outer face up. */
export function spokedWheel(coat: Coat, radius: number): Sculpt {
  const spokes = (count: number, thickness: number): Sculpt =>
    group(
      ...times(count, (index) =>
        turn([0, 0, (180 * index) / count], beam(coat, [0, 1 - radius, 0], [0, radius - 1, 0], thickness)),
      ),
    );
  const felloe = radius - 1.9;
  return unlessFar(
    group(
      lathe(
        GUNMETAL,
        [
          [radius - 0.5, -0.95],
          [radius, -0.95],
          [radius, 0.95],
          [radius - 0.5, 0.95],
        ],
        2.2,
      ),
      lathe(
        coat,
        [
          [felloe, -0.8],
          [radius - 0.4, -0.8],
          [radius - 0.4, 0.8],
          [felloe, 0.8],
        ],
        2.2,
      ),
      rod(coat, [0, 0, -1.6], [0, 0, 1.8], 2.1, 1.6, 1),
      fine(rod(IRON, [0, 0, 1], [0, 0, 2.6], 0.9)),
      spokes(6, 0.85),
    ),
    group(
      lathe(
        coat,
        [
          [felloe - 0.3, 0],
          [radius, -1],
          [radius, 1],
        ],
        2,
      ),
      spokes(2, 1.3),
    ),
  );
}

const SCORCHED = 0x504844;
const RUSTED = 0x74482e;
const SOOT = 0.5;

const sooty = (colour: number): number =>
  [16, 8, 0].reduce((sum, shift) => sum + (Math.round(((colour >> shift) & 255) * SOOT) << shift), 0);

/** The side's paint burns off to soot and rust, and everything else darkens. */
export const burnt =
  (...sculpts: Sculpt[]): Sculpt =>
  (detail) =>
    group(...sculpts)(detail).map(({ solid, paint: { colour, mask, crease } }) => ({
      solid,
      paint: { crease, colour: mask ? (colour === HULL.colour ? SCORCHED : RUSTED) : sooty(colour) },
    }));

/** The wargamer's sign for a wreck: a plume of dyed wool, with flame at its root. */
export const plume = (at: Vec3): Sculpt =>
  move(
    at,
    ...times(4, (index) =>
      turn(
        [0, 0, 90 * index + 20],
        rod(index % 2 ? 0xffc030 : 0xff7418, [0, 3, -1], [0, 6.4, 10 + index], 3.6, 0.2, 0.8),
      ),
    ),
    ...times(7, (index) =>
      reshape(
        ball(0x383636 + 0x0d0d0d * index, [0, 1.4 + 0.5 * index, 8 + 3.3 * index], 4 + 0.4 * index, 1.2),
        (puff) => puff.rotate([0, 0, 137 * index]),
      ),
    ),
  );
