import { chanceFrom, seeded } from "../../src/chance/random";
import {
  block,
  type Coat,
  group,
  hull,
  lathe,
  move,
  pair,
  plate,
  ring,
  rod,
  type Sculpt,
  turn,
} from "../sculpt";
import { glowing } from "./coats";

// In inches. Each wall's furniture stands on z = 0 with its back to y = 0.

const WALNUT = 0x5e3e26;
const BRASS = 0xa8843c;
const SPINES = [0x7a3028, 0x2f4a66, 0x8c7440, 0x3c5a3c, 0xa89874, 0x4a3448, 0x94562c];
const chance = chanceFrom(seeded("furniture"));

/** A box by its middle across, its foot, and how far it stands from the wall. */
const box = (
  coat: Coat,
  x: number,
  foot: number,
  width: number,
  depth: number,
  height: number,
  y = 0,
): Sculpt => block(coat, [x, y + depth / 2, foot + height / 2], [width, depth, height]);

function books(foot: number): Sculpt {
  const row: Sculpt[] = [];
  for (let x = -14; x < 11; ) {
    const width = chance.uniform(1.1, 2.4);
    row.push(
      box(chance.pick(SPINES), x + width / 2, foot, width, chance.uniform(8, 10), chance.uniform(7.5, 11), 1),
    );
    x += width;
  }
  return group(...row);
}

const gameBoxes = (x: number, foot: number, count: number): Sculpt =>
  group(
    ...Array.from({ length: count }, (_, layer) =>
      box(
        chance.pick(SPINES),
        x + chance.uniform(-1, 1),
        foot + layer * 2.6,
        chance.uniform(12, 17),
        10,
        2.5,
        1,
      ),
    ),
  );

const bookcase = (boxesOn: number): Sculpt =>
  group(
    box(0x2e1e14, 0, 0, 30, 1, 60),
    pair(box(WALNUT, 15.5, 0, 1.4, 12, 60)),
    ...[2, 16, 30, 44, 59].map((z) => box(WALNUT, 0, z, 32, 12.4, 1.2)),
    ...[3.2, 17.2, 31.2, 45.2].map((z, shelf) =>
      shelf % 2 === boxesOn
        ? group(gameBoxes(-5, z, 4), box(chance.pick(SPINES), 9, z, 3, 9, 11, 1))
        : books(z),
    ),
  );

const picture = (x: number, foot: number, width: number, height: number): Sculpt =>
  group(
    box(BRASS, x, foot, width, 1, height),
    box(0x8c9c9c, x, foot + height * 0.45, width - 3, 1.3, height * 0.55 - 1.5),
    box(0x5c6838, x, foot + 1.5, width - 3, 1.4, height * 0.45),
    ...[-0.15, 0.17].map((across, hill) =>
      plate(
        hill ? 0x647058 : 0x748478,
        [0, 1.5 + hill * 0.2].flatMap((y) => [
          [x + width * (across - 0.25), y, foot + height * 0.44],
          [x + width * (across + 0.25), y, foot + height * 0.44],
          [x + width * across, y, foot + height * (0.74 - hill * 0.1)],
        ]),
      ),
    ),
  );

const lamp = (x: number, foot: number, stem: number): Sculpt =>
  group(
    rod(BRASS, [x, 9, foot], [x, 9, foot + 1.2], 4, 2, 1.3),
    rod(BRASS, [x, 9, foot], [x, 9, foot + stem], 0.6),
    rod(glowing(0xffd994), [x, 9, foot + stem], [x, 9, foot + stem + 9], 7, 4.2, 1.7),
  );

const legs = (width: number, depth: number, height: number): Sculpt =>
  pair(...[1, depth - 2.6].map((y) => box(WALNUT, width / 2 - 1.2, 0, 1.6, 1.6, height, y)));

const chair = group(
  legs(16, 17, 17),
  box(0x6e3428, 0, 17, 17, 17, 2),
  pair(box(WALNUT, 6.8, 17, 1.6, 1.6, 19, 1)),
  ...[25, 32].map((z) => box(WALNUT, 0, z, 14, 1, 3.5, 1.3)),
);

const flame = (colour: number, x: number, y: number, radius: number, height: number): Sculpt =>
  hull(glowing(colour), [
    [x, y, 2],
    ...ring(5, [x, y, 3 + height * 0.3], radius),
    ...ring(5, [x + 0.3, y, 3 + height * 0.6], radius * 0.7),
    [x + chance.uniform(-1.2, 1.2), y, 3 + height],
  ]);

const fireplace = group(
  pair(box(0x8c806c, 17, 0, 8, 8, 38)),
  box(0x8c806c, 0, 28, 28, 7.6, 10),
  box(WALNUT, 0, 38, 48, 11, 2.4),
  box(0x1c1410, 0, 0, 28, 1, 28),
  box(0x4c4640, 0, 0, 46, 17, 1.6),
  rod(0x3a281c, [-9, 8, 3.4], [9, 9, 3.4], 2, 2, 1),
  rod(0x2e2018, [-7, 5, 6], [6, 9, 6.4], 1.7, 1.7, 1),
  hull(glowing(0x582410), [
    ...ring(8, [0, 1.2, 1], 13, 0.3),
    ...ring(8, [0, 1.2, 12], 10, 0.3),
    ...ring(8, [0, 1.2, 19], 4, 0.3),
  ]),
  ...[-6, -3, 0, 3, 6].flatMap((x) => {
    const height = 13 - Math.abs(x) * chance.uniform(0.5, 1.1);
    return [flame(0xe87424, x, 4, 2.4, height), flame(0xffc458, x * 0.7, 6, 1.4, height * 0.65)];
  }),
  picture(0, 47, 34, 23),
);

/** An aspidistra. */
const plant = (x: number): Sculpt =>
  move(
    [x, 12, 0],
    rod(0x8c4c30, [0, 0, 0], [0, 0, 11], 4.2, 5.6, 1.6),
    ...Array.from({ length: 13 }, (_, leaf) => {
      const length = chance.uniform(17, 25);
      const blade = hull({ colour: chance.pick([0x44683a, 0x547840]), crease: 70 }, [
        [0, 0, 0],
        [-2.3, -0.8, length * 0.6],
        [2.3, -0.8, length * 0.6],
        [0, -1.6, length * 0.55],
        [0, 1.8, length],
      ]);
      return move([0, 0, 10], turn([-4 - leaf * 3, 0, leaf * 137], blade));
    }),
  );

const casement = group(
  box(0xc8bca0, 0, 38, 46, 1.5, 46),
  pair(...[41, 62].map((z) => box(glowing(0x51688c), 10.5, z, 19, 1.8, 19.5))),
  box(0xc8bca0, 0, 36, 50, 5, 2),
  pair(...[24, 28, 32].map((x) => rod(0x7a3028, [x, 4, 26], [x, 4, 88], 2.8, 2.2, 1))),
  rod(BRASS, [-37, 4, 88], [37, 4, 88], 0.8),
);

const door = group(
  box(0x3e2a1a, 0, 0, 38, 1, 82),
  box(0x74502e, 0, 0, 31, 1.6, 78),
  pair(box(WALNUT, 7, 8, 10, 2, 24), box(WALNUT, 7, 40, 10, 2, 31)),
  rod(BRASS, [13, 1, 37], [13, 4, 37], 1.2, 1.4, 1),
);

const sideboard = group(
  legs(46, 17, 6),
  box(WALNUT, 0, 6, 46, 16, 24),
  box(0x74502e, 0, 30, 48, 17.5, 1.4),
  pair(box(0x6c482a, 11, 8, 19, 16.6, 20), box(BRASS, 3.5, 18, 1, 17.4, 2.5)),
);

const paintPots = group(
  ...SPINES.map((colour) => {
    const [x, y] = [chance.uniform(-8, 16), chance.uniform(3, 13)];
    return rod(colour, [x, y, 30], [x, y, 32.4], 0.9, 0.9, 0.8);
  }),
);

export const FURNITURE = {
  // This one is behind the table in the player's view, so it is kept bare below the height of the eye.
  "picture-wall": group(picture(-24, 50, 30, 21), picture(20, 47, 20, 27)),
  "hearth-wall": group(
    fireplace,
    move([-46, 0, 0], bookcase(0)),
    move([47, 0, 0], bookcase(1)),
    lamp(-74, 0, 52),
  ),
  "window-wall": group(
    casement,
    legs(50, 20, 28),
    box(0x74502e, 0, 28, 52, 21, 2),
    paintPots,
    lamp(-17, 30, 11),
    move([-46, 2, 0], chair),
    move([48, 5, 0], turn([0, 0, 14], chair)),
    plant(76),
  ),
  "door-wall": group(
    move([-34, 0, 0], door),
    move([22, 0, 0], sideboard, gameBoxes(-11, 31.4, 3), lamp(14, 31.4, 10), picture(-4, 52, 22, 26)),
  ),
  leg: group(
    block(0x5a3a20, [0, 0, 27.5], [4, 4, 7]),
    lathe(
      0x684426,
      [
        [0, 0],
        [1.1, 0],
        [1.5, 2],
        [1.1, 3.5],
        [2.2, 18],
        [1.3, 21.5],
        [2, 24],
        [0, 24],
      ],
      1.4,
    ),
  ),
} satisfies Record<string, Sculpt>;
